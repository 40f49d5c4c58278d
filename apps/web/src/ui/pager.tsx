import { Button, Group } from "@mantine/core";
import { useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";

/** The page of a list that is in the URL. A change of filters must clear it. */
export function useCursor(): string | undefined {
  return useQueryState("cursor")[0] ?? undefined;
}

export function Pager({ next }: { next: string | null | undefined }): ReactNode {
  const [cursor, setCursor] = useQueryState("cursor", { history: "push", scroll: true });
  // A cursor only leads forwards, so the way back is remembered.
  const [before, setBefore] = useState<Record<string, string | null>>({});
  if (!cursor && !next) return null;
  const previous = cursor ? before[cursor] : null;
  return (
    <Group component="nav" aria-label="Pages" justify="flex-end" gap={8}>
      <Button variant="default" disabled={!cursor} onClick={() => void setCursor(previous ?? null)}>
        {previous === undefined ? "First page" : "Previous"}
      </Button>
      <Button
        variant="default"
        disabled={!next}
        onClick={() => {
          if (next) setBefore({ ...before, [next]: cursor });
          void setCursor(next ?? null);
        }}
      >
        Next
      </Button>
    </Group>
  );
}
