import { Checkbox, Input, Select, Textarea, TextInput } from "@mantine/core";
import { argumentsSchema, type Json, LOG_LEVELS } from "@salt/core/model";
import type { ReactNode } from "react";
import { CodeField } from "#ui/code-editor.tsx";
import { ListEditor } from "#ui/list-editor.tsx";
import { Prose } from "#ui/prose.tsx";
import { MappingField } from "#values/mapping-field.tsx";
import { ExtraFiles } from "./extra-files.tsx";
import { type ArgumentName, defaultOf, descriptionOf, FIELDS } from "./fields.ts";
import { asList, asText } from "./loose.ts";

const MONOSPACE = { input: "mono" };

interface ArgumentFieldProps {
  name: ArgumentName;
  value: Json | undefined;
  error?: string;
  onChange: (value: Json) => void;
  /** The control of an argument that needs more than its own value. */
  children?: ReactNode;
}

export function ArgumentField({ name, value, error, onChange, children }: ArgumentFieldProps): ReactNode {
  const { label, control, example } = FIELDS[name];
  const title = (
    <>
      {label} <code className="dimmed">{name}</code>
    </>
  );
  const explained = { description: <Prose>{descriptionOf(name)}</Prose>, error };
  const placeholder = example ? `e.g. ${example}` : asText(defaultOf(name));
  const grouped = (content: ReactNode): ReactNode => (
    <Input.Wrapper label={title} labelElement="div" {...explained}>
      <div style={{ marginBottom: 6 }}>{content}</div>
    </Input.Wrapper>
  );
  switch (control) {
    case "text":
      return (
        <TextInput
          label={title}
          {...explained}
          classNames={MONOSPACE}
          spellCheck={false}
          placeholder={placeholder}
          value={asText(value)}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      );
    case "flag":
      return (
        <Checkbox
          label={title}
          {...explained}
          checked={argumentsSchema.shape[name].safeParse(value ?? undefined).data === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case "level":
      return (
        <Select
          label={title}
          {...explained}
          data={LOG_LEVELS}
          value={asText(value ?? defaultOf(name))}
          onChange={onChange}
        />
      );
    case "yaml":
    case "script":
      return (
        <CodeField
          label={label}
          title={title}
          {...explained}
          language={control === "yaml" ? "yaml" : "text"}
          placeholder={placeholder}
          value={asText(value)}
          onChange={onChange}
        />
      );
    case "mapping":
      return (
        <MappingField
          label={label}
          title={title}
          {...explained}
          placeholder={placeholder}
          value={value}
          onChange={onChange}
        />
      );
    case "commands":
      return grouped(
        <ListEditor noun={`${name} command`} ordered blank="" items={asList(value).map(asText)} onChange={onChange}>
          {(command, update, itemName) => (
            <Textarea
              aria-label={itemName}
              autosize
              classNames={MONOSPACE}
              spellCheck={false}
              placeholder={placeholder}
              value={command}
              onChange={(event) => update(event.currentTarget.value)}
            />
          )}
        </ListEditor>,
      );
    case "files":
      return grouped(<ExtraFiles value={value} onChange={onChange} />);
    case "layers":
      return grouped(children);
  }
}
