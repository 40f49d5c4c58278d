import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { FirstOf } from "#ui/first-of.tsx";
import { plural } from "#ui/format.ts";
import { TextLink } from "#ui/link.tsx";
import { Notice } from "#ui/tone.tsx";
import { type Content, draftOf, treesOf } from "./draft.ts";

/** What Salt would stumble on in a saved version's files. */
export function LintNotice({ configurationId, content }: { configurationId: string; content: Content }): ReactNode {
  const input = { arguments: content.arguments, scopedPillar: content.scopedPillar };
  const problems = useQuery(trpc.bundles.lint.queryOptions(input, IMMUTABLE)).data ?? [];
  if (problems.length === 0) return null;
  const trees = treesOf(draftOf(content));
  return (
    <Notice tone="warn" title={`${plural(problems.length, "problem")} in the files would fail a run`}>
      <FirstOf items={problems} noun="problem" count={4}>
        {(shown) =>
          shown.map(({ tree, path, line, message }) => {
            const [only, ...others] = trees.filter(({ kind }) => kind === tree);
            const place = `${tree}/${path}, line ${line}`;
            const query = new URLSearchParams({
              tab: "files",
              tree: only?.label ?? "",
              file: path,
              line: String(line),
            });
            // With several layers, the path does not tell which of them holds the file.
            const linked = others.length === 0 && only?.mount === "";
            return (
              <Text key={place + message}>
                {linked ? <TextLink href={`/configurations/${configurationId}?${query}`}>{place}</TextLink> : place}:{" "}
                {message}
              </Text>
            );
          })
        }
      </FirstOf>
    </Notice>
  );
}
