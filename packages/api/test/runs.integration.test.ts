import { withoutColour } from "@salt/core";
import { startHost, type TestHost } from "@salt/lab";
import { deleteExpiredRuns } from "@salt/runner";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  addConfiguration,
  addHost,
  editFiles,
  type Person,
  refusedWith,
  startConsole,
  type TestConsole,
  topFor,
} from "./console.ts";

let site: TestConsole, host: TestHost, admin: Person, hostId: string;

beforeAll(async () => {
  [site, host] = await Promise.all([startConsole(), startHost()]);
  await site.startWorker();
  admin = site.admin;
  hostId = await addHost(admin, host);
  return async () => {
    await site[Symbol.asyncDispose]();
    await host[Symbol.asyncDispose]();
  };
});
afterAll(() => expect(site.logged.filter((line) => line.includes('"error"'))).toEqual([]));

const writes = (name: string, text: string) =>
  `write-${name}:\n  file.managed:\n    - name: ${host.scratch}/${name}\n    - contents: ${text}\n`;
const configure = (main: string, more = {}, files = {}) =>
  addConfiguration(admin, { "main.sls": main, ...files }, { arguments: host.arguments, ...more });

test("a new host's key is shown, approved by its fingerprint, and then trusted", async () => {
  const id = await addHost(admin, host, { hostKey: null });
  const { id: configurationId } = await configure(writes("untrusted", "x"));
  const refused = await admin.run({ hostIds: [id], configurationId });
  expect(refused).toMatchObject({ status: "failed", exitCode: 3, failure: { code: "host_key_unknown" } });

  const { pendingKey } = await admin.api.hosts.get.query({ id });
  expect(pendingKey).toMatchObject({ hop: "host", changed: false });
  await expect(admin.api.hosts.approveKey.mutate({ id, fingerprint: "SHA256:other" })).rejects.toMatchObject(
    refusedWith("CONFLICT"),
  );
  await admin.api.hosts.approveKey.mutate({ id, fingerprint: pendingKey!.fingerprint });
  await admin.api.hosts.update.mutate({ id, configurationId });
  expect(await admin.api.hosts.test.mutate({ id })).toMatchObject({ ok: true });
  expect(await admin.api.hosts.get.query({ id })).toMatchObject({
    keyTrusted: true,
    pendingKey: null,
    saltVersion: expect.stringMatching(/^3008/),
  });
});

test("runs apply, repeat, fail and compare, and history keeps each as it was", async () => {
  const { id: configurationId } = await configure(writes("motd", "first"));
  const dry = await admin.run({ hostIds: [hostId], configurationId, mode: "dry-run" });
  expect(dry).toMatchObject({ status: "succeeded", mode: "dry-run", counts: { pending: 1 } });
  expect(await host.exec(`ls ${host.scratch}`)).not.toContain("motd");

  const first = await admin.ended((await admin.api.runs.again.mutate({ id: dry.id, mode: "apply" })).runIds[0]!);
  expect(first).toMatchObject({
    status: "succeeded",
    counts: { changed: 1 },
    version: { number: 1 },
    actor: { name: "admin" },
  });
  expect(first.progress.phases.map(({ phase }) => phase)).toEqual(expect.arrayContaining(["connect", "salt"]));
  expect(first.command).toContain("state.highstate");
  expect(await host.readFile(`${host.scratch}/motd`)).toBe("first\n");

  await editFiles(admin, configurationId, {
    "main.sls": `${writes("motd", "second")}break_100%:\n  test.fail_without_changes\n`,
  });
  const failed = await admin.run({ hostIds: [hostId], configurationId });
  expect(failed).toMatchObject({ status: "failed", exitCode: 1, failure: { code: "states" }, lastGoodRunId: first.id });
  expect(await admin.api.runs.states.query({ id: failed.id })).toMatchObject([
    { id: "write-motd", outcome: "changed", detail: { changes: { diff: expect.stringContaining("+second") } } },
    { id: "break_100%", outcome: "failed", sls: "main" },
  ]);

  const comparison = await admin.api.runs.compare.query({ from: first.id, to: failed.id });
  expect(comparison).toMatchObject({ settings: "", files: [{ tree: "states", path: "main.sls", change: "changed" }] });
  expect(comparison.states).toMatchObject([{ from: null, to: { id: "break_100%" } }]);
  const { diff } = await admin.api.runs.fileDiff.query({
    from: first.id,
    to: failed.id,
    tree: "states",
    path: "main.sls",
  });
  expect(diff).toMatch(/^@@[^]*\n- {4}- contents: first\n\+ {4}- contents: second/);
  expect((await admin.api.runs.source.query({ id: first.id, sls: "main" })).text).toBe(writes("motd", "first"));

  const again = await admin.ended((await admin.api.runs.again.mutate({ id: first.id })).runIds[0]!);
  expect(again).toMatchObject({ status: "succeeded", version: { number: 1 } });
  expect(await host.readFile(`${host.scratch}/motd`)).toBe("first\n");

  const ids = async (filter: object) =>
    (await admin.api.runs.list.query({ configurationId, ...filter })).items.map(({ id }) => id);
  expect(await ids({})).toEqual([again.id, failed.id, first.id, dry.id]);
  expect(await ids({ status: "failed" })).toEqual([failed.id]);
  expect(await ids({ mode: "dry-run", hostId, actorId: admin.userId })).toEqual([dry.id]);
  expect(await ids({ from: first.createdAt, to: failed.finishedAt, cursor: failed.id })).not.toContain(dry.id);
  expect(await ids({ to: "2020-01-01" })).toEqual([]);
  expect(await ids({ limit: 2, cursor: failed.id })).toEqual([first.id, dry.id]);
  expect(await ids({ search: "BREAK_100%" })).toEqual([failed.id]);
  expect(await ids({ search: "write_motd" })).toEqual([]);
  expect(await ids({ search: "+second" })).toEqual([failed.id]);
  expect((await admin.api.hosts.get.query({ id: hostId })).recentRuns[1]).toMatchObject({
    id: failed.id,
    status: "failed",
  });
});

test("a reconnect, a second tab, the pages and the download all give the same log", async () => {
  const gate = `${host.scratch}/gate`;
  const { id: configurationId } = await configure(
    `wait:\n  cmd.run:\n    - name: until [ -e ${gate} ]; do sleep 0.05; done; seq -f 'row é %g.' 20000\n`,
  );
  const [id] = (await admin.api.runs.start.mutate({ hostIds: [hostId], configurationId })).runIds as [string];
  const early = await admin.follow(
    { id },
    (event) => event.type === "run" && event.run.progress.current?.id === "wait",
  );
  const secondTab = admin.follow({ id });
  await host.exec(`touch ${gate}`);
  const rest = await admin.follow({ id, lastEventId: early.lastEventId });

  const log = await (await admin.fetch(`/api/runs/${id}/log?color=1`)).text();
  expect(early.output).not.toBe("");
  expect(early.output + rest.output).toBe(log);
  expect((await secondTab).output).toBe(log);
  expect(await (await admin.fetch(`/api/runs/${id}/log`)).text()).toBe(withoutColour(log));

  const lines = log.split(/(?<=\n)/);
  expect(lines.length).toBeGreaterThan(20_000);
  expect((await admin.follow({ id, tailLines: 7 })).output).toBe(lines.slice(-7).join(""));
  for (const from of [0, 1, 9000, lines.length - 1]) {
    const page = await admin.api.runs.lines.query({ id, from, count: 5000 });
    expect(page).toEqual({
      from,
      text: lines.slice(from, from + 5000).join(""),
      lineCount: lines.length,
      complete: true,
    });
  }
  const holding = (text: string) => lines.flatMap((line, index) => (line.includes(text) ? index : []));
  expect((await admin.api.runs.search.query({ id, text: "ROW É 19999." })).lines).toEqual(holding("row é 19999."));
  const many = await admin.api.runs.search.query({ id, text: "row é", from: 100 });
  expect([...many.lines, many.nextFrom]).toEqual(
    holding("row é")
      .filter((line) => line >= 100)
      .slice(0, 1001),
  );
});

test("runs on one host take turns, and either can be cancelled", async () => {
  const { id: slow } = await configure("slow:\n  cmd.run:\n    - name: sleep 600\n");
  const { id: quick } = await configure(writes("turn", "taken"));
  const start = async (configurationId: string) =>
    (await admin.api.runs.start.mutate({ hostIds: [hostId], configurationId })).runIds[0]!;
  const [running, dropped, next] = [await start(slow), await start(quick), await start(quick)];
  await admin.follow({ id: running }, (event) => event.type === "run" && event.run.progress.current !== undefined);
  expect((await admin.api.runs.get.query({ id: next })).status).toBe("queued");
  await expect(admin.api.hosts.remove.mutate({ id: hostId })).rejects.toMatchObject(refusedWith("CONFLICT"));

  await admin.api.runs.cancel.mutate({ id: dropped });
  await admin.api.runs.cancel.mutate({ id: running });
  expect(await admin.ended(dropped)).toMatchObject({ status: "cancelled", startedAt: null, exitCode: 130 });
  expect(await admin.ended(running)).toMatchObject({ status: "cancelled", exitCode: 130 });
  expect(await admin.ended(next)).toMatchObject({ status: "succeeded", counts: { changed: 1 } });
});

test("values lie over one another in order, and a limited layer reaches only its hosts", async () => {
  const report = `report:\n  file.serialize:\n    - name: ${host.scratch}/report\n    - serializer: json\n    - dataset:
        pillar: {{ pillar | json }}\n        rack: {{ grains.rack }}\n        id: {{ grains.id }}\n`;
  const values = (text: string) =>
    admin.bundle({
      "top.sls": topFor("common", "own"),
      "common.sls": "a: {w: tree, x: tree, y: tree, z: tree}",
      "own.sls": text,
    });
  const { id: configurationId } = await configure(
    "never:\n  test.fail_without_changes\n",
    {
      arguments: {
        ...host.arguments,
        local_pillar_roots: await values("own: shared"),
        grains: { rack: "configuration" },
      },
      pillar: { a: { x: "configuration", y: "configuration", z: "configuration" } },
      scopedPillar: [
        { source: await admin.bundle({ "own.sls": "own: database" }), tags: ["db"] },
        { source: await admin.bundle({ "own.sls": "own: web" }), tags: ["web"] },
      ],
    },
    { "report.sls": `${report}also-never:\n  test.fail_without_changes\n` },
  );
  const id = await addHost(admin, host, {
    tags: ["web"],
    minionId: "web1",
    values: { pillar: { a: { y: "host", z: "host" } }, grains: { rack: "host" } },
  });
  const options = { sls: ["report"], stateId: "report", pillar: { a: { z: "run" } } };
  expect(await admin.run({ hostIds: [id], configurationId, options })).toMatchObject({ status: "succeeded", options });
  expect(JSON.parse(await host.readFile(`${host.scratch}/report`))).toEqual({
    pillar: { a: { w: "tree", x: "configuration", y: "host", z: "run" }, own: "web" },
    rack: "host",
    id: "web1",
  });
  await admin.run({ hostIds: [hostId], configurationId, options });
  expect(JSON.parse(await host.readFile(`${host.scratch}/report`))).toMatchObject({
    pillar: { own: "shared" },
    rack: "configuration",
  });
});

test("layers and extra files come from bundles", async () => {
  await host.exec(`chown ${host.connection.user} ${host.scratch}`);
  const extras = await admin.bundle({ "conf/one.txt": "one", "two.txt": "two" });
  const local_state_tree = [
    { source: await admin.bundle({ "top.sls": topFor("formula") }) },
    { source: await admin.bundle({ "init.sls": writes("layered", "mounted") }), mount: "formula" },
  ];
  const files = [
    { source: `${extras}/conf/one.txt`, destination: `${host.scratch}/single` },
    { source: extras, destination: `${host.scratch}/folder` },
  ];
  const content = { arguments: { ...host.arguments, local_state_tree, files } };
  const { id: configurationId } = await admin.api.configurations.create.mutate({ name: "layers", content });
  expect(await admin.run({ hostIds: [hostId], configurationId })).toMatchObject({
    status: "succeeded",
    sls: ["formula"],
  });
  expect(await host.exec(`cd ${host.scratch}; cat layered single folder/two.txt`)).toBe("mounted\nonetwo");
});

test("a render error leads to its file, and history outlives its host, configuration and person", async () => {
  const operator = await site.invite(admin, "operator");
  const { id: configurationId } = await configure("fine:\n  test.nop\n{{ missing }}\n");
  const id = await addHost(admin, host, { name: "short-lived", configurationId });
  const run = await operator.run({ hostIds: [id] });
  await admin.api.hosts.remove.mutate({ id });
  await admin.api.configurations.remove.mutate({ id: configurationId });
  await admin.api.members.remove.mutate({ userId: operator.userId });

  const kept = await admin.ended(run.id);
  expect(kept).toMatchObject({ host: { name: "short-lived" }, actor: { name: "operator" }, output: run.output });
  expect(kept.failure).toMatchObject({ code: "render", source: { sls: "main", line: 3 } });
  expect((await admin.api.runs.source.query({ id: run.id, ...kept.failure!.source })).text).toContain("{{ missing }}");
  await expect(admin.api.runs.again.mutate({ id: run.id })).rejects.toMatchObject(refusedWith("NOT_FOUND"));
});

test("nothing is deleted until a team sets a retention, and then only what is older", async () => {
  const count = async () => (await admin.api.runs.list.query({ limit: 500 })).items.length;
  const { id: configurationId } = await configure(writes("kept", "x"));
  await admin.run({ hostIds: [hostId], configurationId });
  const before = await count();
  const sweepAfter = (days: number) => deleteExpiredRuns(site.app.db, { now: Date.now() + days * 86_400_000 });
  await sweepAfter(5000);
  await admin.api.teams.update.mutate({ retentionDays: 30 });
  await sweepAfter(29);
  expect(await count()).toBe(before);
  await sweepAfter(31);
  expect([await count(), await site.app.db.logChunk.count()]).toEqual([0, 0]);
});
