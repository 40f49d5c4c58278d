import { startWebhookReceiver } from "@salt/lab/receivers";
import { fireDueSchedules } from "@salt/runner";
import { beforeAll, expect, test } from "vitest";
import { addConfiguration, addIdleHost, type Person, unique } from "./console.ts";
import { type Fleet, rolloutEnded, startFleet, until } from "./fleet.ts";

let fleet: Fleet, admin: Person;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  return () => fleet[Symbol.asyncDispose]();
});

/** Makes the schedule long overdue, and has three workers look at once. */
async function fire(schedule: { id: string }) {
  const { app } = fleet.site;
  await app.db.schedule.update({ where: schedule, data: { nextAt: new Date("2020-01-01") } });
  await Promise.all([1, 2, 3].map(() => fireDueSchedules(app)));
  const now = await until(async () =>
    (await admin.api.schedules.list.query()).find(({ id, nextAt }) => id === schedule.id && nextAt! > "2021"),
  );
  return { ...now, rollouts: (await admin.api.rollouts.list.query({ scheduleId: schedule.id })).items };
}

test("a schedule names what is wrong with its time", async () => {
  const preview = (cron: string, timezone = "UTC") => admin.api.schedules.preview.query({ cron, timezone });
  expect(await preview("30 2 * * *", "Asia/Tokyo")).toEqual(
    Array.from({ length: 5 }, () => expect.stringContaining("T17:30:00")),
  );
  for (const cron of ["* * * * * *", "61 * * * *", "2030-01-01T00:00:00", "0 0 30 2 *"])
    await expect(preview(cron)).rejects.toThrow(/^cron: /);
  for (const zone of ["Mars/Olympus", "+02:00"])
    await expect(preview("0 0 * * *", zone)).rejects.toThrow(/^timezone: /);
});

test("a schedule fires once for all missed times, and not again while the last rollout is open", async () => {
  const { id: configurationId } = await addConfiguration(admin, {});
  await addIdleHost(admin, { configurationId, pool: "idle" });
  const schedule = await admin.api.schedules.create.mutate({
    name: unique("s"),
    configurationId,
    cron: "0 0 1 1 *",
    mode: "apply",
  });
  expect(await fire(schedule)).toMatchObject({ lastProblem: null, rollouts: [{ status: "running" }] });
  const again = await fire(schedule);
  expect(again).toMatchObject({ lastProblem: "Its last rollout had not ended", rollouts: [{}] });
  await admin.api.rollouts.cancel.mutate(again.rollouts[0]!);
  expect((await fire(schedule)).rollouts).toHaveLength(2);
});

test("a schedule checks the other hosts while a protected one waits, and asks only once", async () => {
  const { id: configurationId } = await addConfiguration(admin, {});
  await addIdleHost(admin, { configurationId, pool: "idle", protected: true });
  await addIdleHost(admin, { configurationId, pool: "idle" });
  const schedule = await admin.api.schedules.create.mutate({ name: unique("s"), configurationId, cron: "0 0 1 1 *" });
  await admin.api.rollouts.cancel.mutate((await fire(schedule)).rollouts.find(({ status }) => status === "running")!);
  expect((await fire(schedule)).rollouts.map(({ status }) => status).toSorted()).toEqual([
    "awaiting_approval",
    "cancelled",
    "running",
  ]);
});

test("a schedule marks a host as drifted, says so once, and one click corrects it", async () => {
  await using _worker = await fleet.site.startWorker();
  await using receiver = await startWebhookReceiver(() => 200);
  await admin.api.notifications.create.mutate({
    name: "drift",
    events: ["drift"],
    target: { kind: "webhook", url: receiver.url },
  });
  const file = `${fleet.host.scratch}/managed`;
  const main = `managed:\n  file.managed:\n    - name: ${file}\n    - contents: wanted\n`;
  const { id: configurationId } = await addConfiguration(
    admin,
    { "main.sls": main },
    { arguments: fleet.host.arguments },
  );
  const { ids, tag, names } = await fleet.addHosts(1, { configurationId });
  const drifted = async () => (await admin.api.hosts.list.query({ drifted: true })).items;
  await fleet.host.exec(`echo edited >${file}`);
  await admin.run({ hostIds: ids, mode: "dry-run" });
  expect(await drifted()).toEqual([]);

  const schedule = await admin.api.schedules.create.mutate({
    name: unique("s"),
    configurationId,
    tags: [tag],
    cron: "0 0 1 1 *",
  });
  for (const _ of [1, 2]) await rolloutEnded(admin, (await fire(schedule)).rollouts[0]!);
  const [drift] = (await drifted())[0]!.drift;
  expect(JSON.stringify(await admin.api.runs.states.query({ id: drift!.runId }))).toContain("+wanted");
  expect((await admin.api.overview.get.query()).drifted).toMatchObject({ count: 1, items: [{ name: names[0] }] });

  await admin.ended((await admin.api.runs.again.mutate({ id: drift!.runId, mode: "apply" })).runIds[0]!);
  expect([await drifted(), await fleet.host.readFile(file)]).toEqual([[], "wanted\n"]);
  expect(receiver.posts.map(({ body }) => JSON.parse(body))).toMatchObject([{ type: "drift", data: { hosts: names } }]);
});
