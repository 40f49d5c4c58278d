import { setFlagsFromString } from "node:v8";
import type { DatabaseOptions } from "@salt/db";
import { createLogger, openServices, type Services } from "@salt/runner";
import type { Environment } from "./environment.ts";

export function open(
  env: Environment,
  dataFolder: string,
  privateServer: DatabaseOptions["privateServer"],
): Promise<Services> {
  // With memory to spare, V8 lets garbage grow to four times what is in use before it collects any.
  setFlagsFromString("--heap-growing-percent=50");
  const log = createLogger(env.SALT_CONSOLE_LOG_LEVEL);
  // Node would print these as plain text among the JSON lines.
  process.removeAllListeners("warning").on("warning", (err) => log.warn({ err }, "Node gave a warning"));
  const options = { url: env.DATABASE_URL, key: env.SALT_CONSOLE_KEY, dataFolder, privateServer };
  return openServices(options, log);
}
