"use client";

import { PasswordInput, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { api, sessionQuery } from "#api/client.ts";
import { Form } from "#ui/form.tsx";
import { ButtonLink } from "#ui/link.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Card } from "./card.tsx";
import { auth, dataOf, PASSWORD_RULE, reloadSession } from "./client.ts";

function SetupForm(): ReactNode {
  const router = useRouter();
  const token = useSearchParams().get("token") ?? "";
  const form = useForm({ initialValues: { name: "", email: "", password: "", teamName: "Operations" } });
  const { email, password } = form.values;
  const create = async (): Promise<void> => {
    await api.account.setup.mutate({ ...form.values, token });
    await dataOf(auth.signIn.email({ email, password }));
    await reloadSession();
    router.replace("/hosts");
  };
  return (
    <Card title="Set up Salt Console" description="Create the first admin. Everyone else joins by invitation.">
      <Form form={form} submit="Create admin" wide onSubmit={create}>
        <TextInput label="Your name" required autoComplete="name" {...form.getInputProps("name")} />
        <TextInput label="Email" type="email" required autoComplete="username" {...form.getInputProps("email")} />
        <PasswordInput
          label="Password"
          description={PASSWORD_RULE}
          required
          autoComplete="new-password"
          {...form.getInputProps("password")}
        />
        <TextInput
          label="Team"
          description="Hosts, configurations and runs belong to a team."
          required
          {...form.getInputProps("teamName")}
        />
      </Form>
    </Card>
  );
}

export function Setup(): ReactNode {
  const me = useQuery(sessionQuery);
  return (
    <Loaded query={me}>
      {({ setupNeeded, user }) =>
        setupNeeded ? (
          <SetupForm />
        ) : (
          <Card title="This console is set up" description="Its first admin exists, so this link has done its job.">
            <ButtonLink href="/hosts">{user ? "Open the console" : "Sign in"}</ButtonLink>
          </Card>
        )
      }
    </Loaded>
  );
}
