import { MAX_SEARCH_CHARACTERS, searchLog } from "@salt/runner";
import * as z from "zod";
import { byId, line } from "../../fields.ts";
import { operatorProcedure } from "../../trpc.ts";
import { ownRun } from "./own-run.ts";

const LIMIT = 1000;

/** The numbers, from 0, of the lines that hold the text. `nextFrom` continues the search. */
export const searchLines = operatorProcedure
  .input(byId.extend({ text: line(MAX_SEARCH_CHARACTERS).min(1, "is required"), from: z.int32().min(0).default(0) }))
  .query(async ({ ctx, input }) => {
    const lines = await searchLog(ctx.db, (await ownRun(ctx, input.id)).id, { ...input, limit: LIMIT + 1 });
    return { lines: lines.slice(0, LIMIT), nextFrom: lines[LIMIT] ?? null };
  });
