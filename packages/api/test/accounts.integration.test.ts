import { URI } from "otpauth";
import { beforeAll, describe, expect, test } from "vitest";
import { createLocalToken, resetAccount, setupLink } from "../src/index.ts";
import { Client } from "./client.ts";
import {
  addIdleHost,
  PASSWORD,
  type Person,
  refusedWith,
  startConsole,
  startEmptyConsole,
  type TestConsole,
  tokenIn,
} from "./console.ts";
import { type OidcProvider, startOidcProvider } from "./oidc-provider.ts";

let site: TestConsole, admin: Person, provider: OidcProvider;

beforeAll(async () => {
  site = await startConsole(async (url) => {
    provider = await startOidcProvider({ redirectUri: `${url}/api/auth/callback/oidc` });
    return { oidc: { ...provider, name: "Test provider" } };
  });
  admin = site.admin;
  return async () => {
    await site[Symbol.asyncDispose]();
    await provider[Symbol.asyncDispose]();
  };
});

const stranger = () => new Client(site.url);
const bearer = (token: string) => new Client(site.url, { authorization: `Bearer ${token}` });
const whoIs = async (client: Client) => (await client.api.account.me.query()).user?.email;
const actionsOn = async (targetId: string) =>
  (await admin.api.audit.list.query({ targetId })).items.map(({ action }) => action).toReversed();

test("the setup link makes one admin, once, also after a token was made on the machine", async () => {
  await using empty = await startEmptyConsole();
  const viaToken = new Client(empty.url, {
    authorization: `Bearer ${await createLocalToken(empty.app, { email: "Root@example.com", days: 1 })}`,
  });
  await addIdleHost(viaToken, { name: "made-by-token" });

  const { api } = new Client(empty.url);
  const form = { token: tokenIn(setupLink(empty.app)), name: "admin", password: PASSWORD, teamName: "Operations" };
  await expect(api.account.setup.mutate({ ...form, email: "a@example.com", token: "guess" })).rejects.toMatchObject(
    refusedWith("FORBIDDEN"),
  );
  const emails = ["a@example.com", "b@example.com"];
  const attempts = await Promise.allSettled(emails.map((email) => api.account.setup.mutate({ ...form, email })));
  const winners = emails.filter((_, index) => attempts[index]?.status === "fulfilled");
  expect(winners).toHaveLength(1);
  expect((await api.account.me.query()).setupNeeded).toBe(false);
  expect((await (await empty.signIn(winners[0]!)).api.hosts.list.query()).items).toMatchObject([
    { name: "made-by-token" },
  ]);
  await expect(createLocalToken(empty.app, { email: "nobody@example.com", days: 1 })).rejects.toThrow(
    "not in any team",
  );
});

describe("invitations", () => {
  test("work once, for their address alone", async () => {
    const { url } = await admin.api.invitations.create.mutate({ email: "invited@example.com", role: "operator" });
    const token = tokenIn(url);
    await expect(stranger().api.invitations.get.query({ token: `${token.split(".")[0]}.0` })).rejects.toMatchObject(
      refusedWith("NOT_FOUND"),
    );
    await expect((await site.addTeam()).api.invitations.accept.mutate({ token })).rejects.toMatchObject(
      refusedWith("FORBIDDEN"),
    );
    await stranger().api.invitations.register.mutate({ token, name: "invited", password: PASSWORD });
    const invited = await site.signIn("invited@example.com");
    await expect(invited.api.hosts.list.query()).rejects.toMatchObject(refusedWith("FORBIDDEN"));
    await invited.api.invitations.accept.mutate({ token });
    expect((await invited.api.account.me.query()).team).toMatchObject({ name: "Operations", role: "operator" });
    await expect(invited.api.invitations.accept.mutate({ token })).rejects.toMatchObject(refusedWith("NOT_FOUND"));
  });

  test("can't set the password of an account that exists", async () => {
    const { url } = await (await site.addTeam()).api.invitations.create.mutate({ email: admin.email, role: "viewer" });
    const takeover = stranger().api.invitations.register.mutate({
      token: tokenIn(url),
      name: "x",
      password: "another password",
    });
    await expect(takeover).rejects.toMatchObject(refusedWith("CONFLICT"));
  });

  test("end when they are withdrawn, or when their admin is one no more", async () => {
    const leaving = await site.invite(admin, "admin");
    const withdrawn = await admin.api.invitations.create.mutate({ email: "one@example.com", role: "viewer" });
    const orphaned = await leaving.api.invitations.create.mutate({ email: "two@example.com", role: "admin" });
    await admin.api.invitations.revoke.mutate(withdrawn);
    await admin.api.members.remove.mutate({ userId: leaving.userId });
    for (const { url } of [withdrawn, orphaned]) {
      await expect(stranger().api.invitations.get.query({ token: tokenIn(url) })).rejects.toMatchObject(
        refusedWith("NOT_FOUND"),
      );
    }
  });
});

test("a team keeps an admin when two demote each other at once", async () => {
  const one = await site.addTeam();
  const two = await site.invite(one, "admin");
  await Promise.allSettled([
    one.api.members.setRole.mutate({ userId: two.userId, role: "viewer" }),
    two.api.members.setRole.mutate({ userId: one.userId, role: "viewer" }),
  ]);
  expect((await one.api.members.list.query()).filter(({ role }) => role === "admin")).toHaveLength(1);
});

test("a token has its role, never more than its owner's, and ends when it should", async () => {
  const owner = await site.invite(admin, "operator");
  await expect(owner.api.tokens.create.mutate({ name: "up", role: "admin" })).rejects.toMatchObject(
    refusedWith("FORBIDDEN"),
  );
  const make = async (role: "viewer" | "operator") => {
    const { id, token } = await owner.api.tokens.create.mutate({ name: "ci", role, expiresInDays: 1 });
    return { id, api: bearer(token).api };
  };
  const [reader, writer, expired, revoked] = [
    await make("viewer"),
    await make("operator"),
    await make("operator"),
    await make("operator"),
  ];
  await reader.api.hosts.list.query();
  await expect(reader.api.credentials.list.query()).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  const { id: targetId } = await writer.api.credentials.create.mutate({ name: "by token", password: "x" });
  expect((await admin.api.audit.list.query({ targetId })).items).toMatchObject([
    { actorId: owner.userId, details: { viaToken: "ci" } },
  ]);

  await site.app.db.apikey.update({ where: { id: expired.id }, data: { expiresAt: new Date(Date.now() - 1000) } });
  await admin.api.tokens.revoke.mutate({ id: revoked.id });
  for (const { api } of [expired, revoked])
    await expect(api.hosts.list.query()).rejects.toMatchObject(refusedWith("UNAUTHORIZED"));
  await admin.api.members.setRole.mutate({ userId: owner.userId, role: "viewer" });
  await expect(writer.api.credentials.list.query()).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  await admin.api.members.remove.mutate({ userId: owner.userId });
  await expect(reader.api.hosts.list.query()).rejects.toMatchObject(refusedWith("UNAUTHORIZED"));
});

test("an open stream ends when its reader is removed", async () => {
  const viewer = await site.invite(admin, "viewer");
  const [opened, closed] = [Promise.withResolvers(), Promise.withResolvers()];
  viewer.api.changes.follow.subscribe(undefined, { onData: opened.resolve, onError: closed.resolve });
  await opened.promise;
  await admin.api.members.remove.mutate({ userId: viewer.userId });
  expect(await closed.promise).toMatchObject(refusedWith("FORBIDDEN"));
});

test("with TOTP a password is not enough, and a reset on the machine lets its owner back in", async () => {
  const person = await site.invite(admin, "admin");
  const totp = URI.parse((await person.auth("/two-factor/enable", { password: PASSWORD })).body.totpURI);
  expect((await person.auth("/two-factor/verify-totp", { code: totp.generate() })).status).toBe(200);

  const returning = await site.signIn(person.email);
  expect(await whoIs(returning)).toBeUndefined();
  expect((await returning.auth("/two-factor/verify-totp", { code: "abcdef" })).status).toBe(401);
  await returning.auth("/two-factor/verify-totp", { code: totp.generate({ timestamp: Date.now() + 30_000 }) });
  expect(await whoIs(returning)).toBe(person.email);

  const password = await resetAccount(site.app, person.email);
  expect(await whoIs(returning)).toBeUndefined();
  expect(await whoIs(await site.signIn(person.email, password))).toBe(person.email);
  expect(await actionsOn(person.userId)).toEqual([
    "account.created",
    "member.joined",
    "account.totp_enabled",
    "account.signed_in",
    "account.reset",
    "account.signed_in",
  ]);
});

describe("sign-in attempts", () => {
  test("are limited for each account, from whatever address, until it is reset", async () => {
    const { email, userId } = await site.invite(admin, "viewer");
    const guesses = await Promise.all(
      Array.from({ length: 14 }, () => stranger().auth("/sign-in/email", { email, password: "a wrong guess" })),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    await expect(site.signIn(email.toUpperCase())).rejects.toThrow("429");
    expect(await actionsOn(userId)).toContain("account.sign_in_failed");
    await site.signIn(email, await resetAccount(site.app, email));
  });

  test("are limited for each address, whatever it claims to forward for", async () => {
    const attempts = Array.from({ length: 25 }, (_, index) =>
      new Client(site.url, {
        "x-forwarded-for": `192.0.2.${index}, 203.0.113.9`,
        "x-salt-console-address": `192.0.2.${index}`,
      }).auth("/sign-in/email"),
    );
    expect((await Promise.all(attempts)).filter(({ status }) => status === 429)).toHaveLength(5);
  });
});

describe("OIDC", () => {
  /** Goes through the provider's pages as a browser would, and returns where the console sends it in the end. */
  async function throughProvider(client: Client, email: string, start = "/sign-in/social") {
    let url: string = (await client.auth(start, { provider: "oidc", callbackURL: "/hosts" })).body.url;
    while (url.startsWith(provider.issuer) || url.includes("/api/auth/")) {
      let response = await client.fetch(url, { headers: { "sec-fetch-site": "cross-site" } });
      const prompt = /name="prompt" value="(\w+)"/.exec(await response.text())?.[1];
      if (prompt)
        response = await client.fetch(url, {
          method: "POST",
          body: new URLSearchParams({ prompt, login: email, password: "any" }),
        });
      url = new URL(response.headers.get("location")!, url).href;
    }
    return url.replace(site.url, "");
  }

  test("lets in someone who is invited, and nobody else", async () => {
    const [client, email] = [stranger(), "federated@example.com"];
    expect(await throughProvider(stranger(), email)).toMatch(/^\/sign-in\?error=not_invited/);
    const { url } = await admin.api.invitations.create.mutate({ email, role: "viewer" });
    expect(await throughProvider(client, email)).toBe("/hosts");
    await client.api.invitations.accept.mutate({ token: tokenIn(url) });

    const later = stranger();
    await throughProvider(later, email);
    expect(await later.api.account.me.query()).toMatchObject({ user: { email }, team: { role: "viewer" } });
    expect((await admin.api.audit.list.query({ search: email, action: "account.signed_in" })).items).toMatchObject([
      { details: { with: "oidc" } },
    ]);
  });

  test("opens a password's account only after its owner has linked the two", async () => {
    const owner = await site.invite(admin, "operator");
    expect(await throughProvider(stranger(), owner.email)).toMatch(/^\/sign-in\?error=account_not_linked/);
    expect(await throughProvider(owner, owner.email, "/link-social")).toBe("/hosts");
    const later = stranger();
    await throughProvider(later, owner.email);
    expect(await whoIs(later)).toBe(owner.email);
  });
});

test("the audit log is filtered and exported, and a name stays text in a spreadsheet", async () => {
  await addIdleHost(admin, { name: '=HYPERLINK("x"), 100%' });
  expect(
    (await admin.api.audit.list.query({ action: "host", search: "100%", from: "2020-01-01" })).items,
  ).toMatchObject([{ action: "host.created", actorName: "admin", address: admin.headers["x-forwarded-for"] }]);
  const rows = (await (await admin.fetch("/api/audit.csv?action=host.created")).text()).trim().split("\n");
  expect(rows).toEqual([
    expect.stringContaining("createdAt,actorName"),
    expect.stringContaining(`,"'=HYPERLINK(""x""), 100%",`),
  ]);
});
