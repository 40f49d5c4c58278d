import { Button, Checkbox, Radio, Select, Stack, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, apiUrl, trpc } from "#api/client.ts";
import type { Configuration } from "#configurations/draft.ts";
import { Snippet } from "#ui/copy.tsx";
import { confirm, Form } from "#ui/form.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Section } from "#ui/page.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { Notice } from "#ui/tone.tsx";

type Share = RouterOutputs["shares"]["list"][number];

export function describeTerms({ mode, includePillar }: Pick<Share, "mode" | "includePillar">): string {
  return `To ${mode}, ${includePillar ? "with" : "without"} the pillar`;
}

const COLUMNS: Column<Share>[] = [
  { title: "Team", cell: ({ team }) => team.name },
  { title: "Terms", cell: describeTerms },
  {
    title: "Accepted",
    cell: ({ mode, acceptedVersion }) => mode === "use" && (acceptedVersion ? `Version ${acceptedVersion}` : "Not yet"),
  },
  actionsColumn(({ id, team }) => {
    const revoke = (): void =>
      confirm({
        title: `Stop sharing with ${team.name}?`,
        body: "They keep what they have accepted, as their own, and are offered no further version.",
        action: "Stop sharing",
        onConfirm: () => api.shares.revoke.mutate({ id }),
      });
    return (
      <Button variant="default" onClick={revoke}>
        Stop
      </Button>
    );
  }),
];

function ShareForm({
  configurationId,
  teams,
}: {
  configurationId: string;
  teams: { id: string; name: string }[];
}): ReactNode {
  const form = useForm({
    initialValues: { teamId: null as string | null, mode: "use" as Share["mode"], includePillar: false },
  });
  const [withheld, setWithheld] = useState<string[]>([]);
  const share = async (): Promise<void> => {
    setWithheld(
      (await api.shares.create.mutate({ ...form.values, teamId: form.values.teamId ?? "", configurationId })).withheld,
    );
    form.reset();
  };
  if (teams.length === 0)
    return <Text c="dimmed">This console has no other team. An admin can make one from the team menu.</Text>;
  return (
    <Form form={form} submit="Share" onSubmit={share}>
      <Select
        label="Team"
        placeholder="Choose one"
        required
        searchable
        data={teams.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.getInputProps("teamId")}
      />
      <Radio.Group aria-label="Terms" {...form.getInputProps("mode")}>
        <Stack gap={8}>
          <Radio
            value="use"
            label="To use"
            description="They run it on their hosts, and stay on the version that they accepted."
          />
          <Radio value="copy" label="To copy" description="They take a copy, and change it as they like." />
        </Stack>
      </Radio.Group>
      <Checkbox
        label="Hand over the pillar too"
        description="The pillar tree and values, with any password that is written in them."
        {...form.getInputProps("includePillar", { type: "checkbox" })}
      />
      {withheld.length > 0 && <Notice tone="info">Shared, and kept back: {withheld.join(", ")}.</Notice>}
    </Form>
  );
}

function OtherTeams({ configurationId }: { configurationId: string }): ReactNode {
  const shares = useQuery(trpc.shares.list.queryOptions({ configurationId }));
  const teams = useQuery(trpc.teams.directory.queryOptions());
  return (
    <Section title="With another team" description="They never get your hosts, credentials, secrets or run logs.">
      <Loaded query={shares}>
        {(rows) => rows.length > 0 && <Table label="Shares" rows={rows} columns={COLUMNS} />}
      </Loaded>
      <Loaded query={teams}>{(others) => <ShareForm configurationId={configurationId} teams={others} />}</Loaded>
    </Section>
  );
}

export function SharingTab({ configuration: { id, version, upstream } }: { configuration: Configuration }): ReactNode {
  const [withPillar, setWithPillar] = useState(false);
  return (
    <Stack gap={18}>
      <Section title="With a teammate" description="The link opens only for members of this team.">
        <Snippet label="Link">{`${location.origin}/configurations/${id}`}</Snippet>
      </Section>
      {!upstream && <OtherTeams configurationId={id} />}
      <Section title="As a folder" description="For salt-console apply, with no console. It never holds secrets.">
        <Checkbox
          label="Include the pillar"
          checked={withPillar}
          onChange={(event) => setWithPillar(event.currentTarget.checked)}
        />
        <div>
          <Button
            component="a"
            variant="default"
            download
            href={apiUrl(`versions/${version.id}/export`, { pillar: String(withPillar) })}
            leftSection={<Download />}
          >
            Export version {version.number}
          </Button>
        </div>
      </Section>
    </Stack>
  );
}
