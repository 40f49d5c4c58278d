import { ActionIcon, Group, Text, Title, Tooltip } from "@mantine/core";
import { ArrowDownToLine, ArrowUpToLine, Download } from "lucide-react";
import { type ReactNode, useRef, useSyncExternalStore } from "react";
import { apiUrl } from "#api/client.ts";
import { CopyButton } from "#ui/copy.tsx";
import { plural } from "#ui/format.ts";
import { IconButton } from "#ui/icon-button.tsx";
import { LogSearch } from "./log-search.tsx";
import type { LogWindow } from "./log-window.ts";
import type { Screen } from "./screen.ts";
import { Terminal } from "./terminal.tsx";

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error("The log could not be loaded. Reload the page, and try again.");
  return response.text();
}

function LineCount({ log }: { log: LogWindow }): ReactNode {
  const totalLines = useSyncExternalStore(log.subscribe, () => log.position().totalLines);
  return (
    <Text size="xs" c="dimmed" style={{ fontVariantNumeric: "tabular-nums" }}>
      {plural(totalLines, "line")}
    </Text>
  );
}

export function LogPane({ runId, log, finished }: { runId: string; log: LogWindow; finished: boolean }): ReactNode {
  const screen = useRef<Screen>(null);
  const following = useSyncExternalStore(log.subscribe, () => log.position().following);
  const url = apiUrl(`runs/${runId}/log`);
  return (
    <section className="panel" aria-label="Log">
      <div className="toolbar">
        <Title order={2} fz="sm">
          Log
        </Title>
        <LineCount log={log} />
        <LogSearch runId={runId} log={log} finished={finished} />
        <Group gap={0}>
          <IconButton icon={ArrowUpToLine} label="Go to the start" onClick={() => void log.showStart()} />
          <IconButton
            icon={ArrowDownToLine}
            label={finished ? "Go to the end" : "Follow the output"}
            {...(!finished && {
              "aria-pressed": following,
              color: following ? "brand" : "gray",
              variant: following ? "light" : "subtle",
            })}
            onClick={() => void log.follow()}
          />
          <CopyButton
            label="Copy the selection, or the whole log"
            text={() => screen.current?.selection || fetchText(url)}
          />
          <Tooltip label="Download the log">
            <ActionIcon component="a" href={url} download aria-label="Download the log">
              <Download />
            </ActionIcon>
          </Tooltip>
        </Group>
      </div>
      <Terminal log={log} screenRef={screen} />
    </section>
  );
}
