import type { RouterOutputs } from "@salt/api";

export type Host = RouterOutputs["hosts"]["get"];
export type HostSummary = RouterOutputs["hosts"]["list"]["items"][number];

export function loginOf({ user, address, port }: Pick<Host, "user" | "address" | "port">): string {
  if (port === 22) return `${user}@${address}`;
  return `${user}@${address.includes(":") ? `[${address}]` : address}:${port}`;
}
