import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeCertificate, startHost } from "@salt/lab";
import { startConsole } from "@salt/lab/console";
import { execa } from "execa";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { eventually, folderWith, gate, saltConsole, tree, writeFiles } from "./command.ts";

test("behind nginx with the shipped recipe, a large bundle goes in and output comes out live, over TLS", async () => {
  const folder = folderWith();
  const [outer, inner] = [await getPort(), await getPort()];
  const url = `https://127.0.0.1:${outer}`;
  await using certificate = await makeCertificate("IP:127.0.0.1");
  const site = readFileSync(new URL("../../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${outer}`)
    .replace(":4500", `:${inner}`)
    .replaceAll("/etc/ssl/salt-console", certificate.folder);
  writeFiles(folder, { "nginx.conf": `daemon off; pid ${folder}/pid; error_log stderr; events {} http { ${site} }` });
  const nginx = execa("nginx", ["-c", join(folder, "nginx.conf")], { reject: false });
  onTestFinished(async () => {
    nginx.kill();
    await nginx;
  });
  await using server = await startConsole({
    dataFolder: join(folder, "data"),
    flags: ["--no-pages", "--port", String(inner)],
    env: { SALT_CONSOLE_URL: url, SALT_CONSOLE_TRUSTED_PROXIES: "127.0.0.1" },
  });
  await using host = await startHost();
  writeFiles(join(folder, "salt"), tree(gate(host).state, { big: randomBytes(12_000_000) }));
  writeFiles(folder, { "run.json": JSON.stringify({ local_state_tree: "salt", connection: host.connection }) });
  const cli = (...words: string[]) =>
    saltConsole(words, folder, { ...server.env, NODE_EXTRA_CA_CERTS: certificate.path });

  expect(server.url).toBe(url);
  expect(await cli("push", "run.json", "--name", "site")).toMatchObject({ exitCode: 0 });
  const running = cli("run", "site");
  let log = "";
  running.stdout.on("data", (text: Buffer) => (log += String(text)));
  await eventually(() => expect(log).toContain("Running state [touch"));
  await gate(host).open();
  expect(await running).toMatchObject({ exitCode: 0 });
  expect(await host.exec("wc -c </srv/salt/big")).toBe("12000000");
});
