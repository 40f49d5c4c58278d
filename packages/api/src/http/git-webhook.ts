import { createHmac } from "node:crypto";
import { requestSync } from "@salt/runner";
import type { App } from "../app.ts";
import { isSameSecret } from "../auth/links.ts";
import { Refusal } from "../errors.ts";
import { id as idField } from "../fields.ts";
import { webhookSecretOf } from "../routers/git/fields.ts";

/** Takes GitHub's and Gitea's signature, or GitLab's token. The payload is never read: a worker fetches the source's own ref. */
export async function receiveGitWebhook(
  { db, boss, vault }: App,
  id: string,
  { headers, body }: Request,
): Promise<Response> {
  const source = idField.safeParse(id).success ? await db.gitSource.findUnique({ where: { id } }) : null;
  const secret = webhookSecretOf(vault, source ?? { id, secretCount: 0 });
  const signature = createHmac("sha256", secret);
  for await (const bytes of body ?? []) signature.update(bytes);
  const isSigned =
    isSameSecret(headers.get("x-hub-signature-256") ?? "", `sha256=${signature.digest("hex")}`) ||
    isSameSecret(headers.get("x-gitlab-token") ?? "", secret);
  if (!isSigned || !source) {
    throw new Refusal("UNAUTHORIZED", "The signature does not match this source's webhook secret");
  }
  await requestSync(boss, id);
  return Response.json({ status: "queued" }, { status: 202 });
}
