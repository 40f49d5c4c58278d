"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Page } from "#ui/page.tsx";
import { HostForm } from "./host-form.tsx";

export function NewHost(): ReactNode {
  const router = useRouter();
  return (
    <Page title="New host" parent={{ label: "Hosts", href: "/hosts" }}>
      <HostForm onSave={async (host) => router.push(`/hosts/${(await api.hosts.create.mutate(host)).id}`)} />
    </Page>
  );
}
