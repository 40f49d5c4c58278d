import { TextInput, UnstyledButton } from "@mantine/core";
import { useForm } from "@mantine/form";
import { InvalidInputError } from "@salt/core/model";
import { FilePlus, FileText } from "lucide-react";
import { parseAsInteger, parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { SearchInput } from "#ui/filters.tsx";
import { Form, openDialog } from "#ui/form.tsx";
import { IconButton } from "#ui/icon-button.tsx";
import { Empty } from "#ui/loaded.tsx";
import { Tag } from "#ui/tone.tsx";
import { VirtualList } from "#ui/virtual-list.tsx";
import { FileEditor } from "./file-editor.tsx";
import classes from "./bundles.module.css";

/** The new text of each edited file of a bundle, or null for one that is deleted. */
export type FileEdits = ReadonlyMap<string, string | null>;

export const OPEN_FILE = { file: parseAsString, line: parseAsInteger };

function problemWith(path: string, taken: readonly string[]): string | undefined {
  if (path.split("/").some((part) => ["", ".", ".."].includes(part)))
    return "must be a path inside the tree, such as web/init.sls";
  const clash = taken.find((other) => other === path || other.startsWith(`${path}/`) || path.startsWith(`${other}/`));
  return clash && `is taken by ${clash}`;
}

function NewFile({
  taken,
  onAdd,
  close,
}: {
  taken: readonly string[];
  onAdd: (path: string) => void;
  close: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { path: "" } });
  const add = async (): Promise<void> => {
    const path = form.values.path.trim();
    const message = problemWith(path, taken);
    if (message) throw new InvalidInputError([{ argument: "path", message }]);
    onAdd(path);
    close();
  };
  return (
    <Form form={form} submit="Add file" onSubmit={add} onCancel={close}>
      <TextInput
        label="Path"
        placeholder="e.g. web/init.sls"
        required
        data-autofocus
        spellCheck={false}
        {...form.getInputProps("path")}
      />
    </Form>
  );
}

interface FileBrowserProps {
  bundleId: string;
  files: readonly { path: string }[];
  edits: FileEdits;
  /** Without it, the files are read-only. */
  onEdit?: (path: string, edit: string | null | undefined) => void;
}

export function FileBrowser({ bundleId, files, edits, onEdit }: FileBrowserProps): ReactNode {
  const [{ file, line }, open] = useQueryStates(OPEN_FILE);
  const [typed, setTyped] = useState<string | null>(null);
  const filter = useDeferredValue(typed?.toLowerCase() ?? "");
  const stored = useMemo(() => new Set(files.map(({ path }) => path)), [files]);
  // A string, so that typing in a file does not sort the list again.
  const added = [...edits.keys()].filter((path) => !stored.has(path)).join("\0");
  const paths = useMemo(() => (added ? [...stored, ...added.split("\0")].toSorted() : [...stored]), [stored, added]);
  const shown = useMemo(() => paths.filter((path) => path.toLowerCase().includes(filter)), [paths, filter]);
  const current = [file, "top.sls", paths[0]].find((path) => path && (stored.has(path) || edits.has(path)));
  const onAdd = (path: string): void => {
    onEdit?.(path, "");
    setTyped(null);
    void open({ file: path, line: null });
  };
  return (
    <div className={`panel ${classes.browser}`}>
      <div>
        <div className="toolbar">
          <SearchInput size="xs" flex="1 1 100px" label="Find a file" value={typed} onChange={setTyped} />
          {onEdit && (
            <IconButton
              icon={FilePlus}
              label="New file"
              onClick={() => openDialog("New file", (close) => <NewFile taken={paths} onAdd={onAdd} close={close} />)}
            />
          )}
        </div>
        <VirtualList label="Files" items={shown} keyOf={String} rowHeight={28} reveal={current}>
          {(path) => {
            const name = path.lastIndexOf("/") + 1;
            return (
              <UnstyledButton
                className={classes.file}
                title={path}
                aria-current={path === current}
                onClick={() => void open({ file: path, line: null })}
              >
                <code className="truncate">
                  <span className="dimmed">{path.slice(0, name)}</span>
                  {path.slice(name)}
                </code>
                {edits.get(path) === null && <Tag tone="bad">deleted</Tag>}
                {typeof edits.get(path) === "string" && <Tag tone="info">{stored.has(path) ? "edited" : "new"}</Tag>}
              </UnstyledButton>
            );
          }}
        </VirtualList>
      </div>
      {current ? (
        <FileEditor
          key={`${current} ${line}`}
          bundleId={bundleId}
          path={current}
          exists={stored.has(current)}
          edit={edits.get(current)}
          line={line ?? undefined}
          onEdit={onEdit && ((edit) => onEdit(current, edit))}
        />
      ) : (
        <Empty icon={FileText} title="This bundle has no files">
          Add one with New file.
        </Empty>
      )}
    </div>
  );
}
