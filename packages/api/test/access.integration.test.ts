import { buffer } from "node:stream/consumers";
import { bundleFromFiles, packBundle } from "@salt/core";
import { getUntypedClient } from "@trpc/client";
import type { AnyTRPCProcedure } from "@trpc/server";
import { beforeAll, describe, expect, test } from "vitest";
import { OPEN_AUTH_PATHS } from "../src/auth/create-auth.ts";
import { createRoutes } from "../src/http/routes.ts";
import { OPERATIONS } from "../src/rest/operations.ts";
import { atLeast, ROLES } from "../src/roles.ts";
import { appRouter } from "../src/routers/router.ts";
import { PROCEDURE_RULES, type Rule, TRANSFER_RULES } from "./access-rules.ts";
import { Client } from "./client.ts";
import { addConfiguration, addHost, addIdleHost, PASSWORD, refusedWith } from "./console.ts";
import { OURS, PILLAR, type Planted, plantTeam, SECRET } from "./planted.ts";

let team: Planted;

beforeAll(async () => {
  team = await plantTeam();
  return () => team[Symbol.asyncDispose]();
});

const procedures = appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>;
const rules: [string, Rule][] = Object.entries(PROCEDURE_RULES).flatMap(([router, group]) =>
  Object.entries(group).map(([name, rule]): [string, Rule] => [`${router}.${name}`, rule]),
);
const STATUS_CODES: Record<number, string> = { 200: "OK", 401: "UNAUTHORIZED", 403: "FORBIDDEN", 404: "NOT_FOUND" };

/** Gives "OK" or the code of the refusal. A stream counts by its first message. */
function callProcedure(client: Client, path: string, input: unknown): Promise<string> {
  const api = getUntypedClient(client.api);
  const { type } = procedures[path]!._def;
  const reply =
    type === "subscription"
      ? new Promise((resolve, onError) => {
          const stream = api.subscription(path, input, { onError, onData: () => resolve(stream.unsubscribe()) });
        })
      : api[type](path, input);
  return reply.then(
    () => "OK",
    (error) => error.data?.code ?? String(error),
  );
}

async function callTransfer(client: Client, route: string, path: unknown): Promise<string> {
  const upload = route.startsWith("POST") && {
    method: "POST",
    body: await buffer(packBundle(bundleFromFiles({ a: "" }))),
  };
  const response = await client.fetch(String(path), upload || {});
  await response.arrayBuffer();
  return STATUS_CODES[response.status] ?? String(response.status);
}

async function walk(rule: Rule, changes: boolean, call: (client: Client, input: unknown) => Promise<string>) {
  const { site, outsider } = team;
  const input = await rule.input(team);
  const stranger = new Client(site.url);
  const asStranger = await call(stranger, input);
  expect(stranger.heard).not.toContain(OURS);
  if (rule.needs === "nothing") return expect(asStranger).toMatch(/^(OK|FORBIDDEN|NOT_FOUND)$/);
  expect(asStranger).toBe("UNAUTHORIZED");
  expect(await call(new Client(site.url, { authorization: "Bearer sc_guess" }), input)).toBe("UNAUTHORIZED");

  expect(await call(outsider, rule.anyTeam ? await rule.input(team) : input)).toMatch(
    rule.anyTeam ? /^OK$/ : /^(NOT_FOUND|BAD_REQUEST|FORBIDDEN)$/,
  );
  if (rule.needs !== "account") {
    outsider.headers["x-team-id"] = site.teamId;
    const claimingOurTeam = await call(outsider, input);
    delete outsider.headers["x-team-id"];
    expect(claimingOurTeam).toBe("FORBIDDEN");
  }
  expect(outsider.heard).not.toContain(OURS);

  const least = rule.needs === "account" ? "viewer" : rule.needs;
  for (const role of ROLES.filter((lower) => !atLeast(lower, least)))
    expect(await call(team[role], input)).toBe("FORBIDDEN");
  if (rule.noTokens || rule.needs === "account") expect(await call(team.withToken, input)).toBe("FORBIDDEN");

  // That it works for the right person shows that the refusals above were about who asked.
  const recorded = () => site.app.db.auditEvent.count({ where: { actorId: team[least].userId } });
  const before = await recorded();
  expect(await call(team[least], input)).toBe("OK");
  if (changes && !rule.unaudited) expect(await recorded()).toBeGreaterThan(before);
  if (!changes) await call(team.admin, input);
  expect(team.viewer.heard).not.toContain(PILLAR);
}

describe("the walk", () => {
  test("has a rule for every procedure and route", () => {
    expect(rules.map(([path]) => path).toSorted()).toEqual(Object.keys(procedures).toSorted());
    const routes = new Set(createRoutes(team.site.app).routes.map(({ method, path }) => `${method} ${path}`));
    const shared = ["/api/trpc/*", ...OPEN_AUTH_PATHS.map((path) => `/api/auth${path}`)];
    const known = [
      "ALL /*",
      "GET /api/health",
      "GET /api/metrics",
      "POST /api/git/:id/webhook",
      ...shared.flatMap((path) => [`GET ${path}`, `POST ${path}`]),
    ];
    // REST only gives other names to procedures and transfers, which have their rules.
    const aliases = [
      ...OPERATIONS.map(({ method, path }) => `${method} /api/v1${path.replaceAll(/\{(\w+)\}/g, ":$1")}`),
      "GET /api/v1/openapi.json",
    ];
    const own = new Set([...routes.difference(new Set(aliases))].map((route) => route.replace("/api/v1/", "/api/")));
    expect(own).toEqual(new Set([...known, ...Object.keys(TRANSFER_RULES)]));
  });

  test.each(rules)("%s", (path, rule) =>
    walk(rule, procedures[path]?._def.type === "mutation", (client, input) => callProcedure(client, path, input)),
  );

  test.each(Object.entries(TRANSFER_RULES))("%s", (route, rule) =>
    walk(rule, route.startsWith("POST"), (client, input) => callTransfer(client, route, input)),
  );

  test("finds the rest of better-auth closed, sign-up included", async () => {
    const paths = Object.values(team.site.app.auth.api).flatMap(({ path }) => path ?? []);
    const closed = paths.filter((path) => !OPEN_AUTH_PATHS.some((open) => open === path));
    expect(closed).toEqual(
      expect.arrayContaining(["/sign-up/email", "/organization/invite-member", "/api-key/create"]),
    );
    for (const path of closed) expect([path, (await team.admin.auth(path)).status]).toEqual([path, 404]);
  });
});

test("a viewer sees how a run went, and can't search for what it printed", async () => {
  const { viewer, run } = team;
  expect(await viewer.ended(run.id)).toMatchObject({
    status: "failed",
    output: "",
    command: null,
    counts: { changed: 1, failed: 1 },
  });
  expect(await viewer.api.runs.states.query(run)).toMatchObject([
    { sls: "main", outcome: "changed" },
    { function: "cmd.run", outcome: "failed" },
  ]);
  await expect(viewer.api.runs.list.query({ search: PILLAR })).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  expect(viewer.heard).not.toContain(PILLAR);
  expect((await team.outsider.api.runs.list.query({ search: PILLAR })).items).toEqual([]);
});

test("another team can't mix our things into its own", async () => {
  const { outsider, configuration, credentialId, hostId } = team;
  const [ownHost, own] = [await addIdleHost(outsider), await addConfiguration(outsider, {})];
  const ours = configuration.source;
  const attempts = [
    () => outsider.api.runs.start.mutate({ hostIds: [ownHost], configurationId: configuration.id }),
    () => outsider.api.runs.start.mutate({ hostIds: [ownHost, hostId], configurationId: own.id }),
    () => outsider.api.hosts.update.mutate({ id: ownHost, credentialId }),
    () => outsider.api.hosts.update.mutate({ id: ownHost, bastion: { address: "theirs.invalid", credentialId } }),
    () => outsider.api.hosts.update.mutate({ id: ownHost, configurationId: configuration.id }),
    () => outsider.api.configurations.restore.mutate({ id: own.id, versionId: configuration.version.id }),
    () => outsider.api.versions.compare.query({ from: configuration.version.id, to: own.version.id }),
    () => addConfiguration(outsider, {}, { scopedPillar: [{ source: ours, tags: ["any"] }] }),
    () => addConfiguration(outsider, {}, { arguments: { files: [{ source: `${ours}/main.sls`, destination: "x" }] } }),
  ];
  for (const attempt of attempts)
    await expect(attempt()).rejects.toMatchObject({ data: { code: expect.stringMatching(/NOT_FOUND|BAD_REQUEST/) } });
});

test("only admins point a stored credential at a new address, or approve a changed key", async () => {
  const { operator, admin, credentialId, host } = team;
  const own = await addIdleHost(operator);
  const { credentialId: usedOnce } = await operator.api.hosts.get.query({ id: own });
  const otherKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB";
  const id = await addHost(admin, host, { hostKey: otherKey });
  expect(await operator.api.hosts.test.mutate({ id })).toMatchObject({ failure: { code: "host_key_changed" } });
  const { fingerprint } = (await operator.api.hosts.get.query({ id })).pendingKey!;

  const attempts = [
    (by: Client) => by.api.hosts.approveKey.mutate({ id, fingerprint }),
    (by: Client) => by.api.hosts.update.mutate({ id, hostKey: null }),
    (by: Client) => addIdleHost(by, { credentialId }),
    (by: Client) => addIdleHost(by, { credentialId: usedOnce }),
    (by: Client) => addIdleHost(by, { bastion: { address: "elsewhere.invalid", credentialId } }),
    (by: Client) => by.api.hosts.update.mutate({ id: own, credentialId }),
    (by: Client) => by.api.hosts.update.mutate({ id, address: "elsewhere.invalid" }),
    (by: Client) => by.api.hosts.update.mutate({ id, port: 2222 }),
    (by: Client) => by.api.hosts.update.mutate({ id, bastion: { address: "elsewhere.invalid" } }),
  ];
  for (const attempt of attempts) {
    await expect(attempt(operator)).rejects.toMatchObject(refusedWith("FORBIDDEN"));
    await attempt(admin);
  }
});

test.each<Record<string, string>>([
  { origin: "https://other.example.com" },
  { origin: "null" },
  { origin: "http://127.0.0.1:1" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a request with %o is refused, although it has the cookie", async (from) => {
  const headers = { "content-type": "application/json", ...from };
  const post = {
    method: "POST",
    headers,
    body: JSON.stringify({ hostIds: [team.hostId], email: team.admin.email, password: PASSWORD }),
  };
  const responses = await Promise.all([
    ...["/api/trpc/runs.start", "/api/bundles", "/api/auth/sign-out", "/api/auth/sign-in/email"].map((path) =>
      team.admin.fetch(path, post),
    ),
    ...["/api/trpc/hosts.list", `/api/runs/${team.run.id}/log`].map((path) => team.admin.fetch(path, { headers })),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403]);
});

test("a link can't start a run, and a stranger can't send much", async () => {
  const input = encodeURIComponent(JSON.stringify({ hostIds: [team.hostId] }));
  expect((await team.admin.fetch(`/api/trpc/runs.start?input=${input}`)).status).toBe(405);
  const large = { method: "POST", body: "0".repeat(100_000) };
  const ofUnknownLength = { ...large, body: new Blob([large.body]).stream(), duplex: "half" as const };
  for (const init of [large, ofUnknownLength])
    expect((await new Client(team.site.url).fetch("/api/trpc/account.me", init)).status).toBe(413);
});

test("planted secrets reached the host, and are in no reply, dump or log", async () => {
  const { site, host, admin, run } = team;
  const onHost = await host.readFile(`${host.scratch}/everything`);
  for (const origin of ["tree", "configuration", "host", "override"]) expect(onHost).toContain(`${origin}-${SECRET}`);
  expect(run.output).toContain(`tree-${PILLAR}`);
  const broken = { method: "POST", headers: { "content-type": "application/json" }, body: `{"password": ${SECRET}}` };
  expect(await (await admin.fetch("/api/trpc/credentials.create", broken)).text()).toContain("not valid JSON");
  await expect(admin.api.credentials.create.mutate({ name: "bad", privateKey: SECRET })).rejects.toThrow("privateKey");
  await expect(admin.api.credentials.create.mutate({ name: OURS, password: SECRET })).rejects.toThrow("already in use");

  const keyLine = host.connection.private_key.split("\n")[3]!;
  const replies = [admin, team.operator, team.viewer, team.outsider, team.withToken].map(({ heard }) => heard).join();
  const [dump, log] = [await site.postgres.dump(), site.logged.join()];
  expect([dump, log]).toEqual([expect.stringContaining(`host-${OURS}`), expect.stringContaining(run.id)]);
  for (const secret of [SECRET, keyLine, PASSWORD]) expect(replies.includes(secret), secret).toBe(false);
  for (const secret of [SECRET, keyLine, PASSWORD, team.token, "AT-REST"]) {
    for (const form of [secret, Buffer.from(secret).toString("hex")])
      expect([dump.includes(form), log.includes(form)], secret).toEqual([false, false]);
  }
  const leftOnHost = `grep -rlE '(configuration|host|override)-${SECRET}' /etc/salt /srv /tmp/salt /var/cache/salt /var/log/salt /var/lib/salt-console-host ${host.scratch} 2>/dev/null || true`;
  await expect.poll(() => host.exec(leftOnHost), { timeout: 30_000 }).toBe(`${host.scratch}/everything`);
});
