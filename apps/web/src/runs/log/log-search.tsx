import { Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronDown, ChevronUp, Search } from "lucide-react";
import { useQueryState } from "nuqs";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "#api/client.ts";
import { describeError } from "#api/errors.ts";
import { formatNumber } from "#ui/format.ts";
import { IconButton } from "#ui/icon-button.tsx";
import type { LogWindow } from "./log-window.ts";

const LINE_NUMBER = /^:(\d{1,9})$/;

/** Searches the whole log on the server, since the screen holds only a part. `:120` goes to line 120. */
export function LogSearch({ runId, log, finished }: { runId: string; log: LogWindow; finished: boolean }): ReactNode {
  const [typed, setTyped] = useQueryState("find", { defaultValue: "" });
  const [text] = useDebouncedValue(typed.trim(), 200);
  const lineAsked = LINE_NUMBER.exec(text)?.[1];
  const [cursor, setCursor] = useState({ text, index: 0 });
  const index = cursor.text === text ? cursor.index : 0;
  const search = useInfiniteQuery({
    queryKey: ["log search", runId, text, finished],
    queryFn: ({ pageParam: from, signal }) => api.runs.search.query({ id: runId, text, from }, { signal }),
    initialPageParam: 0,
    getNextPageParam: ({ nextFrom }) => nextFrom,
    enabled: text !== "" && !lineAsked,
  });
  const matches = search.data?.pages.flatMap(({ lines }) => lines) ?? [];
  const line = lineAsked ? Math.max(0, Number(lineAsked) - 1) : matches[index];
  useEffect(() => {
    if (line !== undefined) void log.reveal(line);
  }, [log, line, cursor]);

  const step = async (distance: 1 | -1): Promise<void> => {
    const atEnd = index + distance >= matches.length && !lineAsked && text !== "";
    const more = atEnd && (search.hasNextPage ? search.fetchNextPage() : !finished && search.refetch());
    const count = more ? ((await more).data?.pages.flatMap(({ lines }) => lines).length ?? 0) : matches.length;
    setCursor({ text, index: count === 0 ? 0 : (index + distance + count) % count });
  };
  const found = `${formatNumber(index + 1)} of ${formatNumber(matches.length)}${search.hasNextPage ? "+" : ""}`;
  return (
    <>
      <TextInput
        type="search"
        size="xs"
        flex="1 1 110px"
        maxLength={200}
        aria-label="Search the log"
        placeholder="Search, or :line"
        leftSection={<Search />}
        value={typed}
        onChange={(event) => void setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && void step(event.shiftKey ? -1 : 1)}
      />
      {text !== "" && !lineAsked && (
        <>
          <Text component="output" size="xs" c="dimmed">
            {search.error
              ? describeError(search.error)
              : search.isPending
                ? "Searching"
                : matches.length > 0
                  ? found
                  : "No match"}
          </Text>
          <IconButton icon={ChevronUp} label="Previous match" onClick={() => void step(-1)} />
          <IconButton icon={ChevronDown} label="Next match" onClick={() => void step(1)} />
        </>
      )}
    </>
  );
}
