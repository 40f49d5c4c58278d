"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "#api/client.ts";
import { Page } from "#ui/page.tsx";
import { ScheduleForm } from "./schedule-form.tsx";

export function NewSchedule(): ReactNode {
  const router = useRouter();
  return (
    <Page title="New schedule" parent={{ label: "Schedules", href: "/schedules" }}>
      <ScheduleForm onSave={(input) => api.schedules.create.mutate(input).then(() => router.push("/schedules"))} />
    </Page>
  );
}
