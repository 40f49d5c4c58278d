import { defaultKeyHasher } from "@better-auth/api-key";
import type { AuditActor } from "@salt/runner";
import * as z from "zod";
import type { App } from "../app.ts";
import { Refusal } from "../errors.ts";
import { authId, role } from "../fields.ts";
import { atLeast, type Role, toRole } from "../roles.ts";
import { ADDRESS_HEADER } from "./client-address.ts";

export const TEAM_HEADER = "x-team-id";

export interface Team {
  id: string;
  name: string;
  role: Role;
}

export interface Identity {
  user: { id: string; name: string; email: string; twoFactorEnabled: boolean };
  teams: Team[];
  /** The team that the request acts in. */
  team?: Team;
  /** The name of the API token. Without one, it is a browser's session. */
  token?: string;
}

export interface Actor extends AuditActor {
  id: string;
  role: Role;
}

export const tokenGrant = z.object({ teamId: authId, role });

async function memberships({ db }: App, userId: string): Promise<Omit<Identity, "team"> | undefined> {
  const rows = await db.$queryRaw<(Identity["user"] & { teamId: string | null; teamName: string; role: string })[]>`
    SELECT u.id, u.name, u.email, coalesce(u."twoFactorEnabled", false) AS "twoFactorEnabled",
      team.id AS "teamId", team.name AS "teamName", member.role
    FROM "User" u LEFT JOIN "Member" member ON member."userId" = u.id
    LEFT JOIN "Organization" team ON team.id = member."organizationId"
    WHERE u.id = ${userId} ORDER BY member."createdAt"`;
  if (!rows[0]) return undefined;
  const { id, name, email, twoFactorEnabled } = rows[0];
  return {
    user: { id, name, email, twoFactorEnabled },
    teams: rows.flatMap((row) => (row.teamId ? { id: row.teamId, name: row.teamName, role: toRole(row.role) } : [])),
  };
}

/** A token never has more than its owner has today. */
async function identifyToken(app: App, token: string): Promise<Identity | undefined> {
  const { key } = await app.auth.api.verifyApiKey({ body: { key: token } });
  // better-auth calls a token invalid when the database fails, and a client would give up on it for good.
  if (
    !key &&
    (await app.db.apikey.count({ where: { key: await defaultKeyHasher(token), expiresAt: { gt: new Date() } } })) > 0
  ) {
    throw new Error("An API token could not be checked");
  }
  const grant = tokenGrant.safeParse(key?.metadata).data;
  const person = key && (await memberships(app, key.referenceId));
  const own = person?.teams.find(({ id }) => id === grant?.teamId);
  if (!key || !person || !grant || !own) return undefined;
  const team = atLeast(own.role, grant.role) ? { ...own, role: grant.role } : own;
  return { user: person.user, teams: [team], team, token: key.name ?? "token" };
}

export async function identify(app: App, headers: Headers): Promise<Identity | undefined> {
  const token = /^Bearer (\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (token) return identifyToken(app, token);
  const session = (await app.auth.api.getSession({ headers }))?.session;
  const person = session && (await memberships(app, session.userId));
  if (!person) return undefined;
  const withId = (id: unknown): Team | undefined => person.teams.find((team) => team.id === id);
  const asked = headers.get(TEAM_HEADER);
  return { ...person, team: asked ? withId(asked) : (withId(session.activeOrganizationId) ?? person.teams[0]) };
}

export function signedIn(identity: Identity | undefined): Identity {
  if (!identity) throw new Refusal("UNAUTHORIZED", "Sign in, or send an API token that is still valid");
  return identity;
}

export function requireRole(actor: { role: Role }, needed: Role, toDo = "do this"): void {
  if (!atLeast(actor.role, needed)) {
    throw new Refusal("FORBIDDEN", `Only ${needed === "admin" ? "admins" : "operators and admins"} can ${toDo}`);
  }
}

/** The gate in front of every procedure, stream and download of a team. */
export function actAs(identity: Identity | undefined, needed: Role, headers: Headers): Actor {
  const { user, team, token } = signedIn(identity);
  if (!team) throw new Refusal("FORBIDDEN", "You are not in this team. Ask one of its admins for an invitation");
  requireRole(team, needed);
  const address = headers.get(ADDRESS_HEADER) ?? undefined;
  return { id: user.id, name: user.name, teamId: team.id, role: team.role, token, address };
}
