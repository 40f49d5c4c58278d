"use client";

import type { ReactNode } from "react";
import { Card } from "#auth/card.tsx";
import { ButtonLink } from "#ui/link.tsx";

export default function NotFound(): ReactNode {
  return (
    <Card title="There is no such page" description="Check the address, or start from the hosts.">
      <ButtonLink href="/hosts">Open the console</ButtonLink>
    </Card>
  );
}
