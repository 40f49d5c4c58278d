import { Button, Text } from "@mantine/core";
import { checkSls } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { FileX, Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { IMMUTABLE, trpc } from "#api/client.ts";
import { CodeEditor, NOT_TEXT } from "#ui/code-editor.tsx";
import { Empty, Loaded } from "#ui/loaded.tsx";

interface FileEditorProps {
  bundleId: string;
  path: string;
  /** Whether the bundle has it, before any edit. */
  exists: boolean;
  /** Null when it is deleted, and undefined when it is untouched. */
  edit: string | null | undefined;
  line?: number;
  onEdit?: (edit: string | null | undefined) => void;
}

export function FileEditor({ bundleId, path, exists, edit, line, onEdit }: FileEditorProps): ReactNode {
  const stored = useQuery(trpc.bundles.file.queryOptions({ id: bundleId, path }, { ...IMMUTABLE, enabled: exists }));
  const editor = (original: string | null | undefined): ReactNode => {
    const text = edit ?? original;
    if (typeof text !== "string") return <Text p="md">{NOT_TEXT}</Text>;
    // The editor gives back \n alone, which would rewrite every line of a file with Windows line ends.
    const hasCrLf = original?.includes("\r\n");
    const onChange = (typed: string): void => {
      const next = hasCrLf ? typed.replaceAll("\n", "\r\n") : typed;
      onEdit?.(next === original ? undefined : next);
    };
    return (
      <CodeEditor
        label={`Text of ${path}`}
        height="100%"
        language={/\.(sls|ya?ml)$/.test(path) ? "yaml" : "text"}
        check={path.endsWith(".sls") ? checkSls : undefined}
        line={line}
        value={hasCrLf ? text.replaceAll("\r\n", "\n") : text}
        onChange={onEdit && onChange}
      />
    );
  };
  return (
    <div>
      <div className="toolbar">
        <code className="truncate" style={{ flex: 1 }}>
          {path}
        </code>
        {onEdit && exists && edit !== undefined && (
          <Button variant="default" leftSection={<Undo2 />} onClick={() => onEdit(undefined)}>
            Revert
          </Button>
        )}
        {onEdit && edit !== null && (
          <Button variant="default" leftSection={<Trash2 />} onClick={() => onEdit(exists ? null : undefined)}>
            Delete
          </Button>
        )}
      </div>
      <div style={{ flex: 1, minHeight: 0 }}>
        {edit === null ? (
          <Empty icon={FileX} title="Deleted">
            The next version will not have this file. Earlier ones keep it.
          </Empty>
        ) : exists ? (
          <Loaded query={stored}>{({ text }) => editor(text)}</Loaded>
        ) : (
          editor(undefined)
        )}
      </div>
    </div>
  );
}
