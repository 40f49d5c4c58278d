import { isDeepStrictEqual } from "node:util";
import { newId } from "@salt/db";
import { audit, type Login, sealedLogin } from "@salt/runner";
import type { TeamContext } from "../../trpc.ts";
import { checkLogin } from "../credentials/login.ts";

/** Gives each distinct login one credential, and finds that one again on a later import. */
export function importedCredentials(
  ctx: TeamContext,
  forNoLogin?: string,
): (login: Login, user: string) => Promise<string> {
  const { db, vault, teamId, actor } = ctx;
  const ids = new Map<string, Promise<string>>();

  const store = async (parts: Login, mark: string, user: string): Promise<string> => {
    const isEmpty = Object.keys(parts).length === 0;
    const { login, summary } = isEmpty ? { login: {}, summary: { parts: [], key: null } } : await checkLogin(parts);
    const suffix = `(${mark.slice(0, 8)})`;
    // An admin may have changed one that has the mark, which must then be left alone.
    const marked = await db.credential.findMany({ where: { teamId, name: { endsWith: suffix } } });
    const same = marked.find((one) => isDeepStrictEqual(sealedLogin.open(vault, one.id, one.sealedLogin), login));
    if (same) return same.id;
    const label = `${isEmpty ? "No login yet" : parts.privateKey ? "Key" : "Password"} for ${user.slice(0, 100)}`;
    let name = `${label} ${suffix}`;
    for (let count = 2; marked.some((one) => one.name === name); count++) name = `${label} ${count} ${suffix}`;
    const id = newId();
    await db.$transaction(async (tx) => {
      await tx.credential.create({
        data: { id, teamId, name, summary, sealedLogin: sealedLogin.seal(vault, id, login) },
      });
      await audit(tx, actor, "credential.created", { id, name }, { parts: summary.parts });
    });
    return id;
  };

  return (given, user) => {
    const parts: Login = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    if (forNoLogin && Object.keys(parts).length === 0) return Promise.resolve(forNoLogin);
    // Whoever fills in an empty credential gives it to all of its hosts, so those of two people are kept apart.
    const mark = vault.hash(
      "imported login",
      JSON.stringify([teamId, Object.keys(parts).length === 0 ? actor.id : parts]),
    );
    const id = ids.get(mark) ?? store(parts, mark, user);
    ids.set(mark, id);
    return id;
  };
}
