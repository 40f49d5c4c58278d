import { Anchor, Menu } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { Link } from "#ui/link.tsx";
import { CommitTag } from "./commit.tsx";

export function GitLayerMenu({ kind, onPick }: { kind: string; onPick: (bundleId: string) => void }): ReactNode {
  const sources = useQuery(trpc.git.list.queryOptions()).data ?? [];
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Anchor component="button" type="button" ta="left" fz="xs" w="fit-content">
          Add {kind} from Git
        </Anchor>
      </Menu.Target>
      <Menu.Dropdown mah={320} style={{ overflowY: "auto" }}>
        {sources.length > 0 && <Menu.Label>Each sync that changes its files saves a new version</Menu.Label>}
        {sources.map(({ id, name, bundleId, commit }) => (
          <Menu.Item
            key={id}
            disabled={!bundleId}
            rightSection={commit ? <CommitTag commit={commit} /> : "not synced"}
            onClick={() => bundleId && onPick(bundleId)}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Item component={Link} href="/git" target="_blank">
          Add a Git source, in a new tab
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
