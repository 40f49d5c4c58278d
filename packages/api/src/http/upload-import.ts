import { InvalidInputError } from "@salt/core";
import { audit } from "@salt/runner";
import * as z from "zod";
import { line } from "../fields.ts";
import { storeUpload } from "../routers/imports/uploads.ts";
import type { TeamContext } from "../trpc.ts";

const query = z.object({ name: line(200).default("upload") });

export async function uploadImport(ctx: TeamContext, parameters: unknown, request: Request): Promise<Response> {
  const { name } = query.parse(parameters);
  if (!request.body) throw new InvalidInputError("Send a zip, tar or tar.gz file as the request's body");
  const id = await storeUpload(ctx, request.body);
  await audit(ctx.db, ctx.actor, "bundle.uploaded_for_import", { id, name });
  return Response.json({ upload: id });
}
