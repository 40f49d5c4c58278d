import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { Client } from "@salt/api/testing";
import { startTestPostgres } from "@salt/db/testing";
import { outputOf, type ReadyProcess, startProcess } from "@salt/lab/console";
import getPort from "get-port";

export async function persistently<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 200) throw error;
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
}

export interface Member {
  process: ReadyProcess;
  /** Ends the process and starts another in its place, as a service manager would. */
  restart(signal: NodeJS.Signals): Promise<void>;
}

/** Two consoles and three workers, which share a PostgreSQL and a key, and no folder. */
export async function startCluster() {
  const stack = new AsyncDisposableStack();
  const postgres = stack.use(await startTestPostgres());
  const env = { DATABASE_URL: postgres.url, SALT_CONSOLE_KEY: randomBytes(32).toString("base64") };
  const everyProcess: ReadyProcess[] = [];
  let folders = 0;
  const member = async (...args: string[]): Promise<Member> => {
    const launch = () =>
      persistently(async () => {
        const started = stack.use(
          await startProcess([...args, "--data-dir", join(postgres.folder, String(++folders))], { env }),
        );
        everyProcess.push(started);
        return started;
      });
    const self: Member = {
      process: await launch(),
      async restart(signal) {
        await self.process.stop(signal);
        self.process = await launch();
      },
    };
    return self;
  };

  const ports = [await getPort({ host: "127.0.0.1" }), await getPort({ host: "127.0.0.1" })];
  const [token, consoles, workers] = await Promise.all([
    outputOf(["admin", "token", "--email", "admin@example.com", "--data-dir", postgres.folder], { env }),
    Promise.all(ports.map((port) => member("serve", "--no-pages", "--no-worker", "--port", String(port)))),
    Promise.all([1, 2, 3].map(() => member("worker", "--concurrency", "2"))),
  ]);
  const clients = ports.map((port) => new Client(`http://127.0.0.1:${port}`, { authorization: `Bearer ${token}` }));
  /** Everything that any of its processes has logged. */
  const events = (): { msg: string; time: string; pid: number; runId?: string }[] =>
    everyProcess.flatMap((started) =>
      started
        .log()
        .split("\n")
        .filter((line) => line.startsWith("{"))
        .map((line) => JSON.parse(line)),
    );
  return { events, postgres, consoles, workers, clients, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}
