import { Anchor, Modal, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { createSerializer, parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { CodeEditor, NOT_TEXT } from "#ui/code-editor.tsx";
import { Loaded } from "#ui/loaded.tsx";

const PARAMETERS = {
  sls: parseAsString,
  path: parseAsString,
  tree: parseAsStringLiteral(["states", "pillar"]).withDefault("states"),
  line: parseAsInteger,
  /** A state's id, to mark the line that declares it. */
  state: parseAsString,
};

interface Source {
  sls: string;
  path?: string;
  tree?: "states" | "pillar";
  line?: number;
  state?: string;
}

export function SourceLink({ source, children }: { source: Source; children: ReactNode }): ReactNode {
  const [, open] = useQueryStates(PARAMETERS, { history: "push" });
  return (
    <Anchor
      href={createSerializer(PARAMETERS)(source)}
      underline="always"
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        void open({ path: null, tree: null, line: null, state: null, ...source });
      }}
    >
      {children}
    </Anchor>
  );
}

/** An id that Jinja made has no line of its own. */
function lineOfState(text: string, id: string | null): number | undefined {
  const declarations = [`${id}:`, `"${id}":`, `'${id}':`];
  return text.split("\n").findIndex((line) => declarations.some((start) => line.startsWith(start))) + 1 || undefined;
}

/** Shows the SLS file that the URL names, as it was in the run. */
export function SourceDialog({ runId }: { runId: string }): ReactNode {
  const [{ sls, path, tree, line, state }, setSource] = useQueryStates(PARAMETERS);
  const input = { id: runId, tree, sls: sls ?? undefined, path: path ?? undefined };
  const file = useQuery(trpc.runs.source.queryOptions(input, { ...IMMUTABLE, enabled: sls !== null }));
  return (
    <Modal
      opened={sls !== null}
      onClose={() => void setSource(null)}
      size={900}
      title={`${file.data?.path ?? sls ?? ""}, as it was in this run`}
    >
      {file.error?.data?.code === "NOT_FOUND" ? (
        <Text>This run&apos;s upload has no such file. Salt may have taken it from another root, such as gitfs.</Text>
      ) : (
        <Loaded query={file}>
          {({ text, otherPaths }) => (
            <>
              {otherPaths.length > 0 && (
                <Text mb="xs">These files have the same SLS name: {otherPaths.join(", ")}</Text>
              )}
              {text === null ? (
                <Text>{NOT_TEXT}</Text>
              ) : (
                <div className="panel">
                  <CodeEditor label="Source" value={text} maxHeight="70dvh" line={line ?? lineOfState(text, state)} />
                </div>
              )}
            </>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
