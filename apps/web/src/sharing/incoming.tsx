import { Title } from "@mantine/core";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "#api/client.ts";
import { ButtonLink } from "#ui/link.tsx";
import { actionsColumn, type Column, Table } from "#ui/table.tsx";
import { describeTerms } from "./sharing-tab.tsx";

export type Offer = RouterOutputs["shares"]["incoming"][number];

const COLUMNS: Column<Offer>[] = [
  { title: "Configuration", cell: ({ name, latest }) => `${name} v${latest}` },
  { title: "From", cell: ({ teamName }) => teamName },
  { title: "Terms", from: "sm", cell: describeTerms },
  actionsColumn(({ id }) => (
    <ButtonLink variant="default" href={`/configurations/shared/${id}`}>
      Review
    </ButtonLink>
  )),
];

/** What other teams offer that this one has not accepted. */
export function Incoming(): ReactNode {
  const offers =
    useQuery(trpc.shares.incoming.queryOptions()).data?.filter(
      ({ accepted, latest }) => accepted?.version !== latest,
    ) ?? [];
  if (offers.length === 0) return null;
  return (
    <>
      <Title order={2} mt="xs">
        Offered by other teams
      </Title>
      <Table label="Offered by other teams" rows={offers} columns={COLUMNS} />
    </>
  );
}
