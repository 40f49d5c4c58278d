import { existsSync } from "node:fs";
import { chown, mkdir, mkdtemp, readFile, rename, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { StartupError } from "../startup-error.ts";
import { type Launched, launchIn } from "./launch.ts";
import { findPrograms, unprivilegedAccount } from "./programs.ts";

const USER = "salt_console";
/** A socket's path has at most 103 bytes on macOS, and PostgreSQL adds 14 to its folder. */
const MAX_SOCKET_FOLDER_BYTES = 89;
const HANDOVER_MS = 10_000;

/** Becomes the server, and leaves a watcher that stops it when our end of stdin closes, even by `kill -9`. */
const WATCHED = `exec 4<&0; ( (read -r _ <&4; kill -INT $$) 2>/dev/null & ); exec "$@" 4<&- </dev/null`;

export interface PrivatePostgres extends AsyncDisposable {
  url: string;
}

function urlOf(socketFolder: string): string {
  return `postgresql://${USER}@localhost:5432/postgres?host=${encodeURIComponent(socketFolder)}&sslmode=disable`;
}

async function readLockFile(folder: string): Promise<{ pid: number; socketFolder: string; ready: boolean }> {
  const lines = (await readFile(join(folder, "postmaster.pid"), "utf8").catch(() => "")).split("\n");
  return { pid: Number(lines[0]), socketFolder: resolve(folder, lines[4] ?? ""), ready: lines[7]?.trim() === "ready" };
}

/** The address that the private server in this data folder last served on, unless it has stopped cleanly. */
export async function findPrivatePostgres(dataFolder: string): Promise<string | undefined> {
  const { ready, socketFolder } = await readLockFile(resolve(dataFolder, "postgres"));
  return ready ? urlOf(socketFolder) : undefined;
}

/** Built beside its place and then renamed, so that an interrupted first start leaves nothing half made. */
async function initialize(folder: string): Promise<void> {
  const initdb = join(findPrograms(), "initdb");
  const draft = await mkdtemp(`${folder}-new-`);
  try {
    if (process.getuid?.() === 0) {
      const { uid, gid } = unprivilegedAccount();
      await chown(draft, uid, gid);
    }
    const options = [`--username=${USER}`, "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"];
    const { code, output } = await launchIn(draft, initdb, options).ended;
    if (code !== 0) throw new StartupError(`PostgreSQL could not create its database in ${folder}:\n${output}`);
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Retries for a while, because the server of a console that was just killed takes a moment to go. */
async function startServer(folder: string, socketFolder: string): Promise<Launched> {
  const major = Number(await readFile(join(folder, "PG_VERSION"), "utf8"));
  const settings = [
    "listen_addresses=",
    `unix_socket_directories=${socketFolder === folder ? "." : socketFolder}`,
    "unix_socket_permissions=0700",
    "jit=off",
    "random_page_cost=1.1",
  ];
  const command = [join(findPrograms(major), "postgres"), ...settings.flatMap((setting) => ["-c", setting])];
  const deadline = Date.now() + HANDOVER_MS;
  for (;;) {
    const server = launchIn(folder, "/bin/sh", ["-c", WATCHED, "sh", ...command]);
    let ended: Awaited<Launched["ended"]> | undefined;
    while (!ended) {
      const lock = await readLockFile(folder);
      if (lock.ready && lock.pid === server.pid) return server;
      ended = await Promise.race([server.ended, sleep(10, undefined)]);
    }
    const inUse = /already exists|still in use/.test(ended.output);
    if (!inUse) throw new StartupError(`PostgreSQL did not start:\n${ended.output}`);
    if (Date.now() > deadline) throw new StartupError(`Another Salt Console is using ${resolve(folder, "..")}.`);
    await sleep(200);
  }
}

/** Starts a PostgreSQL of our own in the data folder, on a Unix socket only, and starts it again if it dies. */
export async function startPrivatePostgres(
  dataFolder: string,
  onError: (error: unknown) => void,
): Promise<PrivatePostgres> {
  const folder = resolve(dataFolder, "postgres");
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  if (!existsSync(folder)) await initialize(folder);

  await using cleanup = new AsyncDisposableStack();
  let socketFolder = folder;
  if (Buffer.byteLength(folder) > MAX_SOCKET_FOLDER_BYTES) {
    socketFolder = await mkdtemp("/tmp/salt-console-socket-");
    cleanup.defer(() => rm(socketFolder, { recursive: true, force: true }));
    const { uid, gid } = await stat(folder);
    await chown(socketFolder, uid, gid);
  }

  let server = await startServer(folder, socketFolder);
  let stopping = false;
  const supervised = (async () => {
    while (!stopping) {
      const { output } = await server.ended;
      if (stopping) return;
      onError(new Error(`PostgreSQL stopped, and is being started again. ${output.split("\n").at(-1)}`));
      server = await startServer(folder, socketFolder).catch(async (error: unknown) => {
        onError(error);
        return sleep(1000, server);
      });
    }
    server.closeInput();
    await server.ended;
  })();
  cleanup.defer(() => {
    stopping = true;
    server.closeInput();
    return supervised;
  });
  const owned = cleanup.move();
  return { url: urlOf(socketFolder), [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
