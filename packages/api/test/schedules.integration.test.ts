import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { callbackify } from "node:util";
import { fireDueSchedules } from "@salt/runner";
import { SMTPServer } from "smtp-server";
import { Webhook } from "standardwebhooks";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { addConfiguration, addIdleHost, type Person, refusedWith, unique } from "./console.ts";
import { type Fleet, rolloutEnded, startFleet, until } from "./fleet.ts";

let fleet: Fleet, admin: Person;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  return () => fleet[Symbol.asyncDispose]();
});

/** Answers with these statuses in turn, and then with 200. */
async function startReceiver(...statuses: number[]) {
  const received: { path?: string; headers: Record<string, string>; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push({ path: request.url, headers: request.headers as Record<string, string>, body });
      response.writeHead(statuses.shift() ?? 200, { location: "/elsewhere" }).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { received, url: `http://localhost:${(server.address() as AddressInfo).port}/hook/path-s3cr3t` };
}

async function addChannel(input: Omit<Parameters<typeof admin.api.notifications.create.mutate>[0], "name">) {
  const channel = await admin.api.notifications.create.mutate({ name: unique("channel"), ...input });
  onTestFinished(() => admin.api.notifications.remove.mutate(channel));
  return channel;
}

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

describe("schedules", () => {
  test("name what is wrong with a time", async () => {
    const preview = (cron: string, timezone = "UTC") => admin.api.schedules.preview.query({ cron, timezone });
    expect(await preview("30 2 * * *", "Asia/Tokyo")).toEqual(
      Array.from({ length: 5 }, () => expect.stringContaining("T17:30:00")),
    );
    for (const cron of ["* * * * * *", "61 * * * *", "2030-01-01T00:00:00", "0 0 30 2 *"])
      await expect(preview(cron)).rejects.toThrow(/^cron: /);
    for (const zone of ["Mars/Olympus", "+02:00"])
      await expect(preview("0 0 * * *", zone)).rejects.toThrow(/^timezone: /);
  });

  test("fire once for all missed times, and not again while the last rollout is open", async () => {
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

  test("check the other hosts while a protected one waits, and ask only once", async () => {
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

  test("mark a host as drifted, say so once, and one click corrects it", async () => {
    await using _worker = await fleet.site.startWorker();
    const { received, url } = await startReceiver();
    await addChannel({ events: ["drift"], target: { kind: "webhook", url } });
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
    expect(received.map(({ body }) => JSON.parse(body))).toMatchObject([{ type: "drift", data: { hosts: names } }]);
  });
});

describe("notifications", () => {
  test("a webhook is signed, and retried under one id until it is taken", async () => {
    await using _worker = await fleet.site.startWorker();
    const { received, url } = await startReceiver(503);
    const { signingSecret } = await addChannel({ events: ["failure"], target: { kind: "webhook", url } });
    const { ids, names } = await fleet.addUntrusted(1, { configurationId: await fleet.configure() });
    const run = await admin.run({ hostIds: ids });
    await until(async () => received.length === 2);
    expect(received[0]!.headers["webhook-id"]).toBe(received[1]!.headers["webhook-id"]);
    expect(new Webhook(signingSecret!).verify(received[1]!.body, received[1]!.headers)).toMatchObject({
      type: "failure",
      data: { url: `${fleet.site.url}/runs/${run.id}`, hosts: names },
    });

    expect(JSON.stringify(await admin.api.notifications.list.query())).not.toMatch(/s3cr3t|whsec/);
    expect((await fleet.site.postgres.dump()) + fleet.site.logged.join()).not.toMatch(/s3cr3t|whsec/);
  });

  test("Slack hears of a waiting approval with names as text, and of a rollout's failures once", async () => {
    await using _worker = await fleet.site.startWorker();
    const { received, url } = await startReceiver();
    await addChannel({ events: ["approval", "failure"], target: { kind: "slack", url } });
    const configurationId = await fleet.configure();
    const { approvalIds } = await admin.api.runs.start.mutate({
      hostIds: [await addIdleHost(admin, { name: "<!channel>", protected: true })],
      configurationId,
    });
    await until(async () => received.length === 1);
    expect(JSON.parse(received[0]!.body).text).toMatch(
      new RegExp(`^<\\S+/approvals/${approvalIds[0]}\\|admin asks .*>\n&lt;!channel&gt;$`),
    );

    const { tag } = await fleet.addUntrusted(3);
    await rolloutEnded(admin, await admin.api.rollouts.start.mutate({ configurationId, tags: [tag], mode: "dry-run" }));
    await until(async () => received.length > 1);
    expect(received.slice(1).map(({ body }) => body)).toEqual([expect.stringContaining("failed on 3 of 3 hosts")]);
  });

  test("the test button reports a failure, and no redirect is followed", async () => {
    const { received, url } = await startReceiver(302);
    const channel = await addChannel({ events: [], target: { kind: "webhook", url } });
    expect(await admin.api.notifications.test.mutate(channel)).toEqual({
      error: expect.stringContaining("status 302"),
    });
    expect(await admin.api.notifications.test.mutate(channel)).toEqual({ error: null });
    expect(received.map(({ path }) => path)).toEqual(["/hook/path-s3cr3t", "/hook/path-s3cr3t"]);
  });

  test("mail goes by SMTP, and its password never goes unencrypted unless that was chosen", async () => {
    const [logins, mails]: [unknown[], string[]] = [[], []];
    const server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: ({ username, password }, _, done) => done(null, { user: logins.push([username, password]) }),
      onData: (stream, _, done) => callbackify(async () => mails.push(await text(stream)))((error) => done(error)),
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const { port } = server.server.address() as AddressInfo;
    const target = {
      kind: "email" as const,
      host: "127.0.0.1",
      port,
      user: "console",
      from: "console@example.com",
      to: ["ops@example.com"],
    };
    const channel = await addChannel({ events: [], target: { ...target, password: "mail password" } });
    expect((await admin.api.notifications.test.mutate(channel)).error).toMatch(/STARTTLS/);
    expect(logins).toEqual([]);

    await admin.api.notifications.update.mutate({
      ...channel,
      target: { ...target, security: "none", password: "mail password" },
    });
    await admin.api.notifications.update.mutate({
      ...channel,
      target: { ...target, security: "none", to: ["oncall@example.com"] },
    });
    expect(await admin.api.notifications.test.mutate(channel)).toEqual({ error: null });
    expect(logins).toEqual([["console", "mail password"]]);
    expect(mails).toEqual([expect.stringMatching(/To: oncall@example.com[^]*Subject: admin is testing/)]);
    expect(admin.heard).not.toContain("mail password");
  });

  // Saving sends nothing, and these channels would want no events.
  test.each(["169.254.0.1", "0xa9fe0001", "[fe80::1]", "[::ffff:169.254.0.1]"])(
    "the link-local address %s can't be saved",
    async (host) => {
      const saved = admin.api.notifications.create.mutate({
        name: host,
        events: [],
        target: { kind: "slack", url: `http://${host}/` },
      });
      await expect(saved).rejects.toMatchObject({
        ...refusedWith("BAD_REQUEST"),
        message: expect.stringContaining("link-local"),
      });
    },
  );
});
