import { Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Package } from "lucide-react";
import prettyBytes from "pretty-bytes";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { describeError } from "#api/errors.ts";
import { CommitTag } from "#git/commit.tsx";
import { plural } from "#ui/format.ts";
import { Tag } from "#ui/tone.tsx";

/** `source` is a bundle's id, or that and the path of one of its files. */
export function BundleCard({ source }: { source: string }): ReactNode {
  const [id = "", ...path] = source.split("/");
  const { data: bundle, error } = useQuery(trpc.bundles.describe.queryOptions({ id }, IMMUTABLE));
  return (
    <Group className="panel" gap="0 8px" px={10} py={4} mih={32} flex="3 1 240px" style={{ borderRadius: 6 }}>
      <Package className="dimmed" />
      {error && <Text c="red">{`${source}: ${describeError(error)}`}</Text>}
      {bundle && (
        <>
          <Text fw={500} truncate>
            {path.join("/") || bundle.name}
          </Text>
          <Text size="xs" c="dimmed">
            {plural(bundle.fileCount, "file")}, {prettyBytes(bundle.size)}
          </Text>
          {bundle.git && <CommitTag commit={bundle.git.commit} />}
          {bundle.hasTopFile && <Tag>top.sls</Tag>}
        </>
      )}
    </Group>
  );
}
