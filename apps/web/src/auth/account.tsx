"use client";

import { Button, Group, PasswordInput, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { announce, useAction } from "#api/use-action.ts";
import { useSession } from "#shell/session.ts";
import { Form } from "#ui/form.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Page, Section } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import { auth, dataOf, PASSWORD_RULE } from "./client.ts";
import { TwoFactor } from "./two-factor.tsx";

function Profile(): ReactNode {
  const { user } = useSession();
  const form = useForm({ initialValues: { name: user.name } });
  return (
    <Section title="Profile" description={`You sign in as ${user.email}.`}>
      <Form
        submit="Save name"
        onSubmit={() => dataOf(auth.updateUser(form.values)).then(() => announce("Saved your name"))}
      >
        <TextInput label="Name" required autoComplete="name" {...form.getInputProps("name")} />
      </Form>
    </Section>
  );
}

function Password(): ReactNode {
  const form = useForm({ initialValues: { currentPassword: "", newPassword: "" } });
  const change = async (): Promise<void> => {
    await dataOf(auth.changePassword({ ...form.values, revokeOtherSessions: true }));
    form.reset();
    announce("Changed your password");
  };
  return (
    <Section title="Password" description="Changing it signs you out everywhere else.">
      <Form submit="Change password" onSubmit={change}>
        <PasswordInput
          label="Current password"
          required
          autoComplete="current-password"
          {...form.getInputProps("currentPassword")}
        />
        <PasswordInput
          label="New password"
          description={PASSWORD_RULE}
          required
          autoComplete="new-password"
          {...form.getInputProps("newPassword")}
        />
      </Form>
    </Section>
  );
}

function Provider({ name, linked }: { name: string; linked: boolean }): ReactNode {
  const error = useSearchParams().get("error");
  const link = useAction(() =>
    dataOf(auth.linkSocial({ provider: "oidc", callbackURL: "/account", errorCallbackURL: "/account" })),
  );
  return (
    <Section title="Single sign-on">
      {error && !linked && (
        <Notice tone="bad">Nothing was linked. Your account at {name} must have the same email address.</Notice>
      )}
      {linked ? (
        <Text>You can sign in with {name}.</Text>
      ) : (
        <Group>
          <Button variant="default" loading={link.isPending} onClick={() => link.mutate()}>
            Link {name}
          </Button>
        </Group>
      )}
    </Section>
  );
}

export function Account(): ReactNode {
  const { oidc } = useSession();
  const providers = useQuery({
    queryKey: ["providers"],
    queryFn: async () => (await dataOf(auth.listAccounts())).map(({ providerId }) => providerId),
  });
  const revoke = useAction(() => dataOf(auth.revokeOtherSessions()).then(() => announce("Signed out everywhere else")));
  return (
    <Page title="Your account">
      <Loaded query={providers}>
        {(linked) => (
          <Stack gap={18}>
            <Profile />
            {linked.includes("credential") && (
              <>
                <Password />
                <Section
                  title="Two-factor"
                  description="Asks for a code from an authenticator app after your password."
                >
                  <TwoFactor />
                </Section>
              </>
            )}
            {oidc && <Provider name={oidc.name} linked={linked.includes("oidc")} />}
            <Section title="Sessions" description="For a browser that you left signed in.">
              <Group>
                <Button variant="default" loading={revoke.isPending} onClick={() => revoke.mutate()}>
                  Sign out everywhere else
                </Button>
              </Group>
            </Section>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
