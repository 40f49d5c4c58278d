import { Stack, Text } from "@mantine/core";
import { previewCommand } from "@salt/core/model";
import { useIsMutating } from "@tanstack/react-query";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Snippet } from "#ui/copy.tsx";
import { plural } from "#ui/format.ts";
import { lacksStates, treesOf } from "./draft.ts";
import type { Editing } from "./use-draft.ts";
import classes from "#ui/ui.module.css";

function Command({ checked }: Pick<Editing, "checked">): ReactNode {
  if (checked?.ok) return <Snippet label="Command">{previewCommand(checked.value)}</Snippet>;
  if (checked?.problems.every(lacksStates))
    return (
      <Text c="dimmed" px={4}>
        Upload a state tree, and the command that will run shows here.
      </Text>
    );
  const names = new Set(checked?.problems.map(({ argument }) => argument.split(".")[0]));
  return (
    <Text c="dimmed" px={4}>
      The command shows here once{" "}
      {checked ? `${[...names].join(", ")} ${names.size === 1 ? "is" : "are"} right` : "the YAML parses"}.
    </Text>
  );
}

export function useUploading(): boolean {
  return useIsMutating({ mutationKey: ["upload"] }) > 0;
}

/** Stays in view under the form: the command that these arguments give, and the way to save them. */
export function SaveBar({ editing, children }: { editing: Editing; children: ReactNode }): ReactNode {
  const [tab] = useQueryState("tab", { defaultValue: "arguments" });
  const slots = new Set(treesOf(editing.draft).map(({ slot }) => slot));
  const stranded = [...editing.draft.edits].reduce(
    (count, [slot, files]) => count + (slots.has(slot) ? 0 : files.size),
    0,
  );
  if (tab !== "arguments" && !children) return null;
  return (
    <Stack component="section" aria-label="Save" className={classes.floating} gap={8}>
      {tab === "arguments" && <Command checked={editing.checked} />}
      {stranded > 0 && editing.checked && (
        <Text className="toned" data-tone="warn" px={4}>
          You edited {plural(stranded, "file")} in a bundle that has since been replaced. Those edits will not be saved.
        </Text>
      )}
      {children}
    </Stack>
  );
}
