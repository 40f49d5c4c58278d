import type { RouterInputs, RouterOutputs } from "@salt/api";

export type Channel = RouterOutputs["notifications"]["list"][number];
type Target = RouterInputs["notifications"]["create"]["target"];
type Email = Extract<Channel["target"], { kind: "email" }>;

export const KINDS: Record<Target["kind"], string> = { webhook: "Webhook", slack: "Slack", email: "Email" };

export const EVENTS: Record<Channel["events"][number], string> = {
  failure: "Failures",
  drift: "Drift",
  approval: "Waiting approvals",
};

/** Holds the fields of every kind, so that a change of kind loses nothing typed. */
export interface TargetDraft extends Required<Omit<Email, "kind" | "port">> {
  kind: Target["kind"];
  url: string;
  port: number | string;
  password: string;
}

export function draftOfTarget(target: Channel["target"] | undefined): TargetDraft {
  const blank: TargetDraft = {
    kind: "webhook",
    url: "",
    host: "",
    port: 587,
    security: "starttls",
    user: "",
    password: "",
    from: "",
    to: [],
  };
  return target?.kind === "email" ? { ...blank, ...target } : { ...blank, kind: target?.kind ?? blank.kind };
}

export function targetOf({ kind, url, port, user, password, ...email }: TargetDraft): Target {
  if (kind !== "email") return { kind, url: url.trim() };
  return { ...email, kind, port: Number(port), user: user || undefined, password: password || undefined };
}
