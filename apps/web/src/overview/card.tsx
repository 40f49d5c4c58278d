import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { type Look, Mark } from "#runs/status.tsx";
import { formatNumber } from "#ui/format.ts";
import { TextLink } from "#ui/link.tsx";
import classes from "./overview.module.css";

const SHOWN = 5;

interface CardProps {
  title: string;
  look: Look;
  count: number;
  /** Where all of them are listed. */
  href: string;
  /** Stands beside the count. */
  note?: ReactNode;
  empty: ReactNode;
  rows: { id: string; main: ReactNode; aside: ReactNode }[];
}

export function Card({ title, look, count, href, note, empty, rows }: CardProps): ReactNode {
  return (
    <section className="panel" aria-label={title}>
      <div className="toolbar">
        <Title order={2}>{title}</Title>
        <Mark look={{ ...look, label: formatNumber(count), tone: count > 0 ? look.tone : "quiet" }} />
        <Text c="dimmed" flex={1}>
          {note}
        </Text>
        {rows.length > 0 && <TextLink href={href}>See all</TextLink>}
      </div>
      {rows.length === 0 ? (
        <Text c="dimmed" px={10} py="sm">
          {empty}
        </Text>
      ) : (
        <ul className={classes.rows}>
          {rows.slice(0, SHOWN).map(({ id, main, aside }) => (
            <li key={id}>
              <div>{main}</div>
              {aside}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
