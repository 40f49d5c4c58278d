import { NativeSelect } from "@mantine/core";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Package } from "lucide-react";
import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { FileBrowser, OPEN_FILE } from "#bundles/file-browser.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";
import { type DraftProps, treesOf } from "./draft.ts";

const NO_EDITS = new Map<string, string>();

/** `statesLocked` is for a configuration whose states another team keeps. */
export function FilesTab({ draft, update, statesLocked }: DraftProps & { statesLocked?: boolean }): ReactNode {
  const [{ tree: asked }, open] = useQueryStates({ tree: parseAsString, ...OPEN_FILE });
  const trees = treesOf(draft);
  const tree = trees.find(({ label }) => label === asked) ?? trees[0];
  const bundle = useQuery(trpc.bundles.get.queryOptions(tree ? { id: tree.source } : skipToken, IMMUTABLE));
  if (!tree) {
    return (
      <Empty icon={Package} title="No files yet">
        Upload a state tree under Arguments.
      </Empty>
    );
  }
  const onEdit = (path: string, edit: string | null | undefined): void =>
    update(({ edits }) => {
      const files = new Map(edits.get(tree.slot));
      if (edit === undefined) files.delete(path);
      else files.set(path, edit);
      const all = new Map(edits).set(tree.slot, files);
      if (files.size === 0) all.delete(tree.slot);
      return { edits: all };
    });
  return (
    <>
      {trees.length > 1 && (
        <NativeSelect
          aria-label="Tree"
          w={280}
          data={trees.map(({ label }) => label)}
          value={tree.label}
          onChange={(event) => void open({ tree: event.currentTarget.value, file: null, line: null })}
        />
      )}
      <Loaded query={bundle}>
        {({ id, files }) => (
          <FileBrowser
            key={tree.label}
            bundleId={id}
            files={files}
            edits={draft.edits.get(tree.slot) ?? NO_EDITS}
            onEdit={statesLocked && tree.kind === "states" ? undefined : onEdit}
          />
        )}
      </Loaded>
    </>
  );
}
