import { packBundle } from "@salt/core";
import { audit } from "@salt/runner";
import * as z from "zod";
import { exportFolder } from "../content/export-folder.ts";
import { ownVersion } from "../content/versions.ts";
import { byId } from "../fields.ts";
import type { TeamContext } from "../trpc.ts";
import { attachment, fileNameFrom } from "./attachment.ts";

export const exportQuery = byId.extend({ pillar: z.stringbool().default(false) });

export async function exportVersion(ctx: TeamContext, parameters: unknown): Promise<Response> {
  const { id, pillar } = exportQuery.parse(parameters);
  const version = await ownVersion(ctx, id);
  const name = version.configuration?.name;
  const folder = fileNameFrom(`${name ?? "configuration"}-v${version.number}`).slice(0, 200);
  const bundle = await exportFolder(ctx, version.content, folder, pillar);
  await audit(
    ctx.db,
    ctx.actor,
    "configuration.exported",
    { id: version.configurationId ?? id, name },
    { version: version.number, pillar },
  );
  return attachment(`${folder}.tar.gz`, "application/gzip", packBundle(bundle));
}
