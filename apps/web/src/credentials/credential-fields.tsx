import { Anchor, Checkbox, FileButton, Group, PasswordInput, SimpleGrid, Textarea } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import type { ReactNode } from "react";
import { complain } from "#api/use-action.ts";

export type Credential = RouterOutputs["credentials"]["list"][number];
export type Part = Credential["parts"][number];

/** An empty text keeps a stored part, and null removes it. */
export type Login = Record<Part, string | null>;

export const BLANK_LOGIN: Login = { privateKey: "", passphrase: "", certificate: "", password: "", sudoPassword: "" };

export const PARTS: Record<Part, { label: string; description: string; isFile?: boolean }> = {
  privateKey: { label: "Private key", description: "In OpenSSH, PEM, PKCS #8 or PuTTY format.", isFile: true },
  passphrase: { label: "Passphrase", description: "For an encrypted key." },
  certificate: {
    label: "Certificate",
    description: "For a key that an SSH certificate authority has signed.",
    isFile: true,
  },
  password: {
    label: "Password",
    description: "For logging in without a key. It also answers keyboard-interactive prompts.",
  },
  sudoPassword: { label: "Sudo password", description: "What sudo is told when it asks. By default, the password." },
};
const MAX_FILE_BYTES = 65_536;

export function changedParts(login: Login): Partial<Login> {
  return Object.fromEntries(Object.entries(login).filter(([, value]) => value !== ""));
}

async function readKeyFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too large to be a key or a certificate.`);
  return file.text();
}

interface CredentialFieldsProps {
  /** A form's `getInputProps` for a part. */
  bind: (part: Part) => { value?: string | null; error?: ReactNode; onChange: (value: string | null) => void };
  stored?: readonly Part[];
}

function PartField({ part, bind, stored = [] }: CredentialFieldsProps & { part: Part }): ReactNode {
  const { label, description, isFile } = PARTS[part];
  const { value, onChange, ...bound } = bind(part);
  const input = {
    ...bound,
    label,
    description,
    placeholder: stored.includes(part) && value !== null ? "Stored. Type to replace it" : undefined,
    disabled: value === null,
    value: value ?? "",
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div style={{ position: "relative", gridColumn: part === "privateKey" ? "1 / -1" : undefined }}>
      {isFile ? (
        <Textarea
          {...input}
          autosize
          minRows={part === "privateKey" ? 3 : 1}
          maxRows={5}
          spellCheck={false}
          autoComplete="off"
          classNames={{ input: "mono" }}
        />
      ) : (
        <PasswordInput {...input} autoComplete="new-password" />
      )}
      <Group pos="absolute" top={2} right={0} gap="sm" fz="xs">
        {isFile && (
          <FileButton
            onChange={(file) => void (file && readKeyFile(file).then(onChange, complain))}
            inputProps={{ "aria-label": `${label} file` }}
          >
            {(props) => (
              <Anchor component="button" type="button" {...props}>
                Read from a file
              </Anchor>
            )}
          </FileButton>
        )}
        {stored.includes(part) && (
          <Checkbox
            label="Remove"
            aria-label={`Remove the ${label.toLowerCase()}`}
            checked={value === null}
            onChange={({ currentTarget }) => onChange(currentTarget.checked ? null : "")}
          />
        )}
      </Group>
    </div>
  );
}

export function CredentialFields(props: CredentialFieldsProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
      {(Object.keys(PARTS) as Part[]).map((part) => (
        <PartField key={part} part={part} {...props} />
      ))}
    </SimpleGrid>
  );
}
