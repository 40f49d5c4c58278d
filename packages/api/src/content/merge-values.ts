import { isDeepStrictEqual } from "node:util";
import { isObject } from "@salt/core";
import { diff3Merge } from "node-diff3";

/** The merge takes quadratic time in lines that repeat. */
const MAX_MERGED_LINES = 5000;

export interface Sides<T> {
  base: T;
  mine: T;
  theirs: T;
}

export function mapSides<T, U>({ base, mine, theirs }: Sides<T>, convert: (side: T) => U): Sides<U> {
  return { base: convert(base), mine: convert(mine), theirs: convert(theirs) };
}

/** The side to take when at most one has changed, or both alike. */
export function plainWinner<T>(
  sides: Sides<T>,
  same: (a: T, b: T) => boolean = isDeepStrictEqual,
): "mine" | "theirs" | undefined {
  if (same(sides.theirs, sides.base) || same(sides.theirs, sides.mine)) return "mine";
  return same(sides.mine, sides.base) ? "theirs" : undefined;
}

/** Where both changed the same lines, mine stand and `clash` is called. */
export function mergeText(sides: Sides<string>, clash: () => void): string {
  const { base, mine, theirs } = mapSides(sides, (text) => text.split(/(?<=\n)/));
  if (Math.max(base.length, mine.length, theirs.length) > MAX_MERGED_LINES) {
    clash();
    return sides.mine;
  }
  const regions = diff3Merge(mine, base, theirs, { excludeFalseConflicts: true });
  if (regions.some((region) => region.conflict)) clash();
  return regions.flatMap((region) => region.ok ?? region.conflict?.a ?? []).join("");
}

/** Merges mappings key by key. Anything else that both changed is a clash, in which mine stands. */
export function mergeValues(sides: Sides<unknown>, path: string, clash: (path: string) => void): unknown {
  const winner = plainWinner(sides);
  if (winner) return sides[winner];
  if (!isObject(sides.mine) || !isObject(sides.theirs)) {
    clash(path);
    return sides.mine;
  }
  const maps = mapSides(sides, (side) => new Map(isObject(side) ? Object.entries(side) : []));
  const entries = [...new Set([...maps.mine.keys(), ...maps.theirs.keys()])].map((key) => [
    key,
    mergeValues(
      mapSides(maps, (map) => map.get(key)),
      path ? `${path}.${key}` : key,
      clash,
    ),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
