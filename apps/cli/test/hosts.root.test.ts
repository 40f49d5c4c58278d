import { hash, randomBytes } from "node:crypto";
import { INSTALL_SALT, startIsolatedHost } from "@salt/lab";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { apply, command, folderWith, gate, NOTHING, show, startApply, succeed, tree } from "./command.ts";

const sudoers = (line: string) => `echo '${line}' >/etc/sudoers.d/zz`;
const whoAmI = tree(show("salt['cmd.run']('id -un')"));

describe("privilege", () => {
  test("root needs no sudo", async () => {
    await using host = await startIsolatedHost({ setup: "rm /usr/bin/sudo" });
    expect((await succeed(host, { states: whoAmI, connection: { user: "root" } })).shown).toBe("root");
    expect((await apply(host)).failure).toMatchObject({ code: "sudo", message: "The host has no sudo" });
  });

  test("sudo gets its password when it asks, and a missing or wrong one fails at once", async () => {
    await using host = await startIsolatedHost({ sshd: ["PasswordAuthentication yes"] });
    const user = "guarded";
    expect(
      (await succeed(host, { states: whoAmI, connection: { user, private_key: null, password: host.password } })).shown,
    ).toBe("root");
    expect(await apply(host, { connection: { user } })).toMatchObject({
      exitCode: 3,
      failure: { message: expect.stringContaining("none was given") },
    });
    expect((await apply(host, { connection: { user, sudo_password: "not-the-password" } })).failure?.message).toBe(
      "sudo refused the password",
    );
    expect((await apply(host, { connection: { user: "plain", sudo_password: host.password } })).failure).toMatchObject({
      code: "sudo",
      message: "sudo refused this account",
    });
  });

  test("a password that sudo does not ask for reaches no shell", async () => {
    await using host = await startIsolatedHost();
    await succeed(host, { connection: { sudo_password: "touch /tmp/evaluated" } });
    expect(await host.exec("ls /tmp")).not.toContain("evaluated");
  });

  test.each(["ops", "guarded"])("requiretty leaves %s's upload intact", async (user) => {
    await using host = await startIsolatedHost({ setup: sudoers("Defaults requiretty"), sshd: ["MaxSessions 1"] });
    const bytes = randomBytes(5_000_000);
    await succeed(host, { states: tree(NOTHING, { bytes }), connection: { user, sudo_password: host.password } });
    expect(await host.exec("sha256sum </srv/salt/bytes; ls /var/lib/salt-console-host/runs")).toBe(
      `${hash("sha256", bytes)}  -`,
    );
  });

  test("disable_sudo works in the account's own folders, and says so about others", async () => {
    await using host = await startIsolatedHost();
    const connection = { user: "plain" };
    const args = {
      disable_sudo: true,
      remote_state_tree: "/home/plain/salt",
      remote_pillar_roots: "/home/plain/pillar",
    };
    const states = tree(show("[salt['cmd.run']('id -un'), grains.role, pillar.word, opts.custom] | join(' ')"));
    const config = { grains: { role: "web" }, minion_config: "custom: set\n" };
    await succeed(host);
    const outcome = await succeed(host, { states, pillar: tree("word: hi"), args: { ...args, ...config }, connection });
    expect(outcome.shown).toBe("plain web hi set");
    expect((await apply(host, { args: { disable_sudo: true }, connection })).failure?.message).toContain(
      "can't write in /srv",
    );
  });
});

describe("odd hosts", () => {
  test.each([
    ["/usr/bin/zsh", ".zshenv"],
    ["/usr/bin/tcsh", ".cshrc"],
    ["/usr/bin/fish", ".config/fish/config.fish"],
    ["/bin/bash", ".bashrc"],
  ])("a noisy %s as the login shell", async (shell, startup) => {
    await using host = await startIsolatedHost({
      sshd: ["Banner /etc/issue"],
      setup: `usermod -s ${shell} ops; cd /home/ops; mkdir -p .config/fish; echo "printf 'welcome, with no line end'; ls /nowhere" >${startup}; chown -R ops .`,
    });
    const outcome = await succeed(host, { args: { before: "echo \"$(id -un)\" '!x' >/tmp/who" } });
    expect(await host.readFile("/tmp/who")).toBe("ops !x\n");
    expect(outcome.log).not.toContain("welcome");
  });

  const BUSYBOX =
    "for tool in sh tar gzip head tail find sed grep sort uniq cmp xargs cp mv rm mkdir ls cat sha256sum sleep setsid mkfifo tr date touch chmod; do ln -sf /usr/bin/busybox /usr/bin/$tool; done";
  test.each([
    ["dash", "ln -sf dash /bin/sh"],
    ["bash", "ln -sf bash /bin/sh"],
    ["BusyBox", BUSYBOX],
  ])("the host program under %s: upload, edit, signals, dry run, cancel", async (_, setup) => {
    await using host = await startIsolatedHost({ setup });
    const signals = show("salt['cmd.run']('grep SigIgn /proc/self/status')");
    const big = randomBytes(9_000_000);
    const files = { big, "new\nline é": "x", [`${"long/".repeat(40)}name`]: "y" };
    const scenario = {
      pillar: tree("a: 1"),
      args: { grains: { a: 1 }, before: "grep SigIgn /proc/self/status >/tmp/before", after: "true" },
    };

    expect((await succeed(host, { states: tree(signals, files), ...scenario })).shown).toMatch(/^SigIgn:\s0+$/);
    expect(await host.readFile("/tmp/before")).toMatch(/^SigIgn:\s0+\n$/);
    expect((await succeed(host, { states: tree(NOTHING, files), ...scenario })).log).toContain("Sending 2 of 5 files");
    expect(await host.exec("cd /srv; sha256sum <salt/big; cat salt/new*; echo; ls")).toBe(
      `${hash("sha256", big)}  -\nx\npillar\nsalt`,
    );
    await succeed(host, { flags: ["--dry-run"] });

    const running = startApply(host, { states: tree(gate(host).state) });
    await gate(host).reached();
    running.interrupt();
    expect(await running.finish()).toMatchObject({ status: "cancelled" });
    expect(await host.exec("ps -e -o args= | grep -c '[s]alt-call' || true; ls /tmp/salt 2>/dev/null || true")).toBe(
      "0",
    );
  });

  test("hardened and minimal: noexec /tmp, a strict umask, no SFTP, setsid, ps, sha256sum or curl", async () => {
    await using host = await startIsolatedHost({
      sshd: ["MaxSessions 1", "PermitTTY no"],
      setup: `mount -o remount,noexec /tmp; ${sudoers("Defaults umask=0077, use_pty")}; cd /usr/bin; rm -f setsid ps sha256sum shasum curl wget scp awk base64 stat flock su`,
    });
    await succeed(host);
    expect((await succeed(host)).log).not.toContain("Upload");
    await succeed(host, { states: whoAmI, args: { before: 'test "$(id -un)" = ops' } });
    expect(await host.exec("ls /srv; ls -ld /srv/salt | cut -c1-10")).toBe("salt\ndrwxr-xr-x");
  });

  test("a missing tool is named", async () => {
    await using host = await startIsolatedHost({ setup: "rm /usr/bin/tar" });
    expect(await apply(host)).toMatchObject({ exitCode: 3, failure: { message: "The host has no tar" } });
    await host.exec("rm /usr/bin/gzip");
    expect(await apply(host)).toMatchObject({ exitCode: 3, failure: { detail: expect.stringContaining("gzip") } });
  });

  test("an account that can't run commands is told so", async () => {
    await using host = await startIsolatedHost({ setup: "usermod -s /usr/sbin/nologin ops" });
    expect(await apply(host)).toMatchObject({
      exitCode: 3,
      failure: { detail: expect.stringContaining("not available") },
    });
  });

  test("Salt is found under /opt/saltstack or salt_bin_dir, and sbin with it", async () => {
    await using host = await startIsolatedHost({
      withoutSalt: true,
      setup: `${INSTALL_SALT}; mkdir -p /opt/saltstack/salt; mv /usr/local/bin/salt-call /opt/saltstack/salt; ${sudoers("Defaults secure_path=/usr/bin")}`,
    });
    expect((await succeed(host, { states: tree(show("salt['environ.get']('PATH')")) })).shown).toContain("/usr/sbin");
    await host.exec("mv /opt/saltstack/salt '/opt/my salt'");
    await succeed(host, { args: { salt_bin_dir: "/opt/my salt" } });
  });

  test("states see the process of a sudo salt-call typed by hand", async () => {
    await using host = await startIsolatedHost({
      setup: `echo LANG=C.UTF-8 >/etc/default/locale; ${sudoers("Defaults umask=0027")}`,
    });
    const look =
      "umask; grep -E 'Sig(Ign|Blk)' /proc/self/status; ls /proc/self/fd; env | grep -v -E '^(SUDO_COMMAND|_)=' | sort";
    const folder = folderWith({
      known: `[127.0.0.1]:${host.connection.port} ${host.connection.host_key}`,
      key: host.connection.private_key,
    });
    await succeed(host, { states: tree(command("look", `(${look}) >/tmp/seen`)) });
    const ours = await host.readFile("/tmp/seen");
    await execa("chmod", ["600", "key"], { cwd: folder });
    await execa(
      "ssh",
      [
        "-F",
        "none",
        "-i",
        "key",
        "-o",
        "UserKnownHostsFile=known",
        "-p",
        String(host.connection.port),
        "ops@127.0.0.1",
        "sudo rm /tmp/seen; sudo salt-call --local state.apply",
      ],
      { cwd: folder },
    );
    expect(ours).toBe(await host.readFile("/tmp/seen"));
    expect(ours).toContain("0027");
  });

  test.each(["/tmp", "/srv"])("when %s fills, the old tree stays and the cause is named", async (full) => {
    await using host = await startIsolatedHost();
    await succeed(host);
    await host.exec(`mount -o remount,size=1m ${full}`);
    const outcome = await apply(host, { states: tree(command("new", "true"), { big: randomBytes(6_000_000) }) });
    expect(outcome).toMatchObject({ exitCode: 3, failure: { message: expect.stringContaining("no space left") } });
    expect(await host.exec("cat /srv/salt/main.sls; ls /srv /srv/salt; find /tmp -name 'salt-console*'")).toBe(
      `${NOTHING}/srv:\nsalt\n\n/srv/salt:\nmain.sls\ntop.sls`,
    );
  });

  test("another user's /tmp/salt is left alone", async () => {
    await using host = await startIsolatedHost({ setup: "install -d -o plain /tmp/salt" });
    const outcome = await succeed(host, {
      states: tree(show("salt['cmd.run']('ls -A /tmp/salt') ~ opts.module_dirs[0]")),
    });
    expect(outcome.shown).toMatch(/^\/tmp\/salt\.salt-console-/);
    expect(await host.exec("find /tmp -name 'salt-console*' -o -name salt")).toBe("/tmp/salt");
  });
});
