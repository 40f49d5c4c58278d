import { Group, Stack, Text, Title } from "@mantine/core";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { RowLink } from "./link.tsx";
import classes from "./ui.module.css";

interface PageProps {
  title: string;
  parent?: { label: string; href: string };
  /** Stands beside the title. */
  badges?: ReactNode;
  actions?: ReactNode;
  /** Takes the window's height on a wide screen, for panes that scroll by themselves. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, parent, badges, actions, fill, children }: PageProps): ReactNode {
  return (
    <div className={classes.page} data-fill={fill || undefined}>
      <title>{`${title} · Salt Console`}</title>
      <Group justify="space-between" gap="xs" mih={32}>
        <Group gap={8} miw={0}>
          {parent && (
            <Group gap={6} c="dimmed" fz="md">
              <RowLink href={parent.href}>{parent.label}</RowLink>
              <ChevronRight />
            </Group>
          )}
          <Title order={1} className="truncate">
            {title}
          </Title>
          {badges}
        </Group>
        {actions && <Group gap={8}>{actions}</Group>}
      </Group>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** A part of a form or of a settings page, with its explanation beside it. */
export function Section({ title, description, children }: SectionProps): ReactNode {
  return (
    <section className={classes.section} aria-label={title}>
      <Stack gap={4}>
        <Title order={2}>{title}</Title>
        {description && <Text c="dimmed">{description}</Text>}
      </Stack>
      <Stack gap="sm">{children}</Stack>
    </section>
  );
}
