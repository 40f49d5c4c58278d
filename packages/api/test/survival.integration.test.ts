import { beforeAll, expect, test } from "vitest";
import type { Person } from "./console.ts";
import { type Fleet, saltStarted, startFleet, until } from "./fleet.ts";

let fleet: Fleet, admin: Person, configurationId: string;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  configurationId = await fleet.configure();
  return () => fleet[Symbol.asyncDispose]();
});

async function startWaitingRun() {
  const { ids: hostIds, names } = await fleet.addHosts(1);
  await fleet.touch(`${names[0]}.wait`);
  const id = (await admin.api.runs.start.mutate({ hostIds, configurationId })).runIds[0]!;
  await saltStarted(admin, id);
  await until(() => fleet.timesRun(names[0]!));
  return {
    id,
    hostId: hostIds[0]!,
    name: names[0]!,
    row: () => fleet.site.app.db.run.findUniqueOrThrow({ where: { id } }),
  };
}

test("a worker that stops hands its run over at once, and the next finds the result on the same machine", async () => {
  const first = await fleet.site.startWorker();
  const { id, hostId, name, row } = await startWaitingRun();
  await first[Symbol.asyncDispose]();
  expect(await row()).toMatchObject({ status: "running", workerId: null, leaseExpiresAt: new Date(0) });

  await admin.api.hosts.update.mutate({ id: hostId, port: 1 });
  await fleet.remove(`${name}.wait`);
  await using _second = await fleet.site.startWorker();
  const run = await admin.ended(id);
  expect([run.status, run.progress.done, await fleet.timesRun(name), (await row()).sealedAccess]).toEqual([
    "succeeded",
    1,
    1,
    null,
  ]);
  expect(run.output.match(/Running state/g)).toHaveLength(1);
});

test("a cancel that comes while no worker has the run still stops Salt", async () => {
  const first = await fleet.site.startWorker();
  const { id, name } = await startWaitingRun();
  await first[Symbol.asyncDispose]();
  await admin.api.runs.cancel.mutate({ id });
  await using _second = await fleet.site.startWorker();
  expect((await admin.ended(id)).status).toBe("cancelled");
  expect(await fleet.host.exec(`ps -eo args | grep -c '[w]hile .*${name}' || true`)).toBe("0");
});

test("a worker whose lease was taken stores nothing more, and leaves the result on the host", async () => {
  const { db } = fleet.site.app;
  await using _worker = await fleet.site.startWorker();
  const { id, name, row } = await startWaitingRun();
  const taken = await db.run.update({
    where: { id },
    data: { lease: { increment: 1 }, leaseExpiresAt: new Date(Date.now() + 3600_000) },
  });
  await fleet.remove(`${name}.wait`);
  await until(async () =>
    fleet.site.logged.some((line) => line.includes(id) && line.includes("Another worker has taken")),
  );
  expect(await row()).toEqual(taken);

  await db.run.update({ where: { id }, data: { leaseExpiresAt: new Date(0) } });
  expect([(await admin.ended(id)).status, await fleet.timesRun(name)]).toEqual(["succeeded", 1]);
});

test("a run that no worker gets any further with ends as lost, and frees its host", async () => {
  const first = await fleet.site.startWorker();
  const { id, name, row } = await startWaitingRun();
  await first[Symbol.asyncDispose]();
  await fleet.site.app.db.run.update({ where: { id }, data: { stalls: 10 } });
  await using _second = await fleet.site.startWorker();
  expect([await admin.ended(id), await row()]).toMatchObject([{ status: "lost", exitCode: 4 }, { busyHostId: null }]);
  await fleet.remove(`${name}.wait`);
});
