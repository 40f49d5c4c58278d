import { startHost } from "@salt/lab";
import { beforeAll, expect, test } from "vitest";
import { addConfiguration, addHost, type Person, refusedWith } from "./console.ts";
import { type Fleet, rolloutEnded, saltStarted, startFleet } from "./fleet.ts";

let fleet: Fleet, admin: Person, configurationId: string;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  configurationId = await fleet.configure();
  await fleet.site.startWorker({ concurrency: 1 });
  return () => fleet[Symbol.asyncDispose]();
});

const statusesOf = async (rollout: { id: string }) =>
  (await admin.api.rollouts.get.query(rollout)).runs.map(({ status }) => status);
const firstRunOf = async (rollout: { id: string }) => (await admin.api.rollouts.get.query(rollout)).runs[0]!.id;

test("a failed canary stops the rest, whatever the threshold", async () => {
  const { tag } = await fleet.addUntrusted(5);
  const order = { configurationId, tags: [tag], strategy: { canary: 1, batch: { percent: 50 }, maxFailures: null } };
  expect((await admin.api.rollouts.preview.query(order)).batches.map((batch) => batch.length)).toEqual([1, 3, 1]);
  const rollout = await rolloutEnded(admin, await admin.api.rollouts.start.mutate(order));
  expect(rollout).toMatchObject({ status: "stopped", counts: { failed: 1, skipped: 4 } });
  expect(await admin.api.runs.get.query({ id: rollout.runs[1]!.id })).toMatchObject({
    reason: "A canary failed",
    startedAt: null,
  });
});

test("passing the threshold stops even the batch that is under way", async () => {
  const { ids: hostIds } = await fleet.addUntrusted(6);
  const strategy = { canary: 0, batch: { count: 4 }, maxFailures: { percent: 20 } };
  const rollout = await rolloutEnded(
    admin,
    await admin.api.rollouts.start.mutate({ configurationId, hostIds, strategy }),
  );
  expect(rollout).toMatchObject({
    status: "stopped",
    counts: { failed: 2, skipped: 4 },
    groups: [{ count: 2, status: "failed" }],
  });
});

test("like results are grouped, a failed after command counts, and a retry takes only the failed", async () => {
  const { tag, names } = await fleet.addHosts(4);
  await fleet.touch(`${names[1]}.fail`);
  const checked = await fleet.configure({ after: `test ! -e ${fleet.host.scratch}/${names[3]}.ran` });
  const strategy = { canary: 1, batch: { count: 1 }, maxFailures: { count: 2 } };
  const rollout = await rolloutEnded(
    admin,
    await admin.api.rollouts.start.mutate({ configurationId: checked, tags: [tag], strategy }),
  );
  expect(rollout).toMatchObject({ status: "failed", statuses: ["succeeded", "failed", "succeeded", "failed"] });
  expect(rollout.groups.map(({ label, count }) => `${count} ${label}`)).toEqual(
    expect.arrayContaining(["1 Failed: work", "2 Changed: work"]),
  );
  expect((await admin.api.runs.get.query({ id: rollout.runs[3]!.id })).failure?.code).toBe("after");

  await fleet.remove(`${names[1]}.fail`);
  await fleet.remove(`${names[3]}.ran`);
  const retry = await rolloutEnded(admin, await admin.api.rollouts.retry.mutate({ id: rollout.id }));
  expect(retry.runs).toMatchObject([{ hostName: names[1], status: "succeeded" }, { hostName: names[3] }]);
  expect(await Promise.all(names.slice(0, 3).map(fleet.timesRun))).toEqual([1, 2, 1]);
});

test("a paused rollout starts nothing more until it is resumed, and a cancel ends all of it", async () => {
  const { tag, names } = await fleet.addHosts(3);
  await Promise.all(names.map((name) => fleet.touch(`${name}.wait`)));
  const rollout = await admin.api.rollouts.start.mutate({
    configurationId,
    tags: [tag],
    strategy: { canary: 0, batch: { count: 3 } },
  });
  const { runs } = await admin.api.rollouts.get.query(rollout);
  await saltStarted(admin, runs[0]!.id);
  await admin.api.rollouts.pause.mutate(rollout);
  await expect(admin.api.rollouts.retry.mutate(rollout)).rejects.toMatchObject(refusedWith("CONFLICT"));
  await fleet.remove(`${names[0]}.wait`);
  await admin.ended(runs[0]!.id);
  expect(await statusesOf(rollout)).toEqual(["succeeded", "held", "held"]);

  await admin.api.rollouts.resume.mutate(rollout);
  await Promise.any(runs.slice(1).map(({ id }) => saltStarted(admin, id)));
  await admin.api.rollouts.cancel.mutate(rollout);
  expect(await rolloutEnded(admin, rollout)).toMatchObject({
    status: "cancelled",
    statuses: ["succeeded", "cancelled", "cancelled"],
  });
});

test("a single run passes a rollout that fills the worker, even on a host that the rollout has queued", async () => {
  await using other = await startHost();
  const otherId = await addHost(admin, other);
  const { ids, names } = await fleet.addHosts(1);
  await fleet.touch(`${names[0]}.wait`);
  const strategy = { canary: 0, batch: { percent: 100 } };
  const rollout = await admin.api.rollouts.start.mutate({ configurationId, hostIds: [...ids, otherId], strategy });
  await saltStarted(admin, await firstRunOf(rollout));

  const quick = await addConfiguration(admin, { "main.sls": "quick:\n  test.nop\n" }, { arguments: other.arguments });
  expect((await admin.run({ hostIds: [otherId], configurationId: quick.id })).status).toBe("succeeded");
  expect(await statusesOf(rollout)).toEqual(["running", "queued"]);
  await admin.api.rollouts.cancel.mutate(rollout);
  await rolloutEnded(admin, rollout);
});

test("a lost run counts as a failure, and is not run again unasked", async () => {
  const { tag, names } = await fleet.addHosts(2);
  const vanish = `vanish:\n  cmd.run:\n    - name: echo x >>${fleet.host.scratch}/{{ grains.id }}.ran; kill -9 -$(ps -o pgid= -p $PPID | tr -d ' ') $(ps -o ppid= -p $PPID) $PPID\n`;
  const { id } = await addConfiguration(admin, { "main.sls": vanish }, { arguments: fleet.host.arguments });
  const strategy = { canary: 0, batch: { count: 1 } };
  const rollout = await rolloutEnded(
    admin,
    await admin.api.rollouts.start.mutate({ configurationId: id, tags: [tag], strategy }),
  );
  expect(rollout).toMatchObject({ status: "stopped", statuses: ["lost", "skipped"] });
  expect(await Promise.all(names.map(fleet.timesRun))).toEqual([1, 0]);
});

test("a host in a pool waits for a worker of that pool, which also tests its connection", async () => {
  const { ids } = await fleet.addHosts(1, { pool: "dmz", configurationId });
  const [id] = ids as [string];
  expect(await admin.api.hosts.test.mutate({ id })).toMatchObject({
    failure: { message: "No worker of the pool dmz answered" },
  });
  const { runIds } = await admin.api.runs.start.mutate({ hostIds: ids, configurationId });
  const dmz = async () => (await admin.api.workers.list.query()).pools.find(({ name }) => name === "dmz");
  expect(await dmz()).toEqual({ name: "dmz", workers: 0, hosts: 1, queued: 1, running: 0 });

  await using _worker = await fleet.site.startWorker({ pools: ["dmz"] });
  expect((await admin.ended(runIds[0]!)).status).toBe("succeeded");
  expect(await admin.api.hosts.test.mutate({ id })).toMatchObject({ ok: true });
  expect(await dmz()).toMatchObject({ workers: 1, queued: 0 });
});

test("the overview and the metrics count what has happened", async () => {
  const before = await admin.api.overview.get.query({ timezone: "Pacific/Kiritimati" });
  const { ids } = await fleet.addUntrusted(1);
  await admin.run({ hostIds: ids, configurationId });
  const after = await admin.api.overview.get.query({ timezone: "Pacific/Kiritimati" });
  const failedIn = ({ days }: typeof after) => days.reduce((sum, { failed }) => sum + failed, 0);
  expect([
    after.hostCount - before.hostCount,
    after.failing.count - before.failing.count,
    failedIn(after) - failedIn(before),
  ]).toEqual([1, 1, 1]);
  expect(after.days).toHaveLength(14);

  expect((await admin.fetch("/api/metrics")).status).toBe(404);
  fleet.site.app.settings.metricsToken = "a token for metrics";
  expect((await admin.fetch("/api/metrics")).status).toBe(401);
  const metrics = await (
    await admin.fetch("/api/metrics", { headers: { authorization: "Bearer a token for metrics" } })
  ).text();
  expect(metrics).toContain('salt_console_workers{pool="default"} 1\n');
  expect(metrics).toMatch(/salt_console_runs_last_hour\{status="failed"\} [1-9]/);
});
