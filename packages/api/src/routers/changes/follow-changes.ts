import { setTimeout as sleep } from "node:timers/promises";
import { teamSubject, TOPICS } from "@salt/runner";
import { viewerProcedure } from "../../trpc.ts";
import { watchAccess } from "../../watch-access.ts";

/** Each message makes a page fetch its lists again, so a busy team must not send many. */
const PAUSE_MS = 500;

/** Names the lists that have changed. The first message names them all, since a reconnect may have missed some. */
export const followChanges = viewerProcedure.subscription(async function* ({ ctx, signal }) {
  const checkAccess = watchAccess(ctx);
  let isFirst = true;
  for await (const subjects of ctx.signals.watch(
    TOPICS.map((topic) => teamSubject(ctx.teamId, topic)),
    signal,
  )) {
    await checkAccess();
    const topics = TOPICS.filter((topic) => isFirst || subjects.includes(teamSubject(ctx.teamId, topic)));
    isFirst = false;
    if (topics.length === 0) continue;
    yield { topics };
    await sleep(PAUSE_MS);
  }
});
