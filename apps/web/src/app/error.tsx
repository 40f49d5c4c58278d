"use client";

import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Card } from "#auth/card.tsx";
import { Snippet } from "#ui/copy.tsx";

export default function PageError({ error }: { error: Error }): ReactNode {
  return (
    <Card title="This page broke" description="No run is affected. If it happens again, report this message.">
      <Snippet label="Error">{error.message}</Snippet>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Card>
  );
}
