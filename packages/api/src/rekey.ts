import { type Rekeying, reseal } from "@salt/db";
import { SEALED_CELLS } from "@salt/runner";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { authSecretOf } from "./auth/create-auth.ts";

async function rekeySecondFactors({ client, from, to }: Rekeying): Promise<void> {
  const again = async (data: string): Promise<string> =>
    symmetricEncrypt({ key: authSecretOf(to), data: await symmetricDecrypt({ key: authSecretOf(from), data }) });
  const { rows } = await client.query<Record<"id" | "secret" | "backupCodes", string>>(`SELECT * FROM "TwoFactor"`);
  for (const { id, secret, backupCodes } of rows) {
    const values = [id, await again(secret), await again(backupCodes)];
    await client.query(`UPDATE "TwoFactor" SET secret = $2, "backupCodes" = $3 WHERE id = $1`, values);
  }
}

/** Puts all that lasts under the new key, and drops the rest: sessions, a provider's tokens, and unfinished imports. */
export async function rekey(rekeying: Rekeying): Promise<void> {
  await reseal(rekeying, SEALED_CELLS);
  await rekeySecondFactors(rekeying);
  await rekeying.client.query(`
    DELETE FROM "Session"; DELETE FROM "Verification"; DELETE FROM "UploadPart";
    UPDATE "Account" SET "accessToken" = NULL, "refreshToken" = NULL`);
}
