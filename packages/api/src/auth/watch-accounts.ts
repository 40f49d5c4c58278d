import type { Database } from "@salt/db";
import { auditAccount } from "@salt/runner";
import type { BetterAuthPlugin } from "better-auth";
import { APIError, createAuthMiddleware, isAPIError } from "better-auth/api";
import * as z from "zod";
import { email, name } from "../fields.ts";
import { ADDRESS_HEADER } from "./client-address.ts";
import { forgetSignInAttempts, mayAttemptSignIn, SIGN_IN_LIMIT } from "./sign-in-limit.ts";

const SIGN_INS: Record<string, string> = {
  "/sign-in/email": "password",
  "/callback/:id": "oidc",
  "/magic-link/verify": "link",
  "/two-factor/verify-totp": "totp",
  "/two-factor/verify-backup-code": "backup code",
};

const CHANGES: Record<string, `account.${string}`> = {
  "/change-password": "account.password_changed",
  "/update-user": "account.renamed",
  "/revoke-other-sessions": "account.sessions_revoked",
  "/two-factor/disable": "account.totp_disabled",
  "/two-factor/generate-backup-codes": "account.backup_codes_made",
};

const emailIn = (body: unknown): string | undefined => z.object({ email }).safeParse(body).data?.email;

/** Limits and records sign-ins. It goes after the two-factor plugin, which takes back a session that still needs a code. */
export function watchAccounts(database: Database): BetterAuthPlugin {
  const { db } = database;

  const before = createAuthMiddleware(async ({ path, body }) => {
    if (path === "/update-user" && !z.strictObject({ name }).safeParse(body).success) {
      throw new APIError("BAD_REQUEST", { message: "A name is one line of at most 200 characters" });
    }
    const claimed = path === "/sign-in/email" && emailIn(body);
    if (claimed && !(await mayAttemptSignIn(database, claimed))) {
      const message = `Too many attempts for this account. Try again in ${SIGN_IN_LIMIT.seconds / 60} minutes`;
      throw new APIError("TOO_MANY_REQUESTS", { message });
    }
  });

  const after = createAuthMiddleware(async ({ path, body, headers, context }) => {
    const address = headers?.get(ADDRESS_HEADER) ?? undefined;
    const failed = isAPIError(context.returned) && context.returned.statusCode >= 400;
    const claimed = path === "/sign-in/email" && emailIn(body);
    if (claimed && !failed) await forgetSignInAttempts(database, claimed);
    if (failed) {
      const user = claimed && (await db.user.findUnique({ where: { email: claimed } }));
      if (user) await auditAccount(db, user, "account.sign_in_failed", address);
      return;
    }
    const [signedIn, change] = [context.newSession?.user, CHANGES[path]];
    if (change && context.session) await auditAccount(db, context.session.user, change, address);
    else if (signedIn && path === "/two-factor/verify-totp" && context.session?.user.twoFactorEnabled === false) {
      await auditAccount(db, signedIn, "account.totp_enabled", address);
    } else if (signedIn && SIGN_INS[path]) {
      await auditAccount(db, signedIn, "account.signed_in", address, { with: SIGN_INS[path] });
    }
  });

  const always = (): boolean => true;
  return {
    id: "watch-accounts",
    hooks: { before: [{ matcher: always, handler: before }], after: [{ matcher: always, handler: after }] },
  };
}
