import type { Bundle } from "@salt/core";
import { joinFiles, onlyFiles, writtenFiles } from "./change-files.ts";
import { filesByPath, isSameFile, textOf } from "./file-text.ts";
import { mapSides, mergeText, plainWinner, type Sides } from "./merge-values.ts";

/** Merges file by file, and within a text file line by line. */
export async function mergeBundles(sides: Sides<Bundle>, clash: (path: string) => void): Promise<Bundle> {
  const files = mapSides(sides, filesByPath);
  const taken = new Map<string, "mine" | "theirs">();
  const merged = new Map<string, string>();
  for (const path of new Set([...files.mine.keys(), ...files.theirs.keys()])) {
    const file = mapSides(files, (side) => side.get(path));
    const winner = plainWinner(file, isSameFile);
    const read = async (side: keyof Sides<Bundle>): Promise<string | null> =>
      !winner && file[side] ? textOf(sides[side], file[side]) : null;
    const [base, mine, theirs] = [await read("base"), await read("mine"), await read("theirs")];
    if (base !== null && mine !== null && theirs !== null) {
      merged.set(
        path,
        mergeText({ base, mine, theirs }, () => clash(path)),
      );
      continue;
    }
    if (!winner) clash(path);
    taken.set(path, winner ?? "mine");
  }
  const isNew = (folder: string): boolean => !sides.base.emptyFolders.includes(folder);
  return joinFiles(
    writtenFiles(merged, sides.mine),
    onlyFiles(sides.mine, (path) => taken.get(path) === "mine"),
    {
      ...onlyFiles(sides.theirs, (path) => taken.get(path) === "theirs"),
      emptyFolders: sides.theirs.emptyFolders.filter(isNew),
    },
  );
}
