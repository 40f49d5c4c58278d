import type { RouterOutputs } from "@salt/api";
import { atLeast, type Role } from "@salt/api/model";
import { createContext, use } from "react";

type Me = RouterOutputs["account"]["me"];
export type Session = Me & { user: NonNullable<Me["user"]>; team: NonNullable<Me["team"]> };

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession was called outside the signed-in console");
  return session;
}

/** Decides only what is offered. The API decides what is allowed. */
export function useRole(needed: Role): boolean {
  return atLeast(useSession().team.role, needed);
}
