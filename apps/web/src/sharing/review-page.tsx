"use client";

import { Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { RouterOutputs } from "@salt/api";
import { useQuery } from "@tanstack/react-query";
import { useParams, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api, trpc } from "#api/client.ts";
import { Comparison } from "#configurations/comparison.tsx";
import { Facts } from "#ui/facts.tsx";
import { Form } from "#ui/form.tsx";
import { Loaded } from "#ui/loaded.tsx";
import { Page } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import type { Offer } from "./incoming.tsx";
import { describeTerms } from "./sharing-tab.tsx";

function Review({ offer, preview }: { offer: Offer; preview: RouterOutputs["shares"]["preview"] }): ReactNode {
  const { id, accepted, teamName } = offer;
  const version = preview.version.number;
  const router = useRouter();
  const form = useForm({ initialValues: { name: offer.name } });
  const accept = async (): Promise<void> => {
    const configuration = await api.shares.accept.mutate({ id, version, name: form.values.name });
    router.push(`/configurations/${configuration.id}`);
  };
  return (
    <Page title={`${offer.name}, from ${teamName}`} parent={{ label: "Configurations", href: "/configurations" }}>
      <Notice tone="warn" title="Read this before you accept it">
        States run as root, so whoever wrote these can do anything on the hosts that you run them on.
      </Notice>
      <div className="panel">
        <Facts
          facts={{
            Offered: `Version ${version}, by ${preview.version.authorName}`,
            "You have": accepted?.version && `Version ${accepted.version}`,
            Terms: describeTerms(offer),
            Note: preview.version.note,
            "Kept back": preview.withheld.join(", "),
          }}
        />
      </div>
      {offer.description && <Text>{offer.description}</Text>}
      <Comparison
        id={`${id} ${accepted?.version} ${version}`}
        changes={preview}
        loadDiff={(file) => api.shares.fileDiff.query({ id, version, ...file })}
      />
      <Form
        form={form}
        submit={offer.mode === "use" ? `Accept version ${version}` : `Copy version ${version}`}
        onSubmit={accept}
      >
        {!accepted && <TextInput label="Name in this team" maw={400} required {...form.getInputProps("name")} />}
      </Form>
    </Page>
  );
}

export function ReviewPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const offers = useQuery(trpc.shares.incoming.queryOptions());
  // It must not change under the reader, who would then accept a version that they have not read.
  const preview = useQuery(trpc.shares.preview.queryOptions({ id }, { staleTime: "static", gcTime: 0 }));
  const offer = offers.data?.find((candidate) => candidate.id === id);
  return (
    <Loaded query={preview}>
      {(data) => <Loaded query={offers}>{() => offer && <Review offer={offer} preview={data} />}</Loaded>}
    </Loaded>
  );
}
