import { fireDueSchedules } from "@salt/runner";
import { beforeAll, expect, test } from "vitest";
import { Client } from "./client.ts";
import { addConfiguration, addHost, addIdleHost, editFiles, type Person, refusedWith, unique } from "./console.ts";
import { type Fleet, rolloutEnded, startFleet } from "./fleet.ts";

let fleet: Fleet, admin: Person, operator: Person;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  operator = await fleet.site.invite(admin, "operator");
  return () => fleet[Symbol.asyncDispose]();
});

const statusOf = async (id: string) => (await admin.api.runs.get.query({ id })).status;

/** For tests with no worker. */
async function idleRequest() {
  const { id: configurationId } = await addConfiguration(admin, { "main.sls": "one" });
  const hostId = await addIdleHost(admin, { protected: true, configurationId });
  const ask = async (more = {}) => {
    const { runIds, approvalIds } = await operator.api.runs.start.mutate({ hostIds: [hostId], ...more });
    return { id: approvalIds[0]!, runId: runIds[0]! };
  };
  return { configurationId, hostId, ask, ...(await ask()) };
}

test("every way of changing a protected host waits for a second person", async () => {
  const { configurationId, hostId, runId, id } = await idleRequest();
  const { token } = await operator.api.tokens.create.mutate({ name: "ci", role: "operator" });
  const api = new Client(fleet.site.url, { authorization: `Bearer ${token}` }).api;
  const hostIds = [hostId];
  await api.runs.start.mutate({ hostIds });
  await api.runs.start.mutate({ hostIds, mode: "dry-run" });
  await api.runs.start.mutate({ hostIds, mode: "install", saltVersion: "3008" });
  await api.runs.again.mutate({ id: runId });
  await api.rollouts.start.mutate({ configurationId });
  const schedule = await api.schedules.create.mutate({
    name: unique("nightly"),
    configurationId,
    cron: "0 0 1 1 *",
    mode: "apply",
  });
  await fleet.site.app.db.schedule.update({ where: schedule, data: { nextAt: new Date(0) } });
  await fireDueSchedules(fleet.site.app);

  const { items } = await admin.api.runs.list.query({ hostId });
  expect(items.map(({ status }) => status)).toEqual(Array.from({ length: 7 }, () => "awaiting_approval"));
  for (const approvals of [operator.api.approvals, api.approvals]) {
    await expect(approvals.approve.mutate({ id })).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  }
  // The schedule's owner and the version's author are both behind its request.
  for (const person of [operator, admin]) {
    await expect(person.api.approvals.approve.mutate({ id: items[0]!.approvalId! })).rejects.toMatchObject(
      refusedWith("FORBIDDEN"),
    );
  }
  await expect(operator.api.hosts.update.mutate({ id: hostId, protected: false })).rejects.toMatchObject(
    refusedWith("FORBIDDEN"),
  );
  await expect(operator.api.hosts.remove.mutate({ id: hostId })).rejects.toMatchObject(refusedWith("FORBIDDEN"));
  await admin.api.hosts.remove.mutate({ id: hostId });
  expect((await admin.api.approvals.list.query({ status: "pending" })).items).toEqual([]);
});

test.each<[string, (target: { configurationId: string; hostId: string }) => Promise<unknown>]>([
  ["a new version", ({ configurationId }) => editFiles(operator, configurationId, { "main.sls": "two" })],
  ["the host's pillar", ({ hostId: id }) => operator.api.hosts.update.mutate({ id, values: { pillar: { a: 1 } } })],
  [
    "the host's secret",
    ({ hostId: id }) =>
      operator.api.hosts.update.mutate({ id, values: { secrets: [{ kind: "grain", key: "a", value: "b" }] } }),
  ],
  ["the host's minion id", ({ hostId: id }) => operator.api.hosts.update.mutate({ id, minionId: "other" })],
])("%s voids a request, approved or not, and a dry run needs approval again", async (_, edit) => {
  const approved = await idleRequest();
  const waiting = await approved.ask();
  await admin.api.approvals.approve.mutate(approved);
  expect(await statusOf(approved.runId)).toBe("queued");
  const freeDryRun = await approved.ask({ mode: "dry-run" });
  expect([freeDryRun.id, await statusOf(freeDryRun.runId)]).toEqual([undefined, "queued"]);
  await operator.api.runs.cancel.mutate({ id: freeDryRun.runId });
  expect((await approved.ask({ mode: "dry-run", options: { pillar: { other: 1 } } })).id).toBeDefined();

  await edit(approved);
  for (const { id, runId } of [approved, waiting]) {
    expect([(await admin.api.approvals.get.query({ id })).status, await statusOf(runId)]).toEqual([
      "void",
      "cancelled",
    ]);
  }
  await expect(admin.api.approvals.approve.mutate(waiting)).rejects.toMatchObject(refusedWith("CONFLICT"));
  expect(await statusOf((await approved.ask({ mode: "dry-run" })).runId)).toBe("awaiting_approval");
});

test("approving an install approves none of the version's states", async () => {
  const more = { arguments: { bootstrap_args: "stable 3008" } };
  const { id: configurationId } = await addConfiguration(admin, { "main.sls": "one" }, more);
  const hostIds = [await addIdleHost(admin, { protected: true, configurationId })];
  const install = await operator.api.runs.start.mutate({ hostIds, mode: "install", saltVersion: "3008" });
  await admin.api.approvals.approve.mutate({ id: install.approvalIds[0]! });
  const { runIds } = await operator.api.runs.start.mutate({ hostIds, mode: "dry-run" });
  expect(await statusOf(runIds[0]!)).toBe("awaiting_approval");
  await admin.api.hosts.remove.mutate({ id: hostIds[0]! });
});

test("a rejected rollout runs on none of its hosts, the unprotected ones included", async () => {
  const { configurationId, hostId } = await idleRequest();
  const rollout = await operator.api.rollouts.start.mutate({
    configurationId,
    hostIds: [await addIdleHost(admin), hostId],
  });
  await admin.api.approvals.reject.mutate({ id: rollout.approvalId!, reason: "Not on a Friday" });
  expect(await rolloutEnded(admin, rollout)).toMatchObject({
    status: "cancelled",
    statuses: ["cancelled", "cancelled"],
  });
});

test("on a real host: what was approved runs, the next request shows its diff, and no second record escapes", async () => {
  const { host, site } = fleet;
  const configurationId = await fleet.configure();
  const { ids: hostIds, names } = await fleet.addHosts(1, { configurationId });
  const [id, name] = [hostIds[0]!, names[0]!];

  const early = await operator.api.runs.start.mutate({ hostIds });
  await operator.api.hosts.update.mutate({ id, protected: true });
  await using _worker = await site.startWorker();
  expect((await admin.ended(early.runIds[0]!)).failure?.message).toContain("is protected");

  const rollout = await operator.api.rollouts.start.mutate({ configurationId });
  await admin.api.approvals.approve.mutate({ id: rollout.approvalId! });
  const { runs } = await rolloutEnded(admin, rollout);
  expect([runs[0]!.status, await fleet.timesRun(name)]).toEqual(["succeeded", 1]);

  await editFiles(operator, configurationId, { "extra.sls": "new\n" });
  const next = await operator.api.runs.start.mutate({ hostIds, options: { pillar: { release: 2 } } });
  const request = { id: next.approvalIds[0]!, runId: next.runIds[0]! };
  expect(await admin.api.approvals.get.query(request)).toMatchObject({
    canDecide: true,
    groups: [[{ baselineRunId: runs[0]!.id }]],
  });
  expect(await admin.api.approvals.diff.query(request)).toMatchObject({
    settings: expect.stringContaining("+  release: 2"),
    files: [{ path: "extra.sls" }],
  });

  const sameKey = await addHost(operator, host, { address: "localhost", minionId: "twin" });
  const sameAddress = await addHost(operator, host, { hostKey: null });
  for (const twin of [sameKey, sameAddress]) {
    expect((await admin.api.hosts.get.query({ id: twin })).protectedAs).toBe(name);
    expect((await operator.api.runs.start.mutate({ hostIds: [twin], configurationId })).approvalIds).toHaveLength(1);
  }

  // As if it had another address and another of the machine's keys. Only the machine itself can then tell.
  await site.app.db.host.update({ where: { id: sameKey }, data: { marks: [] } });
  const disguised = await operator.run({ hostIds: [sameKey], configurationId });
  expect(disguised.failure?.message).toContain(`the same machine as the protected ${name}`);
  expect([await fleet.timesRun("twin"), await fleet.timesRun(name)]).toEqual([0, 1]);
});
