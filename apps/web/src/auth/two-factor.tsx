import { Button, Group, PasswordInput, QRCode, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { announce } from "#api/use-action.ts";
import { useSession } from "#shell/session.ts";
import { Snippet } from "#ui/copy.tsx";
import { Form, openDialog } from "#ui/form.tsx";
import { Tag } from "#ui/tone.tsx";
import { auth, dataOf } from "./client.ts";

interface Closable {
  close: () => void;
}

function AskPassword({
  submit,
  onPassword,
  close,
}: Closable & { submit: string; onPassword: (password: string) => Promise<unknown> }): ReactNode {
  const form = useForm({ initialValues: { password: "" } });
  return (
    <Form submit={submit} onCancel={close} onSubmit={() => onPassword(form.values.password)}>
      <PasswordInput
        label="Your password"
        required
        data-autofocus
        autoComplete="current-password"
        {...form.getInputProps("password")}
      />
    </Form>
  );
}

function BackupCodes({ codes }: { codes: string[] }): ReactNode {
  return (
    <>
      <Text>
        Keep these backup codes somewhere safe. Each signs you in once without the app, and they are not shown again.
      </Text>
      <Snippet label="Backup codes">{codes.join("  ")}</Snippet>
    </>
  );
}

function TurnOn({ close }: Closable): ReactNode {
  const [setup, setSetup] = useState<{ totpURI: string; backupCodes: string[] }>();
  const form = useForm({ initialValues: { code: "" } });
  const begin = async (password: string): Promise<void> => {
    const reply = await dataOf(auth.twoFactor.enable({ password }));
    if ("totpURI" in reply) setSetup(reply);
  };
  const verify = async (): Promise<void> => {
    await dataOf(auth.twoFactor.verifyTotp({ code: form.values.code.replaceAll(" ", "") }));
    close();
  };
  if (!setup) return <AskPassword submit="Continue" onPassword={begin} close={close} />;
  return (
    <Form submit="Turn on" onSubmit={verify} onCancel={close}>
      <Text>Scan this with an authenticator app, or type the key into it.</Text>
      <QRCode value={setup.totpURI} size={180} bg="white" mx="auto" aria-label="QR code of the key" />
      <Snippet label="Key">{new URL(setup.totpURI).searchParams.get("secret") ?? ""}</Snippet>
      <BackupCodes codes={setup.backupCodes} />
      <TextInput
        label="Code from the app"
        required
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.getInputProps("code")}
      />
    </Form>
  );
}

function NewCodes({ close }: Closable): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  const replace = async (password: string): Promise<void> =>
    setCodes((await dataOf(auth.twoFactor.generateBackupCodes({ password }))).backupCodes);
  if (!codes) return <AskPassword submit="Replace the codes" onPassword={replace} close={close} />;
  return (
    <Stack gap="sm">
      <BackupCodes codes={codes} />
    </Stack>
  );
}

function TurnOff({ close }: Closable): ReactNode {
  const turnOff = async (password: string): Promise<void> => {
    await dataOf(auth.twoFactor.disable({ password }));
    announce("Two-factor sign-in is off");
    close();
  };
  return <AskPassword submit="Turn off" onPassword={turnOff} close={close} />;
}

export function TwoFactor(): ReactNode {
  const { user } = useSession();
  const button = (label: string, Dialog: (props: Closable) => ReactNode): ReactNode => (
    <Button variant="default" onClick={() => openDialog(label, (close) => <Dialog close={close} />)}>
      {label}
    </Button>
  );
  return user.twoFactorEnabled ? (
    <Group gap={8}>
      <Tag tone="good">On</Tag>
      {button("New backup codes", NewCodes)}
      {button("Turn off two-factor", TurnOff)}
    </Group>
  ) : (
    <Group>{button("Set up two-factor", TurnOn)}</Group>
  );
}
