import type { ReactNode } from "react";

/** Shows the `code` spans in a schema's description as code. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split("`").map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} style={{ fontSize: "0.95em" }}>
        {part}
      </code>
    ),
  );
}
