import { type App, createApp, createLocalToken, resetAccount } from "@salt/api";
import { dataFolderOf, readEnvironment } from "./environment.ts";
import { open } from "./open.ts";

export interface ResetOptions {
  email: string;
  dataDir?: string;
}

export interface TokenOptions extends ResetOptions {
  team?: string;
  days: number;
}

async function withApp(options: ResetOptions, work: (app: App) => Promise<string>): Promise<string> {
  await using services = await open(readEnvironment(), dataFolderOf(options), "join or start");
  return await work(createApp(services, { publicUrl: "http://localhost" }));
}

export async function printToken(options: TokenOptions): Promise<void> {
  console.log(await withApp(options, (app) => createLocalToken(app, options)));
}

export async function printNewPassword(options: ResetOptions): Promise<void> {
  const password = await withApp(options, (app) => resetAccount(app, options.email));
  console.error(`${options.email} can now sign in with this password, and should then change it:`);
  console.log(password);
}
