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
  const options = { url: env.DATABASE_URL, key: env.SALT_CONSOLE_KEY, dataFolder, privateServer };
  return openServices(options, createLogger(env.SALT_CONSOLE_LOG_LEVEL));
}
