"use client";

import { Button, Divider, PasswordInput, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { sessionQuery } from "#api/client.ts";
import { useAction } from "#api/use-action.ts";
import { Form } from "#ui/form.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Notice } from "#ui/tone.tsx";
import { Card } from "./card.tsx";
import { auth, dataOf } from "./client.ts";
import { nextPage } from "./next-page.ts";

function SecondFactor({ onRestart }: { onRestart: () => void }): ReactNode {
  const form = useForm({ initialValues: { code: "" } });
  const code = form.values.code.replaceAll(" ", "");
  const verify = (): Promise<unknown> =>
    /^\d{6}$/.test(code)
      ? dataOf(auth.twoFactor.verifyTotp({ code }))
      : dataOf(auth.twoFactor.verifyBackupCode({ code }));
  return (
    <Card title="Enter your code" description="Six digits from your authenticator app, or one of your backup codes.">
      <Form form={form} submit="Verify" wide onSubmit={verify} onCancel={onRestart}>
        <TextInput label="Code" required autoComplete="one-time-code" {...form.getInputProps("code")} />
      </Form>
    </Card>
  );
}

/** Returns to `next`, or to this page with the provider's error. */
export function ProviderButton({ name, next }: { name: string; next: string }): ReactNode {
  const error = useSearchParams().get("error");
  const start = useAction(() => {
    const here = new URL(location.href);
    here.searchParams.delete("error");
    return dataOf(
      auth.signIn.social({ provider: "oidc", callbackURL: next, errorCallbackURL: here.pathname + here.search }),
    );
  });
  return (
    <>
      <Divider label="or" />
      {error && (
        <Notice tone="bad" title={`${name} did not sign you in`}>
          It signs in people who were invited, and accounts that were linked to it under Your account. (
          {error.slice(0, 60)})
        </Notice>
      )}
      <Button variant="default" loading={start.isPending} onClick={() => start.mutate()}>
        Continue with {name}
      </Button>
    </>
  );
}

function Credentials({ provider, next }: { provider?: string; next: string }): ReactNode {
  const form = useForm({ initialValues: { email: "", password: "" } });
  const [needsCode, setNeedsCode] = useState(false);
  const signIn = async (): Promise<void> => {
    setNeedsCode("twoFactorRedirect" in (await dataOf(auth.signIn.email(form.values))));
  };
  if (needsCode) return <SecondFactor onRestart={() => setNeedsCode(false)} />;
  return (
    <Card title="Sign in to Salt Console">
      <Form form={form} submit="Sign in" wide onSubmit={signIn}>
        <TextInput label="Email" type="email" required autoComplete="username" {...form.getInputProps("email")} />
        <PasswordInput label="Password" required autoComplete="current-password" {...form.getInputProps("password")} />
      </Form>
      {provider && <ProviderButton name={provider} next={next} />}
      <Text c="dimmed" size="xs">
        No account? Ask an admin for an invitation link. Locked out? Whoever runs this console can use{" "}
        <code>salt-console admin reset</code>.
      </Text>
    </Card>
  );
}

export function SignIn(): ReactNode {
  const router = useRouter();
  const next = nextPage(useSearchParams().get("next"));
  const me = useQuery(sessionQuery);
  const signedIn = Boolean(me.data?.user);
  useEffect(() => {
    if (signedIn) router.replace(next);
  }, [signedIn, next, router]);
  return (
    <Loaded query={me}>
      {({ setupNeeded, oidc }) =>
        setupNeeded ? (
          <Card
            title="This console has no admin yet"
            description="Open the one-time link that it printed when it started. To get a new link, start it again."
          />
        ) : (
          <Credentials provider={oidc?.name} next={next} />
        )
      }
    </Loaded>
  );
}
