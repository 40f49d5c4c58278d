"use client";

import { Text } from "@mantine/core";
import { isFinished } from "@salt/api/model";
import { useQuery } from "@tanstack/react-query";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { describeError } from "#api/errors.ts";
import { RunStanding } from "#rollouts/run-standing.tsx";
import { Reconnecting } from "#shell/change-feed.tsx";
import { Located } from "#shell/located.tsx";
import { useRole } from "#shell/session.ts";
import { TextLink } from "#ui/link.tsx";
import { Page } from "#ui/page.tsx";
import { Notice } from "#ui/tone.tsx";
import { FailureNotice } from "./failure.tsx";
import { LogPane } from "./log/log-pane.tsx";
import { Phases } from "./phases.tsx";
import { RunActions } from "./run-actions.tsx";
import { RunFacts } from "./run-facts.tsx";
import { runQuery } from "./run-query.ts";
import { SourceDialog, SourceLink } from "./source.tsx";
import { StatesPane } from "./states/states-pane.tsx";
import { ModeTag, Status } from "./status.tsx";
import { type Run, type RunStream, useRunStream } from "./use-run-stream.ts";
import classes from "./runs.module.css";

function NextSteps({ run: { id, host, failure, lastGoodRunId } }: { run: Run }): ReactNode {
  const source = failure?.source;
  return (
    <>
      {source && (
        <SourceLink source={source}>
          Open {source.path ?? source.sls}
          {source.line && `, line ${source.line}`}
        </SourceLink>
      )}
      {failure?.hostKey && <TextLink href={`/hosts/${host.id}`}>Review the host&apos;s key</TextLink>}
      {lastGoodRunId && (
        <TextLink href={`/runs/compare?from=${lastGoodRunId}&to=${id}`}>Compare with the last good run</TextLink>
      )}
    </>
  );
}

function RunView({ loaded, stream }: { loaded: Run; stream: RunStream }): ReactNode {
  const { log, live, connecting, error } = stream;
  // The stream tells of the end only after the whole log, so it has the last word.
  const run = { ...loaded, ...live };
  const operates = useRole("operator");
  const { failure, lastGoodRunId } = run;
  return (
    <Page
      fill
      parent={{ label: "History", href: "/runs" }}
      title={run.host.name}
      badges={
        <>
          <ModeTag mode={run.mode} />
          <output aria-label="Status">
            <Status status={run.status} />
          </output>
        </>
      }
      actions={operates && <RunActions run={run} />}
    >
      {error !== undefined && (
        <Notice tone="bad" title="This page has stopped following the run">
          {describeError(error)}. Reload it to see where the run stands.
        </Notice>
      )}
      <RunStanding run={run} />
      {failure && (
        <FailureNotice failure={failure}>
          {operates && (failure.source ?? failure.hostKey ?? lastGoodRunId) && <NextSteps run={run} />}
        </FailureNotice>
      )}
      <div className="panel" style={{ flex: "none" }}>
        <RunFacts run={run} />
        <Phases run={run} />
      </div>
      <div className={classes.panes}>
        {!(operates && run.mode === "install") && <StatesPane run={run} />}
        {operates && <LogPane runId={run.id} log={log} finished={isFinished(run.status)} />}
      </div>
      {operates ? (
        <SourceDialog runId={run.id} />
      ) : (
        <Text c="dimmed">Logs, state ids and diffs can hold pillar, so only operators and admins see them.</Text>
      )}
      <Reconnecting active={connecting} />
    </Page>
  );
}

function FollowedRun({ id }: { id: string }): ReactNode {
  const stream = useRunStream(id);
  const query = useQuery(runQuery(id));
  return (
    <Located id={id} query={query}>
      {(run) => <RunView loaded={run} stream={stream} />}
    </Located>
  );
}

export function RunPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return <FollowedRun key={id} id={id} />;
}
