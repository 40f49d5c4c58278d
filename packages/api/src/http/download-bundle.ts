import { packBundle } from "@salt/core";
import { byBundleId, ownBundle } from "../routers/bundles/summary.ts";
import type { TeamContext } from "../trpc.ts";
import { attachment } from "./attachment.ts";

export async function downloadBundle(ctx: TeamContext, parameters: unknown): Promise<Response> {
  const { id } = byBundleId.parse(parameters);
  return attachment(`bundle-${id.slice(0, 8)}.tar.gz`, "application/gzip", packBundle(await ownBundle(ctx, id)));
}
