import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { AppRouter } from "@salt/api";
import { createTRPCClient, httpLink } from "@trpc/client";
import { expect, test } from "vitest";
import { folderWith, saltConsole } from "./command.ts";
import { startConsole } from "./console.ts";

/** Each folder holds a real backup and its key. They were made with a throw-away host, and protect nothing. */
const FORMATS = join(import.meta.dirname, "stored-data");

test.each(readdirSync(FORMATS))("what was stored in %s opens whole", async (format) => {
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
  await using server = await startConsole({ dataFolder: join(folder, "data"), flags: ["--no-pages", "--no-worker"] });
  const headers = { authorization: `Bearer ${server.env.SALT_CONSOLE_TOKEN}` };
  const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: `${server.url}/api/trpc`, headers })] });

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
    { status: "failed", version: { number: 2 } },
    { status: "succeeded", version: { number: 1 }, counts: { changed: 1 } },
  ]);
  expect((await api.runs.get.query({ id: runs[0]!.id })).failure?.message).toBe("broken failed: exit code 3");
  expect((await saltConsole(["logs", runs[1]!.id], folder, server.env)).stdout).toMatch(
    /ID: \/etc\/motd.example[^]*Succeeded: 1 state, 1 changed/,
  );
  expect(await api.credentials.list.query()).toMatchObject([{ parts: ["password"], hostCount: 1 }]);
  expect((await api.rollouts.list.query({})).items).toMatchObject([{ status: "failed", hostCount: 1 }]);
  expect(JSON.stringify(await api.schedules.list.query())).toContain("Europe/Berlin");
  expect(JSON.stringify(await api.notifications.list.query())).toContain("127.0.0.1");
});
