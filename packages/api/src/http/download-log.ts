import { withoutColour } from "@salt/core";
import { readChunks } from "@salt/runner";
import * as z from "zod";
import { byId } from "../fields.ts";
import { ownRun } from "../routers/runs/own-run.ts";
import type { TeamContext } from "../trpc.ts";
import { attachment } from "./attachment.ts";

export const logQuery = byId.extend({ color: z.stringbool().default(false) });

export async function downloadLog(ctx: TeamContext, parameters: unknown): Promise<Response> {
  const { id, color } = logQuery.parse(parameters);
  const run = await ownRun(ctx, id);
  const texts = async function* (): AsyncGenerator<string> {
    for await (const { text } of readChunks(ctx.db, run.id)) yield color ? text : withoutColour(text);
  };
  return attachment(`${run.hostName}-${run.id}.log`, "text/plain; charset=utf-8", texts());
}
