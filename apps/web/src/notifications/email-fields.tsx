import { Group, NumberInput, PasswordInput, Select, TagsInput, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { optionsOf } from "#runs/status.tsx";
import type { TargetDraft } from "./channel.ts";

const SECURITIES = optionsOf({ starttls: "STARTTLS", tls: "TLS", none: "None" });

interface EmailFieldsProps<Values> {
  form: UseFormReturnType<Values>;
  /** Whether a password may be stored already. */
  stored: boolean;
}

export function EmailFields<Values extends { target: TargetDraft }>({
  form,
  stored,
}: EmailFieldsProps<Values>): ReactNode {
  const field = (name: keyof TargetDraft): ReturnType<typeof form.getInputProps> =>
    form.getInputProps(`target.${name}`);
  return (
    <>
      <Group align="flex-start" gap="sm">
        <TextInput label="SMTP server" flex="3 1 200px" required spellCheck={false} {...field("host")} />
        <NumberInput
          label="Port"
          flex="1 1 80px"
          required
          hideControls
          allowDecimal={false}
          allowNegative={false}
          {...field("port")}
        />
        <Select label="Encryption" flex="1 1 120px" data={SECURITIES} {...field("security")} />
      </Group>
      <Group align="flex-start" gap="sm">
        <TextInput label="User" flex="1 1 200px" placeholder="None" autoComplete="off" {...field("user")} />
        <PasswordInput
          label="Password"
          flex="1 1 200px"
          description={stored && "Empty keeps the stored one, unless the server, port, encryption or user changes."}
          autoComplete="new-password"
          {...field("password")}
        />
      </Group>
      <TextInput label="From" type="email" required placeholder="salt@example.com" {...field("from")} />
      <TagsInput label="To" splitChars={[",", " "]} {...field("to")} />
    </>
  );
}
