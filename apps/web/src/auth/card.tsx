import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Logo } from "#ui/logo.tsx";

interface CardProps {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages that stand outside the console. */
export function Card({ title, description, children }: CardProps): ReactNode {
  return (
    <Stack component="main" maw={380} mx="auto" px="md" pt="12vh" pb="xl">
      <title>{`${title} · Salt Console`}</title>
      <Logo size={36} />
      <Stack gap={4}>
        <Title order={1} fz={20}>
          {title}
        </Title>
        {description && <Text c="dimmed">{description}</Text>}
      </Stack>
      {children}
    </Stack>
  );
}
