import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startHost } from "@salt/lab";
import { startConsole } from "@salt/lab/console";
import { execa } from "execa";
import { expect, test } from "vitest";
import { command, folderWith, tree, writeFiles } from "./command.ts";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

const SOURCES = {
  "the tarball": async (folder: string) => {
    const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: CHECKOUT });
    return [join(folder, stdout)];
  },
  "a git URL": async () => ["--install-links", `git+file://${CHECKOUT}`],
};

test.each(Object.entries(SOURCES))("installed from %s, it applies states and serves the console", async (_, source) => {
  const folder = folderWith();
  await execa("npm", ["install", "--global", "--prefix", folder, "--no-audit", ...(await source(folder))], {
    cwd: folder,
  });
  const program = join(folder, "bin/salt-console");
  await using host = await startHost();
  writeFiles(join(folder, "salt"), tree(command("count", `echo ran >>${host.scratch}/count`)));
  writeFiles(folder, {
    "run.json": JSON.stringify({ local_state_tree: "salt", ...host.arguments, connection: host.connection }),
  });
  await execa(program, ["apply", "run.json"], { cwd: folder });

  await using server = await startConsole({ dataFolder: join(folder, "data"), program, flags: [] });
  const page = await fetch(`${server.url}/sign-in`);
  const script = /src="(\/_next\/static\/[^"]+)"/.exec(await page.text())?.[1];
  expect([page.status, (await fetch(server.url + script)).status]).toEqual([200, 200]);
  expect(page.headers.get("content-security-policy")).toContain("script-src");
  await execa(program, ["push", "run.json", "--name", "site"], { cwd: folder, env: server.env });
  await execa(program, ["run", "site"], { env: server.env });
  expect(await host.readFile(`${host.scratch}/count`)).toBe("ran\nran\n");
});
