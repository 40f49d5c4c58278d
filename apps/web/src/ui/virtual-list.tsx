import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useCallback, useEffect, useState } from "react";

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Must keep its identity between renders. */
  keyOf: (item: Item) => string;
  rowHeight: number;
  /** The key of an item to bring into view. */
  reveal?: string | null;
  children: (item: Item) => ReactNode;
}

/** Fills what is left of a flex column, and draws only the rows in view. Rows may grow past `rowHeight`. */
export function VirtualList<Item>({
  label,
  items,
  keyOf,
  rowHeight,
  reveal,
  children,
}: VirtualListProps<Item>): ReactNode {
  const [viewport, setViewport] = useState<HTMLDivElement | null>(null);
  // oxlint-disable-next-line react/incompatible-library -- that concerns the React compiler, which is not used
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => viewport,
    estimateSize: () => rowHeight,
    getItemKey: useCallback((index: number) => keyOf(items[index] as Item), [items, keyOf]),
    overscan: 12,
    useFlushSync: false,
  });
  const revealed = reveal ? items.findIndex((item) => keyOf(item) === reveal) : -1;
  useEffect(() => {
    if (viewport && revealed >= 0) virtualizer.scrollToIndex(revealed);
  }, [viewport, virtualizer, revealed]);
  return (
    <div ref={setViewport} style={{ flex: 1, minHeight: 0, overflowY: "auto" }}>
      <ul
        aria-label={label}
        style={{ position: "relative", height: virtualizer.getTotalSize(), margin: 0, padding: 0 }}
      >
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ position: "absolute", top: start, width: "100%", listStyle: "none" }}
          >
            {children(items[index] as Item)}
          </li>
        ))}
      </ul>
    </div>
  );
}
