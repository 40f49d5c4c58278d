import { Group, Input, NativeSelect, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { ListEditor } from "#ui/list-editor.tsx";

/** One that is stored comes without its value. */
export interface SecretDraft {
  kind: "pillar" | "grain";
  key: string;
  value?: string;
}

export function SecretsField({
  value,
  onChange,
}: {
  value: SecretDraft[];
  onChange: (value: SecretDraft[]) => void;
}): ReactNode {
  return (
    <Input.Wrapper
      label="Secrets"
      labelElement="div"
      description="Nobody can read a secret back. It is masked in logs, and is gone from the host after each run."
    >
      <div style={{ marginBottom: 6 }}>
        <ListEditor<SecretDraft>
          noun="secret"
          blank={{ kind: "pillar", key: "", value: "" }}
          items={value}
          onChange={onChange}
        >
          {(secret, update, name) => {
            const stored = secret.value === undefined;
            return (
              <Group gap={6} align="flex-start">
                <NativeSelect
                  aria-label={`Kind of ${name}`}
                  data={["pillar", "grain"]}
                  disabled={stored}
                  value={secret.kind}
                  onChange={({ currentTarget }) =>
                    update({ ...secret, kind: currentTarget.value as SecretDraft["kind"] })
                  }
                />
                <TextInput
                  aria-label={`Key of ${name}`}
                  placeholder="e.g. db:password"
                  classNames={{ input: "mono" }}
                  flex="1 1 140px"
                  readOnly={stored}
                  value={secret.key}
                  onChange={({ currentTarget }) => update({ ...secret, key: currentTarget.value })}
                />
                {/* A password input would drop the line ends of a pasted key. */}
                <Textarea
                  aria-label={`Value of ${name}`}
                  placeholder={stored ? "Stored. Type to replace it" : "Value"}
                  classNames={{ input: "mono concealed" }}
                  flex="1 1 200px"
                  autosize
                  maxRows={4}
                  autoComplete="off"
                  spellCheck={false}
                  value={secret.value ?? ""}
                  onChange={({ currentTarget }) => update({ ...secret, value: currentTarget.value })}
                />
              </Group>
            );
          }}
        </ListEditor>
      </div>
    </Input.Wrapper>
  );
}

/** A value that was typed and deleted again leaves the stored one. */
export function secretsToSave(secrets: readonly SecretDraft[]): SecretDraft[] {
  return secrets.map(({ value, ...name }) => (value ? { ...name, value } : name));
}
