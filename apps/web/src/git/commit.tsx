import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Tag } from "#ui/tone.tsx";

export function shortCommit(commit: string): string {
  return commit.slice(0, 8);
}

export function CommitTag({ commit }: { commit: string }): ReactNode {
  return (
    <Tag>
      <code title={`Git commit ${commit}`}>{shortCommit(commit)}</code>
    </Tag>
  );
}

export function Commits({ commits }: { commits: readonly { name: string; commit: string }[] }): ReactNode {
  return (
    <Group gap="0 12px">
      {commits.map(({ name, commit }) => (
        <span key={`${name} ${commit}`}>
          {name} <CommitTag commit={commit} />
        </span>
      ))}
    </Group>
  );
}
