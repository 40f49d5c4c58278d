import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { plural } from "./format.ts";

interface FirstOfProps<Item> {
  items: readonly Item[];
  noun: string;
  count?: number;
  children: (shown: Item[]) => ReactNode;
}

/** Draws the start of a long list, and more on request. */
export function FirstOf<Item>({ items, noun, count = 100, children }: FirstOfProps<Item>): ReactNode {
  const [shown, setShown] = useState(count);
  return (
    <>
      {children(items.slice(0, shown))}
      {items.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown * 4)}>
          Show more ({plural(items.length - shown, noun)} left)
        </Button>
      )}
    </>
  );
}
