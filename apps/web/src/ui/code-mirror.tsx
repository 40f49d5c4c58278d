import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useComputedColorScheme } from "@mantine/core";
import CodeMirror, { type Extension } from "@uiw/react-codemirror";
import { type ReactNode, useMemo } from "react";

export interface LineProblem {
  line: number;
  message: string;
}

export interface CodeEditorProps {
  label: string;
  value: string;
  /** Without it, the text is read-only. */
  onChange?: (value: string) => void;
  language?: "yaml" | "text";
  /** Must keep its identity between renders. */
  check?: (text: string) => LineProblem[];
  /** A line to mark and to scroll to. */
  line?: number;
  height?: string;
  minHeight?: string;
  maxHeight?: string;
  placeholder?: string;
}

const STYLES = {
  "&": { fontSize: "12.5px", backgroundColor: "var(--mantine-color-body)" },
  "&.cm-focused": { outline: "1px solid var(--mantine-color-brand-5)", outlineOffset: "-1px" },
  ".cm-scroller": {
    flexGrow: 1,
    fontFamily: "var(--mantine-font-family-monospace)",
    fontVariantLigatures: "none",
    lineHeight: 1.6,
  },
  ".cm-gutters": {
    height: "auto",
    alignSelf: "stretch",
    backgroundColor: "var(--panel)",
    color: "var(--mantine-color-dimmed)",
    borderColor: "var(--line)",
  },
  ".cm-placeholder": { color: "var(--faint)" },
  ".cm-marked": { backgroundColor: "color-mix(in srgb, var(--tone-warn) 12%, transparent)" },
};
const THEMES = { light: EditorView.theme(STYLES), dark: EditorView.theme(STYLES, { dark: true }) };

const COLOURS = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.propertyName, color: "var(--tone-info)" },
    { tag: tags.string, color: "var(--tone-good)" },
    { tag: [tags.comment, tags.meta], color: "var(--tone-quiet)" },
    { tag: [tags.labelName, tags.typeName], color: "var(--tone-warn)" },
  ]),
);

const SETUP = {
  foldGutter: false,
  autocompletion: false,
  closeBrackets: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  syntaxHighlighting: false,
};

function lineAt({ doc }: EditorView["state"], line: number): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return { from, to };
}

function linting(check: (text: string) => LineProblem[]): Extension {
  const diagnose = ({ state }: EditorView): Diagnostic[] =>
    check(state.doc.toString()).map(({ line, message }) => ({ ...lineAt(state, line), severity: "error", message }));
  return [linter(diagnose, { delay: 300 }), lintGutter()];
}

function marking(line: number): Extension {
  return EditorView.decorations.compute(["doc"], (state) =>
    Decoration.set(Decoration.line({ class: "cm-marked" }).range(lineAt(state, line).from)),
  );
}

export default function Editor({
  label,
  language = "yaml",
  check,
  line,
  onChange,
  ...rest
}: CodeEditorProps): ReactNode {
  const scheme = useComputedColorScheme();
  const extensions = useMemo(
    () => [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.lineWrapping,
      language === "yaml" ? [yaml(), COLOURS] : [],
      check ? linting(check) : [],
      line ? marking(line) : [],
    ],
    [label, language, check, line],
  );
  return (
    <CodeMirror
      {...rest}
      style={{ height: rest.height }}
      theme={THEMES[scheme]}
      basicSetup={SETUP}
      // Tab must go on to the next field.
      indentWithTab={false}
      readOnly={!onChange}
      extensions={extensions}
      onChange={onChange}
      onCreateEditor={(view) => {
        if (line) view.dispatch({ effects: EditorView.scrollIntoView(lineAt(view.state, line).from, { y: "center" }) });
      }}
    />
  );
}
