import { MIN_PASSWORD_LENGTH } from "@salt/api/model";
import { twoFactorClient } from "better-auth/client/plugins";
import { createAuthClient } from "better-auth/react";
import { queryClient, sessionQuery } from "#api/client.ts";
import { UNREACHABLE } from "#api/errors.ts";

export const auth = createAuthClient({ plugins: [twoFactorClient()] });

export const PASSWORD_RULE = `At least ${MIN_PASSWORD_LENGTH} characters.`;

interface Reply {
  data: unknown;
  error: { message?: string } | null;
}

/** better-auth returns its errors, and forms expect them thrown. */
export async function dataOf<R extends Reply>(request: Promise<R>): Promise<NonNullable<R["data"]>> {
  const reply = await request.catch((cause: unknown) => {
    throw new Error(UNREACHABLE, { cause });
  });
  if (reply.error) throw new Error(reply.error.message ?? UNREACHABLE);
  return reply.data as NonNullable<R["data"]>;
}

export async function reloadSession(): Promise<void> {
  await queryClient.fetchQuery(sessionQuery);
}

/** Loads the page anew, so that nothing of the session stays in memory. */
export async function signOut(destination = "/sign-in"): Promise<void> {
  await dataOf(auth.signOut());
  location.assign(destination);
}
