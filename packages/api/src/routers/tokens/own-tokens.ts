import type { Prisma } from "@salt/db";
import { atLeast } from "../../roles.ts";
import type { TeamContext } from "../../trpc.ts";

/** better-auth keeps a token's metadata as JSON text, which only the console writes. */
export function tokensOfTeam(teamId: string): Prisma.ApikeyWhereInput {
  return { metadata: { contains: `"teamId":${JSON.stringify(teamId)}` } };
}

/** An admin manages all of the team's tokens, and anyone else their own. */
export function managedTokens({ teamId, actor }: TeamContext): Prisma.ApikeyWhereInput {
  return { ...tokensOfTeam(teamId), referenceId: atLeast(actor.role, "admin") ? undefined : actor.id };
}
