import { Stack, Text } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { IMMUTABLE } from "#api/client.ts";
import { Patch } from "#ui/diff.tsx";
import { FirstOf } from "#ui/first-of.tsx";
import { Fold } from "#ui/fold.tsx";
import { formatNumber } from "#ui/format.ts";
import { Loaded } from "#ui/loaded.tsx";
import { Tag } from "#ui/tone.tsx";

type Changes = RouterOutputs["versions"]["compare"];
type FileName = Pick<Changes["files"][number], "tree" | "path">;

interface ComparisonProps {
  /** Tells this comparison from any other. */
  id: string;
  changes: Changes;
  loadDiff: (file: FileName) => Promise<RouterOutputs["versions"]["fileDiff"]>;
}

const OPEN_AT_FIRST = 8;
const CHANGE_TONES = { added: "good", removed: "bad", changed: "info" } as const;
const TREE_LABELS = { states: "states", pillar: "pillar", scopedPillar: "limited pillar", files: "files" };

function FileDiff({ id, file, loadDiff }: Omit<ComparisonProps, "changes"> & { file: FileName }): ReactNode {
  const query = useQuery({ queryKey: ["file diff", id, file], queryFn: () => loadDiff(file), ...IMMUTABLE });
  return (
    <Loaded query={query}>
      {({ diff, executable }) => (
        <>
          {executable.from !== executable.to && (
            <Text p="xs">{executable.to ? "Now executable." : "No longer executable."}</Text>
          )}
          {diff === null && <Text p="xs">This file is too large to compare, or is not text.</Text>}
          {diff && <Patch patch={diff} />}
        </>
      )}
    </Loaded>
  );
}

/** What differs between two versions, two runs, or a shared configuration and what was accepted of it. */
export function Comparison({ changes: { settings, files, changedFileCount }, ...source }: ComparisonProps): ReactNode {
  if (!settings && changedFileCount === 0) return <Text c="dimmed">The settings and the files are the same.</Text>;
  return (
    <Stack gap={8}>
      {settings && (
        <Fold open title={<strong>Settings</strong>}>
          <Patch patch={settings} />
        </Fold>
      )}
      <FirstOf items={files} noun="file">
        {(shown) =>
          shown.map(({ tree, path, change }, index) => (
            <Fold
              key={`${source.id} ${tree} ${path}`}
              open={index < OPEN_AT_FIRST}
              title={
                <>
                  <code>
                    <span className="dimmed">{TREE_LABELS[tree]} / </span>
                    {path}
                  </code>
                  <Tag tone={CHANGE_TONES[change]}>{change}</Tag>
                </>
              }
            >
              <FileDiff {...source} file={{ tree, path }} />
            </Fold>
          ))
        }
      </FirstOf>
      {changedFileCount > files.length && (
        <Text c="dimmed">
          {formatNumber(changedFileCount)} files differ, and the first {formatNumber(files.length)} are listed.
        </Text>
      )}
    </Stack>
  );
}
