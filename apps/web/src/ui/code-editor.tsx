import { Input } from "@mantine/core";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { CodeEditorProps } from "./code-mirror.tsx";
import { Loading } from "./loaded.tsx";

export const NOT_TEXT = "This file is too large to show here, or is not text.";

export const CodeEditor = dynamic(() => import("./code-mirror.tsx"), {
  ssr: false,
  loading: () => <Loading lines={1} />,
});

interface CodeFieldProps extends CodeEditorProps {
  /** Shown in place of the label. */
  title?: ReactNode;
  description?: ReactNode;
  error?: ReactNode;
}

export function CodeField({ title, description, error, ...editor }: CodeFieldProps): ReactNode {
  return (
    <Input.Wrapper label={title ?? editor.label} labelElement="div" description={description} error={error}>
      <div className="panel" style={{ minHeight: 70, marginBottom: 5, borderRadius: 6 }}>
        <CodeEditor minHeight="68px" maxHeight="320px" {...editor} />
      </div>
    </Input.Wrapper>
  );
}
