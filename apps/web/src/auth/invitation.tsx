"use client";

import { PasswordInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api, sessionQuery, switchTeam, trpc } from "#api/client.ts";
import { codeOf } from "#api/errors.ts";
import { ROLE_LOOKS } from "#settings/roles.tsx";
import { Form } from "#ui/form.tsx";
import { ButtonLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Notice } from "#ui/tone.tsx";
import { Card } from "./card.tsx";
import { auth, dataOf, PASSWORD_RULE, signOut } from "./client.ts";
import { ProviderButton } from "./sign-in.tsx";

interface JoinProps {
  token: string;
  invitation: RouterOutputs["invitations"]["get"];
  me: RouterOutputs["account"]["me"];
}

function Join({ token, invitation: { email, hasAccount }, me: { user, oidc } }: JoinProps): ReactNode {
  const router = useRouter();
  const form = useForm({ initialValues: { name: "", password: "" } });
  const here = `/invite?${new URLSearchParams({ token })}`;
  const accept = async (): Promise<void> => {
    await switchTeam((await api.invitations.accept.mutate({ token })).teamId);
    router.replace("/hosts");
  };
  const register = async (): Promise<void> => {
    await api.invitations.register.mutate({ token, ...form.values });
    await dataOf(auth.signIn.email({ email, password: form.values.password }));
    await accept();
  };
  if (user?.email === email) return <Form submit="Join the team" wide onSubmit={accept} />;
  if (user) {
    return (
      <Form submit="Sign out" wide onSubmit={() => signOut(here)}>
        <Notice tone="warn">
          You are signed in as {user.email}, and this invitation is for {email}.
        </Notice>
      </Form>
    );
  }
  if (hasAccount)
    return <ButtonLink href={`/sign-in?${new URLSearchParams({ next: here })}`}>Sign in to accept</ButtonLink>;
  return (
    <>
      <Form form={form} submit="Create account" wide onSubmit={register}>
        <TextInput label="Email" readOnly autoComplete="username" value={email} />
        <TextInput label="Your name" required autoComplete="name" {...form.getInputProps("name")} />
        <PasswordInput
          label="Password"
          description={PASSWORD_RULE}
          required
          autoComplete="new-password"
          {...form.getInputProps("password")}
        />
      </Form>
      {oidc && <ProviderButton name={oidc.name} next={here} />}
    </>
  );
}

export function Invitation(): ReactNode {
  const token = useSearchParams().get("token") ?? "";
  // Accepting uses it up, and a second look would then call it withdrawn.
  const query = useQuery(trpc.invitations.get.queryOptions({ token }, { staleTime: "static", gcTime: 0 }));
  const me = useQuery(sessionQuery);
  if (codeOf(query.error) === "NOT_FOUND") {
    return (
      <Card title="This link no longer works" description={query.error?.message}>
        <ButtonLink variant="default" href="/hosts">
          Open the console
        </ButtonLink>
      </Card>
    );
  }
  return (
    <Loaded query={query}>
      {(invitation) => (
        <Card
          title={`Join ${invitation.teamName}`}
          description={`${ROLE_LOOKS[invitation.role].label}: ${ROLE_LOOKS[invitation.role].description}`}
        >
          <Loaded query={me}>{(data) => <Join token={token} invitation={invitation} me={data} />}</Loaded>
        </Card>
      )}
    </Loaded>
  );
}
