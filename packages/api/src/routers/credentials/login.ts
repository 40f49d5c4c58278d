import { checkPrivateKey, Secret } from "@salt/core";
import type { Login } from "@salt/runner";
import * as z from "zod";
import { about, invalid } from "../../errors.ts";
import { paragraph } from "../../fields.ts";

const part = paragraph(65_536).nullish();

/** Leaving a part out keeps it. Null or an empty text clears it. */
export const loginInput = z.object({
  password: part,
  privateKey: part,
  passphrase: part,
  certificate: part,
  sudoPassword: part,
});

export type LoginSummary = {
  /** The names of the parts that it has. */
  parts: (keyof Login)[];
  key: { type: string; fingerprint: string } | null;
};

export async function checkLogin(
  changes: z.output<typeof loginInput>,
  stored: Login = {},
): Promise<{ login: Login; summary: LoginSummary }> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const login: Login = Object.fromEntries(
    [...new Map([...Object.entries(stored), ...given])].filter(([, value]) => value),
  );
  const { password, privateKey, passphrase, certificate } = login;
  if (!password && !privateKey) throw invalid("privateKey", "is required, unless there is a password");
  if (certificate && !privateKey) throw invalid("certificate", "needs the private key that it was signed for");
  const key = privateKey
    ? await about("privateKey", () =>
        checkPrivateKey(new Secret(privateKey), passphrase ? new Secret(passphrase) : undefined),
      )
    : null;
  return { login, summary: { parts: Object.keys(login) as (keyof Login)[], key } };
}
