import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { makeCertificate } from "@salt/lab";
import { startMailbox, startWebhookReceiver } from "@salt/lab/receivers";
import { Webhook } from "standardwebhooks";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { addIdleHost, type Person, refusedWith, unique } from "./console.ts";
import { type Fleet, rolloutEnded, startFleet, until } from "./fleet.ts";

let fleet: Fleet, admin: Person;

beforeAll(async () => {
  fleet = await startFleet();
  admin = fleet.admin;
  return () => fleet[Symbol.asyncDispose]();
});

/** Answers with these statuses in turn, and then with 200. */
async function startReceiver(...statuses: number[]) {
  const receiver = await startWebhookReceiver(() => statuses.shift() ?? 200);
  onTestFinished(async () => receiver[Symbol.asyncDispose]());
  return { received: receiver.posts, url: `${receiver.url}/hook/path-s3cr3t` };
}

async function addChannel(input: Omit<Parameters<typeof admin.api.notifications.create.mutate>[0], "name">) {
  const channel = await admin.api.notifications.create.mutate({ name: unique("channel"), ...input });
  onTestFinished(() => admin.api.notifications.remove.mutate(channel));
  return channel;
}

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

const MAIL = { kind: "email" as const, user: "console", from: "console@example.com", to: ["ops@example.com"] };

test("mail goes by SMTP, and its password never goes unencrypted unless that was chosen", async () => {
  await using mailbox = await startMailbox();
  const target = { ...MAIL, host: "127.0.0.1", port: mailbox.port };
  const channel = await addChannel({ events: [], target: { ...target, password: "mail password" } });
  expect((await admin.api.notifications.test.mutate(channel)).error).toMatch(/STARTTLS/);
  expect(mailbox.logins).toEqual([]);

  await admin.api.notifications.update.mutate({
    ...channel,
    target: { ...target, security: "none", password: "mail password" },
  });
  await admin.api.notifications.update.mutate({
    ...channel,
    target: { ...target, security: "none", to: ["oncall@example.com"] },
  });
  expect(await admin.api.notifications.test.mutate(channel)).toEqual({ error: null });
  expect(mailbox.logins).toEqual([{ user: "console", password: "mail password", encrypted: false }]);
  expect(mailbox.mails).toEqual([expect.stringMatching(/To: oncall@example.com[^]*Subject: admin is testing/)]);
  expect(admin.heard).not.toContain("mail password");
});

test.each(["starttls", "tls"] as const)(
  "mail over %s goes only to a server with a trusted certificate for its name",
  async (security) => {
    await using certificate = await makeCertificate("DNS:localhost");
    const { cert, key } = certificate;
    await using mailbox = await startMailbox({ cert, key, secure: security === "tls" });
    const sendTo = async (host: string) => {
      const target = { ...MAIL, host, port: mailbox.port, security, password: "mail password" };
      return (await admin.api.notifications.test.mutate(await addChannel({ events: [], target }))).error;
    };
    expect(await sendTo("localhost")).toMatch(/self-signed certificate/);
    const usual = getCACertificates();
    setDefaultCACertificates([cert]);
    onTestFinished(() => setDefaultCACertificates(usual));
    expect(await sendTo("127.0.0.1")).toMatch(/does not match certificate/);
    expect(mailbox.logins).toEqual([]);
    expect(await sendTo("localhost")).toBeNull();
    expect([mailbox.logins, mailbox.mails]).toMatchObject([[{ encrypted: true }], [expect.any(String)]]);
  },
);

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
