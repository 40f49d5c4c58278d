import { Button, Group, Text, TextInput } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { api, queryClient, trpc } from "#api/client.ts";
import { codeOf, describeError, problemsOf } from "#api/errors.ts";
import { announce, useAction } from "#api/use-action.ts";
import { confirm } from "#ui/form.tsx";
import { TextLink } from "#ui/link.tsx";
import { Notice } from "#ui/tone.tsx";
import { type Configuration, contentOf } from "./draft.ts";
import { useUploading } from "./save-bar.tsx";
import type { Editing } from "./use-draft.ts";

export function SaveVersion({
  configuration: { id, version: latest },
  editing,
}: {
  configuration: Configuration;
  editing: Editing;
}): ReactNode {
  const { draft, baseVersion } = editing;
  const [note, setNote] = useState("");
  const uploading = useUploading();
  const save = useAction(
    async (onConflict: "refuse" | "mine") => {
      const { version, merged } = await api.configurations.save.mutate({
        id,
        baseVersion,
        note,
        onConflict,
        content: await contentOf(draft),
      });
      await queryClient.invalidateQueries(trpc.configurations.get.queryFilter({ id }));
      editing.release(draft);
      announce(`Saved version ${version.number}${merged ? ", merged with what was saved meanwhile" : ""}`);
    },
    () => undefined,
  );
  const blocked = uploading || save.isPending;
  const submit = (): void => (blocked ? undefined : save.mutate("refuse"));
  useHotkeys([["mod+S", submit]], [], true);
  const clashes = codeOf(save.error) === "CONFLICT" && problemsOf(save.error).length > 0;
  const discard = (): void =>
    confirm({
      title: "Discard your changes?",
      body: `The page goes back to version ${latest.number}.`,
      action: "Discard",
      onConfirm: async () => editing.discard(),
    });
  return (
    <>
      {save.isError && (
        <Notice tone={clashes ? "warn" : "bad"}>
          <Text className="verbatim">{describeError(save.error)}</Text>
          {clashes && (
            <Group gap="sm">
              <Button variant="default" onClick={() => save.mutate("mine")}>
                Use mine where we clash
              </Button>
              <TextLink href={`?tab=versions&version=${latest.id}`}>See their changes</TextLink>
              <Text c="dimmed">Their version is kept either way, and so is your draft.</Text>
            </Group>
          )}
        </Notice>
      )}
      {latest.number > baseVersion && save.isIdle && (
        <Text c="dimmed" px={4}>
          {latest.authorName} saved version {latest.number} meanwhile. Saving merges your changes with it.
        </Text>
      )}
      <Group
        component="form"
        gap={8}
        justify="flex-end"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextInput
          flex="1 1 200px"
          aria-label="Note"
          placeholder="What changed, and why"
          maxLength={2000}
          value={note}
          onChange={(event) => setNote(event.currentTarget.value)}
        />
        <Button variant="default" onClick={discard}>
          Discard
        </Button>
        <Button type="submit" disabled={uploading} loading={save.isPending}>
          Save version {latest.number + 1}
        </Button>
      </Group>
    </>
  );
}
