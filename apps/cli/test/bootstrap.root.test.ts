import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { INSTALL_SALT, startIsolatedHost } from "@salt/lab";
import { expect, test } from "vitest";
import { apply, folderWith, gate, startApply, succeed } from "./command.ts";

/** Installs real Salt and, as Salt's packages do, starts a minion whatever it is told. */
const SCRIPT = `#!/bin/sh
echo "installing with: $*"
${INSTALL_SALT}
printf '#!/bin/sh\\nsleep 300; :\\n' >/usr/local/bin/salt-minion && chmod 755 /usr/local/bin/salt-minion
setsid salt-minion --new >/dev/null 2>&1 &
sleep 0.2
`;
const MINIONS = "ps -e -o args= | grep -o '[s]alt-minion --.*' || true";

async function startMirror(script = SCRIPT, checksum = `${hash("sha256", script)}  bootstrap-salt.sh\n`) {
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    if (url.startsWith("/latest/"))
      return void response.writeHead(302, { location: url.replace("latest", "v1") }).end();
    requests.push(url);
    response.end(url.endsWith(".sha256") ? checksum : script);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    requests,
    bootstrap_url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/latest/bootstrap-salt.sh`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      if (server.listening) await server[Symbol.asyncDispose]();
    },
  };
}

test("Salt is installed only when missing, from a checked and cached script, and leaves no minion", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true, setup: "rm -f /usr/bin/curl /usr/bin/wget" });
  await using mirror = await startMirror();
  const scenario = {
    folder: folderWith(),
    args: { bootstrap_url: mirror.bootstrap_url, bootstrap_args: "stable 3008 -d" },
  };

  expect((await succeed(host, scenario)).log).toContain("installing with: -X -d stable 3008");
  expect(await host.exec(MINIONS)).toBe("");
  expect((await succeed(host, scenario)).log).not.toContain("installing");
  expect(mirror.requests).toEqual(["/v1/bootstrap-salt.sh.sha256", "/v1/bootstrap-salt.sh"]);

  await mirror[Symbol.asyncDispose]();
  await host.exec("rm /usr/local/bin/salt-call");
  expect((await succeed(host, scenario)).log).toMatch(/from the cache[^]*installing/);
});

test.each([
  ["a bad checksum", SCRIPT, "0".repeat(64), "does not match"],
  ["an HTML page with its own checksum", "<html>; touch /tmp/ran", undefined, "an HTML page, not a shell script"],
  ["an HTML page for the checksum", SCRIPT, "<!doctype html>", "an HTML page, not a checksum"],
])("%s is never run", async (_, script, checksum, message) => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  await using mirror = await startMirror(script, checksum);
  const outcome = await apply(host, { args: { bootstrap_url: mirror.bootstrap_url } });
  expect(outcome).toMatchObject({
    exitCode: 3,
    failure: { code: "bootstrap", message: expect.stringContaining(message) },
  });
  expect(await host.exec("ls /srv /usr/local/bin /tmp /var/lib/salt-console-host/lock")).not.toMatch(
    /^(salt|salt-call|ran|salt-console-\w+)$/m,
  );
});

test("a dry run and skip_bootstrap install nothing, and install-salt prepares the host", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  const scenario = {
    args: { bootstrap_script_file: "boot.sh", bootstrap_args: "stable 3008" },
    beside: { "boot.sh": SCRIPT.replaceAll("\n", "\r\n") },
  };
  expect(await apply(host, { ...scenario, flags: ["--dry-run"] })).toMatchObject({
    exitCode: 3,
    failure: { hint: expect.stringContaining("install-salt") },
  });
  expect(await apply(host, { args: { skip_bootstrap: true } })).toMatchObject({
    exitCode: 3,
    failure: { code: "bootstrap" },
  });

  expect((await succeed(host, { ...scenario, verb: "install-salt" })).log).toMatch(/Salt 3008\.\d+ is installed/);
  expect(await host.exec("ls /srv")).toBe("");
  await succeed(host, { ...scenario, flags: ["--dry-run"] });
});

test("another version than the pinned one stops the run before anything is placed", async () => {
  await using host = await startIsolatedHost();
  expect(await apply(host, { args: { bootstrap_args: "stable 3006" } })).toMatchObject({
    exitCode: 3,
    failure: { message: expect.stringMatching(/has Salt 3008.*pins 3006/) },
  });
  expect(await host.exec("ls /srv")).toBe("");
});

test("a minion stays when the arguments name a master, and one that was there is never stopped", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  const named = await succeed(host, {
    args: { bootstrap_script: SCRIPT.replace("--new", "--first"), bootstrap_args: "-A master.example.com" },
  });
  expect(named.log).toContain("installing with: -A master.example.com\n");
  await succeed(host, { args: { bootstrap_script: SCRIPT }, verb: "install-salt" });
  expect(await host.exec(MINIONS)).toContain("--first");
});

test("the package manager's lock is waited for, and the script's output streams", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  const [apt, script] = [gate(host, "apt"), gate(host, "script")];
  const holding = host.exec(
    `touch /var/lib/dpkg/lock-frontend; flock /var/lib/dpkg/lock-frontend sh -c '${apt.shell}'`,
  );
  await apt.reached();
  const running = startApply(host, {
    args: { bootstrap_script: `#!/bin/sh\necho halfway\n${script.shell}\nexit 4\n` },
  });
  await running.logged("package manager's lock");
  await apt.open();
  await holding;
  await running.logged("halfway");
  await script.open();
  expect(await running.finish()).toMatchObject({
    exitCode: 3,
    failure: { message: "The bootstrap script failed with exit code 4" },
  });
});

test("before may install Salt itself, with no script to be had", async () => {
  await using host = await startIsolatedHost({ withoutSalt: true });
  await using mirror = await startMirror("<html>");
  const args = { bootstrap_url: mirror.bootstrap_url };
  expect((await apply(host, { args: { ...args, before: "true" } })).failure?.message).toContain("HTML");
  await succeed(host, { args: { ...args, before: INSTALL_SALT }, connection: { user: "root" } });
});
