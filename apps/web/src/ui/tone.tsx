import { Stack, Text } from "@mantine/core";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

export type Tone = "good" | "bad" | "warn" | "info" | "quiet";

export function Tag({ tone = "quiet", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}

const ICONS: Record<Tone, LucideIcon> = {
  good: CircleCheck,
  bad: CircleAlert,
  warn: TriangleAlert,
  info: Info,
  quiet: Info,
};

export function Notice({ tone, title, children }: { tone: Tone; title?: ReactNode; children?: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={classes.notice} data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <Stack gap={6} flex={1} miw={0}>
        {title && <Text fw={600}>{title}</Text>}
        {children}
      </Stack>
    </div>
  );
}
