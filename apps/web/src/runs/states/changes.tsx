import { Stack } from "@mantine/core";
import { formatMapping, isObject, type Json, type JsonObject } from "@salt/core/model";
import type { ReactNode } from "react";
import { Patch, TextDiff } from "#ui/diff.tsx";

function asText(value: Json): string {
  if (typeof value === "string") return value === "" || value.endsWith("\n") ? value : `${value}\n`;
  return isObject(value) ? formatMapping(value) : `${JSON.stringify(value)}\n`;
}

function isOldAndNew(value: Json): value is { old: Json; new: Json } {
  return isObject(value) && Object.keys(value).toSorted().join() === "new,old";
}

function isPatch(value: Json): value is string {
  return typeof value === "string" && /^@@ -\d/m.test(value);
}

interface Part {
  title: string;
  body: ReactNode;
}

/** Finds diffs and old-and-new pairs at any depth, as `file.recurse` and `pkg.installed` nest them. */
function partsOf(value: Json, path: string[]): Part[] {
  const title = path.join(" › ");
  if (isPatch(value)) return [{ title, body: <Patch patch={value} /> }];
  if (isOldAndNew(value)) return [{ title, body: <TextDiff before={asText(value.old)} after={asText(value.new)} /> }];
  const plain: JsonObject = {};
  const nested = Object.entries(isObject(value) ? value : {}).flatMap(([key, inner]) => {
    if (holdsDiff(inner)) return partsOf(inner, [...path, key]);
    plain[key] = inner;
    return [];
  });
  if (isObject(value) && Object.keys(plain).length === 0) return nested;
  // The leading space keeps a YAML list's dash from being coloured as a removal.
  const text = asText(isObject(value) ? plain : value)
    .trimEnd()
    .replaceAll(/^/gm, " ");
  return [{ title, body: <Patch patch={text} /> }, ...nested];
}

function holdsDiff(value: Json): boolean {
  return isPatch(value) || isOldAndNew(value) || (isObject(value) && Object.values(value).some(holdsDiff));
}

export function Changes({ changes }: { changes: Json }): ReactNode {
  const parts = changes === null ? [] : partsOf(changes, []);
  if (parts.length === 0) return null;
  return (
    <Stack className="panel" gap={6} py={6} bg="var(--mantine-color-body)">
      {parts.map(({ title, body }) => (
        <div key={title}>
          {title !== "" && title !== "diff" && (
            <div className="mono dimmed" style={{ paddingInline: 10 }}>
              {title}
            </div>
          )}
          {body}
        </div>
      ))}
    </Stack>
  );
}
