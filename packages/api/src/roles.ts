/** Each can do all that the one before it can. */
export const ROLES = ["viewer", "operator", "admin"] as const;
export type Role = (typeof ROLES)[number];

export function atLeast(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

/** Anything unknown in the database counts as the least. */
export function toRole(stored: unknown): Role {
  return ROLES.find((role) => role === stored) ?? "viewer";
}
