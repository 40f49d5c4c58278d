import { type Database, newId } from "@salt/db";

export const SIGN_IN_LIMIT = { attempts: 10, seconds: 15 * 60 };

/** Hashed, since people type passwords into the wrong field. */
const keyOf = ({ vault }: Database, email: string): string => `account:${vault.hash("sign-in", email.toLowerCase())}`;

/**
 * better-auth limits each address. This limits each account, whether or not it exists,
 * and counts before the password is checked so that guesses sent at once all count.
 */
export async function mayAttemptSignIn(database: Database, email: string): Promise<boolean> {
  const now = Date.now();
  const since = now - SIGN_IN_LIMIT.seconds * 1000;
  const counted = await database.db.$executeRaw`
    INSERT INTO "RateLimit" AS seen (id, key, count, "lastRequest") VALUES (${newId()}, ${keyOf(database, email)}, 1, ${now})
    ON CONFLICT (key) DO UPDATE
      SET count = CASE WHEN seen."lastRequest" < ${since} THEN 1 ELSE seen.count + 1 END, "lastRequest" = ${now}
      WHERE seen.count < ${SIGN_IN_LIMIT.attempts} OR seen."lastRequest" < ${since}`;
  return counted > 0;
}

export async function forgetSignInAttempts(database: Database, email: string): Promise<void> {
  await database.db.rateLimit.deleteMany({ where: { key: keyOf(database, email) } });
}
