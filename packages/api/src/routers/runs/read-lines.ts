import { journalOf, lineCountOf, readChunks, seqOfLine, sliceLines } from "@salt/runner";
import * as z from "zod";
import { byId } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun } from "./own-run.ts";

const MAX_CHARACTERS = 16 * 1024 ** 2;

/** Lines count from 0. `complete` is false when they hold more than one reply can: the download has them all. */
export const readLines = operatorProcedure
  .input(byId.extend({ from: z.int32().min(0), count: z.int().min(1).max(50_000) }))
  .query(async ({ ctx, input: { id, from, count } }) => {
    const lineCount = lineCountOf(journalOf(await ownRun(ctx, id)).log);
    let text = "";
    for await (const chunk of readChunks(ctx.db, id, await seqOfLine(ctx.db, id, from))) {
      if (chunk.line >= from + count) break;
      if (text.length > MAX_CHARACTERS) return { from, text, lineCount, complete: false };
      text += sliceLines(chunk, from, from + count).text;
    }
    return { from, text, lineCount, complete: true };
  });
