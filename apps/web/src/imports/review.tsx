import { Stack, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, IMMUTABLE, queryClient, trpc } from "#api/client.ts";
import { describeError } from "#api/errors.ts";
import { CredentialSelect } from "#credentials/credential-select.tsx";
import { Form } from "#ui/form.tsx";
import { formatNumber, plural } from "#ui/format.ts";
import { Loading } from "#ui/loaded.tsx";
import { Section } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import { Found } from "./found.tsx";
import { Outcome, type Saved } from "./outcome.tsx";
import { itemsOf } from "./preview.ts";
import { type Answers, Questions } from "./questions.tsx";

const MANY = 500;

function valuesOf(answers: Answers): Record<string, string> {
  return Object.fromEntries([...answers].flatMap(([name, { text }]) => (text === "" ? [] : [[name, text]])));
}

export function Review({ upload }: { upload: string }): ReactNode {
  // Answers can be secrets, so they stay out of the URL.
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [settled] = useDebouncedValue(answers, 400);
  const form = useForm({ initialValues: { credentialId: null as string | null } });
  const [saved, setSaved] = useState<Saved>();
  const options = { ...IMMUTABLE, placeholderData: keepPreviousData };
  const unanswered = useQuery(trpc.imports.preview.queryOptions({ upload, values: {} }, options));
  const { data, error } = useQuery(trpc.imports.preview.queryOptions({ upload, values: valuesOf(settled) }, options));
  const back = (): void => {
    queryClient.removeQueries(trpc.imports.pathFilter());
    setSaved(undefined);
  };
  if (saved) return <Outcome saved={saved} onBack={back} />;

  const failure = error && (
    <Notice tone="bad">
      <Text className="verbatim">{describeError(error)}</Text>
    </Notice>
  );
  const preview = data ?? unanswered.data;
  if (!preview) return failure ?? <Loading />;
  const items = itemsOf(preview);
  const ready = items.filter(({ complete }) => complete).length;
  const withoutLogin = preview.hosts.filter(({ hasLogin, exists }) => !hasLogin && !exists).length;
  const commit = async (): Promise<void> => {
    const credentialId = form.values.credentialId ?? undefined;
    setSaved(await api.imports.commit.mutate({ upload, values: valuesOf(answers), credentialId }));
  };
  return (
    <Form
      form={form}
      submit={ready === items.length ? "Import" : `Import ${formatNumber(ready)} of ${formatNumber(items.length)}`}
      onSubmit={commit}
    >
      <Stack gap={18}>
        <Questions open={items.flatMap(({ questions }) => questions)} answers={answers} onChange={setAnswers} />
        {failure}
        <Found preview={preview} />
        {withoutLogin > 0 && (
          <Section
            title="Login"
            description={`The files hold no key or password for ${plural(withoutLogin, "new host")}.`}
          >
            <CredentialSelect label="Credential" required {...form.getInputProps("credentialId")} />
          </Section>
        )}
        {ready > MANY && (
          <Text c="dimmed">This many can take minutes. If it is cut short, importing again completes it.</Text>
        )}
      </Stack>
    </Form>
  );
}
