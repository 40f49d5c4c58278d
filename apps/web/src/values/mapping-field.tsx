import { formatMapping, InvalidInputError, isObject, type Json, type JsonObject, parseMapping } from "@salt/core/model";
import { type ReactNode, useState } from "react";
import { CodeField } from "#ui/code-editor.tsx";
import { asSentence } from "#ui/form.tsx";

/** A mapping, or what was typed for one while that is not yet valid YAML. */
export type MappingDraft = JsonObject | string;

function read(text: string, parse = parseMapping): { value: MappingDraft; problem?: string } {
  try {
    return { value: parse(text) };
  } catch (error) {
    if (!(error instanceof InvalidInputError)) throw error;
    return { value: text, problem: error.message };
  }
}

export function requireMapping(name: string, draft: MappingDraft): JsonObject {
  if (typeof draft !== "string") return draft;
  throw new InvalidInputError([{ argument: name, message: read(draft).problem ?? "must be a mapping" }]);
}

function textOf(value: Json | undefined): string {
  if (typeof value === "string") return value;
  return isObject(value) && Object.keys(value).length > 0 ? formatMapping(value) : "";
}

interface MappingFieldProps {
  label: string;
  title?: ReactNode;
  description?: ReactNode;
  placeholder?: string;
  error?: ReactNode;
  maxHeight?: string;
  parse?: (text: string) => JsonObject;
  value: Json | undefined;
  onChange?: (value: MappingDraft) => void;
}

export function MappingField({ value, onChange, error, parse, ...field }: MappingFieldProps): ReactNode {
  // The text stays as it was typed, until the value is changed from outside.
  const [typed, setTyped] = useState<{ text: string; formatted: string }>();
  const formatted = textOf(value);
  const problem = typeof value === "string" ? read(value, parse).problem : undefined;
  const handleChange = (text: string): void => {
    const next = read(text, parse).value;
    setTyped({ text, formatted: textOf(next) });
    onChange?.(next);
  };
  return (
    <CodeField
      {...field}
      value={typed?.formatted === formatted ? typed.text : formatted}
      error={problem ? asSentence(problem) : error}
      onChange={onChange && handleChange}
    />
  );
}
