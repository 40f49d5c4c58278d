import { isDeepStrictEqual } from "node:util";
import { newId } from "@salt/db";
import { audit, type Login, sealedLogin } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";
import { checkLogin } from "../credentials/login.ts";

/** Gives each distinct login one credential, and finds that one again on a later import. */
export function importedCredentials(ctx: TeamContext, forNoLogin?: string): (login: Login) => Promise<string> {
  const { db, vault, teamId, actor } = ctx;
  const ids = new Map<string, Promise<string>>();

  const store = async (parts: Login, mark: string): Promise<string> => {
    const isEmpty = Object.keys(parts).length === 0;
    const { login, summary } = isEmpty ? { login: {}, summary: { parts: [], key: null } } : await checkLogin(parts);
    // An admin may have changed the one that has the name, which must then be left alone.
    for (let attempt = 1; ; attempt++) {
      const name = `${isEmpty ? "No login yet" : "Imported"} ${mark.slice(0, 8)}${attempt > 1 ? ` (${attempt})` : ""}`;
      const stored = await db.credential.findUnique({ where: { teamId_name: { teamId, name } } });
      if (stored && isDeepStrictEqual(sealedLogin.open(vault, stored.id, stored.sealedLogin), login)) return stored.id;
      if (stored) continue;
      const id = newId();
      await db.$transaction(async (tx) => {
        await tx.credential.create({
          data: { id, teamId, name, summary, sealedLogin: sealedLogin.seal(vault, id, login) },
        });
        await audit(tx, actor, "credential.created", { id, name }, { parts: summary.parts });
      });
      return id;
    }
  };

  return (given) => {
    const parts: Login = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    if (forNoLogin && Object.keys(parts).length === 0) return Promise.resolve(forNoLogin);
    // Whoever fills in an empty credential gives it to all of its hosts, so those of two people are kept apart.
    const mark = vault.hash(
      "imported login",
      JSON.stringify([teamId, Object.keys(parts).length === 0 ? actor.id : parts]),
    );
    const id = ids.get(mark) ?? store(parts, mark);
    ids.set(mark, id);
    return id;
  };
}
