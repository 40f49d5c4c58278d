import type { RouterOutputs } from "@salt/api";

export type Preview = RouterOutputs["imports"]["preview"];
export type Item = Preview["hosts" | "configurations"][number];
export type Question = Item["questions"][number];

export function placeOf({ file, line }: { file: string; line?: number }): string {
  return line ? `${file}, line ${line}` : file;
}

export function itemsOf({ configurations, hosts }: Preview): Item[] {
  return [...configurations, ...hosts];
}
