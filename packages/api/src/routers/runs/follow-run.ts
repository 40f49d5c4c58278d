import { isFinished, readChunks, runSubject, seqOfLine, shareRead, sliceLines } from "@salt/runner";
import { tracked } from "@trpc/server";
import * as z from "zod";
import { byId } from "../../fields.ts";
import { atLeast } from "../../roles.ts";
import { viewerProcedure } from "../../trpc.ts";
import { watchAccess } from "../../watch-access.ts";
import { ownRun } from "./own-run.ts";
import { type RunState, runState } from "./summary.ts";

export type FollowEvent =
  /** `line` is the line, counted from 0, in which the text starts. */
  { type: "output"; seq: number; line: number; text: string } | { type: "run"; run: RunState } | { type: "end" };

const request = byId.extend({
  /** Starts this many lines before the end, and not at the beginning. */
  tailLines: z.int32().min(0).optional(),
  /** Set by the client when it reconnects. */
  lastEventId: z
    .string()
    .regex(/^\d{1,9}:\d{1,9}$/)
    .nullish(),
});

/** Replays what is stored and then follows, so a finished run and a live one take the same path. Viewers get no output. */
export const followRun = viewerProcedure.input(request).subscription(async function* ({ ctx, input, signal }) {
  const { db, actor } = ctx;
  const checkAccess = watchAccess(ctx);
  let [seq, firstLine = 0] = input.lastEventId?.split(":").map(Number) ?? [];
  let lastSent = "";
  const send = (event: FollowEvent): ReturnType<typeof tracked<FollowEvent>> => tracked(`${seq}:${firstLine}`, event);

  for await (const _ of ctx.signals.watch([runSubject(input.id)], signal)) {
    await checkAccess();
    // The run is read before its log: once it has ended, the log that is read after it is whole.
    const run = runState(actor, await shareRead(`run ${ctx.teamId} ${input.id}`, () => ownRun(ctx, input.id)));
    if (seq === undefined) {
      firstLine = Math.max(0, run.lineCount - (input.tailLines ?? Infinity));
      seq = await seqOfLine(db, run.id, firstLine);
    }
    for await (const chunk of atLeast(actor.role, "operator") ? readChunks(db, run.id, seq) : []) {
      await checkAccess();
      seq = chunk.seq + 1;
      const part = sliceLines(chunk, firstLine);
      if (part.text) yield send({ type: "output", ...part });
    }
    const text = JSON.stringify(run);
    if (text !== lastSent) yield send({ type: "run", run });
    lastSent = text;
    if (isFinished(run.status)) return yield send({ type: "end" });
  }
});
