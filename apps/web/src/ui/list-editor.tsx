import { Button, Group, Stack } from "@mantine/core";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./icon-button.tsx";

interface ListEditorProps<Item> {
  /** Names an item in the buttons, as in "Remove layer 2". */
  noun: string;
  items: readonly Item[];
  onChange: (items: Item[]) => void;
  ordered?: boolean;
  /** Offers a button that adds this. */
  blank?: Item;
  addLabel?: string;
  children: (item: Item, update: (item: Item) => void, name: string) => ReactNode;
}

export function ListEditor<Item>({
  noun,
  items,
  onChange,
  ordered,
  blank,
  addLabel,
  children,
}: ListEditorProps<Item>): ReactNode {
  const swap = (index: number): void =>
    onChange(items.toSpliced(index, 2, ...items.slice(index, index + 2).toReversed()));
  return (
    <Stack gap={6}>
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        return (
          <Group key={index} gap={4} wrap="nowrap" align="flex-start">
            <div style={{ flex: 1, minWidth: 0 }}>
              {children(item, (next) => onChange(items.with(index, next)), name)}
            </div>
            <Group gap={0} wrap="nowrap" mt={2}>
              {ordered && items.length > 1 && (
                <>
                  <IconButton
                    icon={ArrowUp}
                    label={`Move ${name} up`}
                    disabled={index === 0}
                    onClick={() => swap(index - 1)}
                  />
                  <IconButton
                    icon={ArrowDown}
                    label={`Move ${name} down`}
                    disabled={index === items.length - 1}
                    onClick={() => swap(index)}
                  />
                </>
              )}
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => onChange(items.toSpliced(index, 1))} />
            </Group>
          </Group>
        );
      })}
      {blank !== undefined && (
        <div>
          <Button variant="default" leftSection={<Plus />} onClick={() => onChange([...items, blank])}>
            {addLabel ?? `Add ${noun}`}
          </Button>
        </div>
      )}
    </Stack>
  );
}
