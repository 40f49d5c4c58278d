import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@salt/api/testing";
import { startConsole } from "@salt/lab/console";
import { TOTP } from "otpauth";
import { expect, test } from "vitest";
import { folderWith, saltConsole } from "./command.ts";

/** Each folder holds a real backup and its key. They were made with a throw-away host, and protect nothing. */
const FORMATS = join(import.meta.dirname, "stored-data");
const WEBHOOK_SECRET = "f751f4ac8e3c964ceba0e9a59891625750f528740652bebc812f4fe86d87aa56";
const TOTP_SECRET = "MR2EKNS7KEWTESLTLJLUKVLINBXTK2SJIJJGE3RROEYHSLJUGRJQ";

const CASES = readdirSync(FORMATS).flatMap((format) => [0, 2].map((changes) => [format, changes] as const));

test.each(CASES)("what was stored in %s opens whole, after %i changes of key", async (format, changes) => {
  const folder = folderWith();
  const words = [
    "restore",
    join(FORMATS, format, "console.backup"),
    "--key-file",
    join(FORMATS, format, "key"),
    "--data-dir",
    "data",
  ];
  expect(await saltConsole(words, folder)).toMatchObject({ exitCode: 0 });
  for (let change = 0; change < changes; change++)
    expect(await saltConsole(["rotate-key", "--data-dir", "data"], folder)).toMatchObject({ exitCode: 0 });
  await using server = await startConsole({ dataFolder: join(folder, "data"), flags: ["--no-pages", "--no-worker"] });
  const headers = { authorization: `Bearer ${server.env.SALT_CONSOLE_TOKEN}` };
  const { api } = new Client(server.url, headers);

  const [host] = (await api.hosts.list.query({})).items;
  expect(await api.hosts.get.query({ id: host!.id })).toMatchObject({
    name: "web1",
    tags: ["eu"],
    values: { pillar: { port: 8080 }, grains: { role: "web" }, secrets: [{ key: "db:password" }] },
  });
  const { content } = await api.configurations.get.query({ id: host!.configuration!.id });
  expect(content?.arguments.minion_config).toBe("state_verbose: True\n");
  const pillar = await api.bundles.file.query({
    id: content!.arguments.local_pillar_roots[0]!.source,
    path: "main.sls",
  });
  expect(pillar).toMatchObject({ text: "greeting: héllo\n" });

  const { items: runs } = await api.runs.list.query({});
  expect(runs).toMatchObject([
    { status: "cancelled", actor: { name: "operator" } },
    { status: "failed", version: { number: 2 } },
    { status: "succeeded", version: { number: 1 }, counts: { changed: 1 } },
  ]);
  expect((await api.runs.get.query({ id: runs[1]!.id })).failure?.message).toBe("broken failed: exit code 3");
  expect((await saltConsole(["logs", runs[2]!.id], folder, server.env)).stdout).toMatch(
    /ID: \/etc\/motd.example[^]*Succeeded: 1 state, 1 changed/,
  );
  expect(await api.credentials.list.query()).toMatchObject([{ parts: ["password"], hostCount: 1 }]);
  expect((await api.rollouts.list.query({})).items).toMatchObject([{ status: "failed", hostCount: 1 }]);
  expect(JSON.stringify(await api.schedules.list.query())).toContain("Europe/Berlin");
  expect(JSON.stringify(await api.notifications.list.query())).toContain("127.0.0.1");
  expect((await api.runs.list.query({ search: "ID: broken" })).items).toMatchObject([{ id: runs[1]!.id }]);
  expect((await api.approvals.list.query({})).items).toMatchObject([{ status: "rejected", reason: "It is broken" }]);
  expect(await api.shares.list.query({ configurationId: host!.configuration!.id })).toMatchObject([{ mode: "use" }]);

  const [source] = await api.git.list.query();
  const webhook = await fetch(source!.webhookUrl, { method: "POST", headers: { "x-gitlab-token": WEBHOOK_SECRET } });
  expect(webhook.status).toBe(202);
  const operator = new Client(server.url);
  await operator.auth("/sign-in/email", { email: "operator@example.com", password: "a long test password" });
  await operator.auth("/two-factor/verify-totp", { code: new TOTP({ secret: TOTP_SECRET }).generate() });
  expect((await operator.api.account.me.query()).user).toMatchObject({ twoFactorEnabled: true });
});
