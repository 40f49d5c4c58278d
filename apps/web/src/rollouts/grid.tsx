import { Text } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type CSSProperties, memo, type MouseEvent, type ReactNode } from "react";
import { Mark, STATUS_LOOKS } from "#runs/status.tsx";
import { formatNumber } from "#ui/format.ts";
import { Link } from "#ui/link.tsx";
import { rowsOf } from "./plan.ts";
import type { Rollout } from "./status.tsx";
import classes from "./rollouts.module.css";

type Run = Rollout["runs"][number];

/** Beyond this, hosts are squares without names, until a filter narrows them down. */
const MAX_NAMED = 200;

const NamedCell = memo(function NamedCell({ run }: { run: Run }): ReactNode {
  const look = STATUS_LOOKS[run.status];
  return (
    <Link href={`/runs/${run.id}`} className={classes.cell} data-tone={look.tone} title={run.hostName}>
      <Mark look={look} iconOnly /> <span className="truncate">{run.hostName}</span>
    </Link>
  );
});

/** Ten thousand of Next's links would be slow to draw, so these are plain, and out of the way of the Tab key. */
const Square = memo(function Square({ run, onOpen }: { run: Run; onOpen: (href: string) => void }): ReactNode {
  const { label, tone } = STATUS_LOOKS[run.status];
  const [href, name] = [`/runs/${run.id}`, `${run.hostName}: ${label}`];
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(href);
  };
  return (
    <a
      href={href}
      tabIndex={-1}
      data-tone={run.status === "awaiting_approval" ? "quiet" : tone}
      title={name}
      aria-label={name}
      onClick={open}
    />
  );
});

export function Grid({ rollout, shown }: { rollout: Rollout; shown: ReadonlySet<Run> }): ReactNode {
  // oxlint-disable-next-line typescript/unbound-method -- the router's functions use no `this`
  const { push } = useRouter();
  const batches = [...Map.groupBy(rollout.runs, (run) => run.batch)].toSorted(([a], [b]) => a - b);
  const rows = rowsOf(
    batches.map(([, runs]) => runs),
    rollout.strategy.canary > 0,
  );
  const named = shown.size <= MAX_NAMED;
  const longestName = Math.max(8, ...rollout.runs.map(({ hostName }) => hostName.length));
  return (
    <>
      <ol
        className={classes.batches}
        aria-label="Batches"
        style={{ "--name-length": Math.min(longestName, 32) } as CSSProperties}
      >
        {rows.map(({ name, items }) => {
          const runs = items.filter((run) => shown.has(run));
          return (
            runs.length > 0 && (
              <li key={name} aria-label={name}>
                <Text c="dimmed">{name}</Text>
                <div className={named ? classes.cells : classes.squares}>
                  {runs.map((run) =>
                    named ? <NamedCell key={run.id} run={run} /> : <Square key={run.id} run={run} onOpen={push} />,
                  )}
                </div>
              </li>
            )
          );
        })}
      </ol>
      {!named && (
        <Text size="xs" c="dimmed" px={12} pb={10}>
          Each square is a host. Names appear when a search or a filter leaves {formatNumber(MAX_NAMED)} or fewer.
        </Text>
      )}
    </>
  );
}
