import type { DatabaseOptions } from "@salt/db";
import { createLogger, openServices, type Services } from "@salt/runner";
import type { Environment } from "./environment.ts";

export function open(
  env: Environment,
  dataFolder: string,
  privateServer: DatabaseOptions["privateServer"],
): Promise<Services> {
  const options = { url: env.DATABASE_URL, key: env.SALT_CONSOLE_KEY, dataFolder, privateServer };
  return openServices(options, createLogger(env.SALT_CONSOLE_LOG_LEVEL));
}
