import type { AppRouter } from "@salt/api";
import type { Role } from "@salt/api/model";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import type { RunningConsole } from "./console.ts";

export const PASSWORD = "a long test password";

/** Someone who is signed in, for setting a scene without the browser. */
export interface Account {
  email: string;
  url: string;
  cookies: { name: string; value: string; url: string }[];
  headers: Record<string, string>;
  api: TRPCClient<AppRouter>;
}

function connect(url: string, headers: Record<string, string> = { origin: url }): TRPCClient<AppRouter> {
  return createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${url}/api/trpc`, headers, methodOverride: "POST" })],
  });
}

let addresses = 0;

/** Sign-ins are limited by address, so each person comes from their own, through a proxy on loopback. */
export const TRUST_LOOPBACK = { SALT_CONSOLE_TRUSTED_PROXIES: "127.0.0.1" };
export function ownAddress(): Record<string, string> {
  return { "x-forwarded-for": `192.0.2.${(addresses++ % 250) + 1}` };
}

export async function signIn(url: string, email: string): Promise<Account> {
  const response = await fetch(`${url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { origin: url, "content-type": "application/json", ...ownAddress() },
    body: JSON.stringify({ email, password: PASSWORD }),
  });
  if (!response.ok) throw new Error(`${email} could not sign in: ${await response.text()}`);
  const cookies = response.headers.getSetCookie().map((cookie) => {
    const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
    return { name, value, url };
  });
  const headers = { origin: url, cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") };
  return { email, url, cookies, headers, api: connect(url, headers) };
}

export async function setUp({ url, link }: RunningConsole): Promise<Account> {
  const email = "admin@example.com";
  const token = new URL(link).searchParams.get("token") ?? "";
  await connect(url).account.setup.mutate({ token, email, name: "Admin", password: PASSWORD, teamName: "Operations" });
  return signIn(url, email);
}

/** Makes an account in the inviter's current team, named after its role. */
export async function invite({ api, url }: Account, role: Role, email: string): Promise<Account> {
  const token = new URL((await api.invitations.create.mutate({ email, role })).url).searchParams.get("token") ?? "";
  await connect(url).invitations.register.mutate({
    token,
    name: role.charAt(0).toUpperCase() + role.slice(1),
    password: PASSWORD,
  });
  const account = await signIn(url, email);
  await account.api.invitations.accept.mutate({ token });
  return account;
}
