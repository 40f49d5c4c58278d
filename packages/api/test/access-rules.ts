import type { RouterInputs } from "../src/index.ts";
import type { Role } from "../src/roles.ts";
import { addConfiguration, addHost, addIdleHost, PASSWORD, tokenIn, unique } from "./console.ts";
import { OURS, type Planted, SECRET } from "./planted.ts";

export interface Rule<Input = unknown> {
  /** The least that may call it. `account` is anyone who is signed in. */
  needs: "nothing" | "account" | Role;
  /** Makes an input that succeeds for someone who has what it needs. */
  input: (team: Planted) => Input | Promise<Input>;
  /** The input names nothing of the team's, so another team may send it too. */
  anyTeam?: true;
  noTokens?: true;
  /** Why a mutation leaves nothing in the audit log. */
  unaudited?: string;
}

type Rules = { [R in keyof RouterInputs]: { [P in keyof RouterInputs[R]]: Rule<RouterInputs[R][P]> } };

const rule =
  (needs: Rule["needs"]) =>
  <Input>(input: Rule<Input>["input"], more: Partial<Rule> = {}): Rule<Input> => ({ ...more, needs, input });
const [open, account, viewer, operator, admin] = [
  rule("nothing"),
  rule("account"),
  rule("viewer"),
  rule("operator"),
  rule("admin"),
];
const anyTeam = { anyTeam: true } as const;
const noTokens = { noTokens: true } as const;
const none = () => undefined;

const bundle = (t: Planted) => ({ id: t.configuration.source });
const configuration = (t: Planted) => ({ id: t.configuration.id });
const host = (t: Planted) => ({ id: t.hostId });
const run = (t: Planted) => ({ id: t.run.id });
const version = (t: Planted) => ({ id: t.configuration.version.id });
const content = (t: Planted) => ({ arguments: { local_state_tree: t.configuration.source } });
const file = { tree: "states", path: "main.sls" } as const;
const login = () => ({ name: unique("login"), password: "never used" });
const invitation = (t: Planted) =>
  t.admin.api.invitations.create.mutate({ email: `${unique("new")}@example.com`, role: "viewer" });
const member = async (t: Planted) => ({ userId: (await t.site.invite(t.admin, "viewer")).userId });
const queuedRun = async (t: Planted) => ({
  id: (await t.admin.api.runs.start.mutate({ hostIds: [t.hostId] })).runIds[0]!,
});

const rolloutOf = async (t: Planted, more = {}) =>
  t.admin.api.rollouts.start.mutate({
    configurationId: t.configuration.id,
    hostIds: [await addIdleHost(t.admin, more)],
  });
const schedule = (t: Planted) => ({
  name: unique(OURS),
  configurationId: t.configuration.id,
  cron: "0 0 1 1 *",
  enabled: false,
});
const channel = (t: Planted) => ({
  name: unique(OURS),
  events: [],
  target: { kind: "slack" as const, url: `${t.site.url}/api/hook/${SECRET}` },
});

const roster = (t: Planted) =>
  t.operator.uploadForImport({ roster: `${unique(OURS)}:\n  host: new.invalid\n  passwd: roster-${SECRET}\n` });

async function gitSource({ admin: { api }, host, credentialId }: Planted) {
  const { connection, scratch } = host;
  const { user, port, host_key: hostKey } = connection;
  const folder = `${scratch}/${unique("repository")}`;
  const commit = "git -c user.name=test -c user.email=test@example.com commit -qm first";
  await host.exec(
    `git init -q ${folder} && cd ${folder} && touch top.sls && git add . && ${commit} && chown -R ${user} .`,
  );
  return api.git.create.mutate({
    name: unique(OURS),
    url: `ssh://${user}@127.0.0.1:${port}${folder}`,
    credentialId,
    hostKey,
  });
}

async function request(t: Planted) {
  const { id, approvalId } = await rolloutOf(t, { protected: true });
  return { id: approvalId!, runId: (await t.admin.api.rollouts.get.query({ id })).runs[0]!.id };
}

/** Offered to the team by a third one. */
async function offer(t: Planted) {
  const owner = await t.site.addTeam();
  const { id: configurationId } = await addConfiguration(owner, { "main.sls": OURS });
  return {
    ...(await owner.api.shares.create.mutate({ configurationId, teamId: t.site.teamId, mode: "use" })),
    version: 1,
  };
}

/** Who may call each procedure. A new procedure fails the type check, and the walk, until it has a line here. */
export const PROCEDURE_RULES: Rules = {
  account: {
    me: open(none),
    setup: open(() => ({ token: "guess", name: "x", email: "x@example.com", password: PASSWORD, teamName: "x" })),
  },
  approvals: {
    list: viewer(none, anyTeam),
    get: viewer(request),
    diff: operator(request),
    fileDiff: operator(async (t) => ({ ...(await request(t)), ...file })),
    approve: operator(request),
    reject: operator(request),
  },
  audit: { list: admin(() => ({}), anyTeam) },
  bundles: {
    describe: operator(bundle),
    get: operator(bundle),
    file: operator((t) => ({ ...bundle(t), path: "main.sls" })),
    edit: operator((t) => ({ ...bundle(t), changes: [] })),
    lint: operator(content),
  },
  changes: { follow: viewer(none, anyTeam) },
  configurations: {
    list: viewer(none, anyTeam),
    get: viewer(configuration),
    create: operator((t) => ({ name: unique("new"), content: content(t) })),
    save: operator(async (t) => ({
      id: (await addConfiguration(t.admin, {})).id,
      baseVersion: 1,
      content: content(t),
    })),
    update: operator((t) => ({ ...configuration(t), description: OURS })),
    restore: operator((t) => ({ ...configuration(t), versionId: t.configuration.version.id })),
    remove: operator((t) => addConfiguration(t.admin, {})),
  },
  credentials: {
    list: operator(none, anyTeam),
    create: operator(login, anyTeam),
    update: admin((t) => ({ id: t.credentialId, name: OURS })),
    remove: admin((t) => t.admin.api.credentials.create.mutate(login())),
  },
  git: {
    list: operator(none, anyTeam),
    create: operator(() => ({ name: unique("new"), url: "https://git.invalid/repository" }), anyTeam),
    update: operator(gitSource),
    remove: operator(gitSource),
    sync: operator(gitSource),
    replaceSecret: operator(gitSource),
  },
  hosts: {
    list: viewer(none, anyTeam),
    tags: viewer(none, anyTeam),
    get: viewer(host),
    create: operator(async (t) => ({
      name: unique("new"),
      address: "new.invalid",
      credentialId: (await t.operator.api.credentials.create.mutate(login())).id,
    })),
    update: operator((t) => ({ ...host(t), timeout: 60 })),
    remove: operator(async (t) => ({ id: await addIdleHost(t.admin) })),
    test: operator(host),
    approveKey: operator(async (t) => {
      const id = await addHost(t.admin, t.host, { hostKey: null });
      await t.admin.api.hosts.test.mutate({ id });
      return { id, fingerprint: (await t.admin.api.hosts.get.query({ id })).pendingKey!.fingerprint };
    }),
  },
  imports: {
    save: operator((t) => ({ configurations: [{ name: unique("new"), ...content(t) }] })),
    preview: operator(roster),
    commit: operator(roster),
  },
  invitations: {
    list: admin(none, { ...anyTeam, ...noTokens }),
    create: admin(() => ({ email: `${unique("new")}@example.com`, role: "viewer" }), { ...anyTeam, ...noTokens }),
    revoke: admin(invitation, noTokens),
    get: open(() => ({ token: "guess" })),
    register: open(() => ({ token: "guess", name: "x", password: PASSWORD })),
    accept: account(async (t) => {
      const { url } = await (
        await t.site.addTeam()
      ).api.invitations.create.mutate({ email: t.viewer.email, role: "viewer" });
      t.viewer.headers["x-team-id"] = t.site.teamId;
      return { token: tokenIn(url) };
    }),
  },
  members: {
    list: viewer(none, anyTeam),
    setRole: admin(async (t) => ({ ...(await member(t)), role: "operator" }), noTokens),
    remove: admin(member, noTokens),
  },
  notifications: {
    list: admin(none, anyTeam),
    create: admin((t) => ({ ...channel(t), name: unique("new") }), anyTeam),
    update: admin((t) => t.admin.api.notifications.create.mutate(channel(t))),
    remove: admin((t) => t.admin.api.notifications.create.mutate(channel(t))),
    test: admin((t) => t.admin.api.notifications.create.mutate(channel(t))),
  },
  overview: { get: viewer(none, anyTeam) },
  rollouts: {
    list: viewer(none, anyTeam),
    get: viewer((t) => ({ id: t.run.rolloutId! })),
    preview: operator((t) => ({ configurationId: t.configuration.id })),
    start: operator((t) => ({ configurationId: t.configuration.id })),
    pause: operator(rolloutOf),
    resume: operator(async (t) => {
      const rollout = await rolloutOf(t);
      await t.admin.api.rollouts.pause.mutate(rollout);
      return rollout;
    }),
    cancel: operator(rolloutOf),
    retry: operator((t) => ({ id: t.run.rolloutId! })),
  },
  runs: {
    list: viewer((t) => ({ hostId: t.hostId }), anyTeam),
    get: viewer(run),
    start: operator((t) => ({ hostIds: [t.hostId] })),
    again: operator(run),
    cancel: operator(queuedRun),
    follow: viewer(run),
    states: viewer(run),
    state: operator((t) => ({ ...run(t), order: 0 })),
    lines: operator((t) => ({ ...run(t), from: 0, count: 1000 })),
    search: operator((t) => ({ ...run(t), text: "tree" })),
    source: operator((t) => ({ ...run(t), tree: "pillar", sls: "data" })),
    compare: operator(async (t) => ({ from: t.run.id, to: (await queuedRun(t)).id })),
    fileDiff: operator((t) => ({ from: t.run.id, to: t.run.id, ...file })),
  },
  schedules: {
    list: viewer(none, anyTeam),
    preview: viewer(() => ({ cron: "0 0 * * *" }), anyTeam),
    create: operator(schedule),
    update: operator(async (t) => ({ ...schedule(t), ...(await t.admin.api.schedules.create.mutate(schedule(t))) })),
    runNow: operator((t) => t.admin.api.schedules.create.mutate(schedule(t))),
    remove: operator((t) => t.admin.api.schedules.create.mutate(schedule(t))),
  },
  shares: {
    list: operator((t) => ({ configurationId: t.configuration.id })),
    create: operator(async (t) => ({
      configurationId: t.configuration.id,
      teamId: (await t.site.addTeam()).teamId,
      mode: "use",
    })),
    revoke: operator(async (t) =>
      t.admin.api.shares.create.mutate({
        configurationId: t.configuration.id,
        teamId: (await t.site.addTeam()).teamId,
        mode: "use",
      }),
    ),
    incoming: operator(none, anyTeam),
    preview: operator(offer),
    fileDiff: operator(async (t) => ({ ...(await offer(t)), ...file })),
    accept: operator(offer),
  },
  teams: {
    get: viewer(none, anyTeam),
    create: admin(() => ({ name: unique("team") }), { ...anyTeam, ...noTokens }),
    update: admin(() => ({ retentionDays: null }), anyTeam),
    switch: account((t) => ({ id: t.site.teamId }), { unaudited: "it changes only the caller's own view" }),
    directory: operator(none, anyTeam),
    locate: account(run, anyTeam),
  },
  tokens: {
    list: viewer(none, { ...anyTeam, ...noTokens }),
    create: viewer(() => ({ name: "new", role: "viewer" }), { ...anyTeam, ...noTokens }),
    revoke: viewer((t) => t.viewer.api.tokens.create.mutate({ name: OURS, role: "viewer" }), noTokens),
  },
  versions: {
    list: viewer((t) => ({ configurationId: t.configuration.id })),
    get: operator(version),
    file: operator((t) => ({ ...version(t), ...file })),
    compare: operator((t) => ({ to: version(t).id })),
    fileDiff: operator((t) => ({ to: version(t).id, ...file })),
  },
  workers: { list: viewer(none, anyTeam) },
};

/** The same for what is streamed as bytes. The input is the path to ask for. */
export const TRANSFER_RULES: Record<string, Rule<string>> = {
  "POST /api/bundles": operator(() => "/api/bundles?kind=files", anyTeam),
  "POST /api/imports": operator(() => "/api/imports", anyTeam),
  "GET /api/bundles/:id": operator((t) => `/api/bundles/${t.configuration.source}`),
  "GET /api/runs/:id/log": operator((t) => `/api/runs/${t.run.id}/log`),
  "GET /api/versions/:id/export": operator((t) => `/api/versions/${version(t).id}/export?pillar=1`),
  "GET /api/audit.csv": admin(() => "/api/audit.csv", anyTeam),
};
