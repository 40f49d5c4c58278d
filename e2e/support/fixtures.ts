import { randomUUID } from "node:crypto";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { startOidcProvider } from "@salt/api/testing/oidc";
import { startHost, type TestHost } from "@salt/lab";
import getPort from "get-port";
import { type Account, invite, ownAddress, setUp, TRUST_LOOPBACK } from "./accounts.ts";
import { type RunningConsole, startConsole } from "./console.ts";
import { Team } from "./team.ts";

interface WorkerFixtures {
  host: TestHost;
  /** One console for many tests, each of which works in teams of its own. */
  site: RunningConsole & { founder: Account };
}

interface TestFixtures {
  /** What the browser's console logged as errors. A test fails unless it takes out those that it expects. */
  browserErrors: string[];
  newTeam: () => Promise<Team>;
  team: Team;
  /** Opens a page in a browser of its own, signed in as the account if there is one. */
  visit: (account: Account | undefined, address: string) => Promise<Page>;
  /** An empty folder on the host, for this test's states. */
  folder: string;
}

let teams = 0;

export const test = base.extend<TestFixtures, WorkerFixtures>({
  host: [
    async ({}, provide) => {
      await using host = await startHost();
      await provide(host);
    },
    { scope: "worker" },
  ],

  site: [
    async ({}, provide) => {
      const port = await getPort({ host: "127.0.0.1" });
      await using provider = await startOidcProvider({
        redirectUri: `http://127.0.0.1:${port}/api/auth/callback/oidc`,
      });
      const env = {
        ...TRUST_LOOPBACK,
        SALT_CONSOLE_OIDC_ISSUER: provider.issuer,
        SALT_CONSOLE_OIDC_CLIENT_ID: provider.clientId,
        SALT_CONSOLE_OIDC_CLIENT_SECRET: provider.clientSecret,
        SALT_CONSOLE_OIDC_NAME: "Example ID",
      };
      await using site = await startConsole({ port, env });
      await provide({ ...site, founder: await setUp(site) });
    },
    { scope: "worker" },
  ],

  browserErrors: async ({}, provide) => {
    const errors: string[] = [];
    await provide(errors);
    expect(errors, "errors in the browser's console").toEqual([]);
  },

  newTeam: async ({ site: { founder }, host }, provide) => {
    await provide(async () => {
      const name = `Team ${++teams}`;
      await founder.api.teams.switch.mutate(await founder.api.teams.create.mutate({ name }));
      return new Team(name, await invite(founder, "admin", Team.emailOf(name, "admin")), host);
    });
  },

  team: async ({ newTeam }, provide) => provide(await newTeam()),

  visit: async ({ browser, browserErrors }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (account, address) => {
      const context = await browser.newContext({
        baseURL: account?.url ?? new URL(address).origin,
        extraHTTPHeaders: ownAddress(),
      });
      contexts.push(context);
      context.on("weberror", (failure) => browserErrors.push(String(failure.error())));
      context.on("console", (message) => {
        if (message.type() === "error") browserErrors.push(`${message.text()} ${message.location().url}`);
      });
      await context.addCookies(account?.cookies ?? []);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  folder: async ({ host }, provide) => {
    const folder = `${host.scratch}/${randomUUID().slice(0, 8)}`;
    await host.exec(`mkdir -m 777 '${folder}'`);
    await provide(folder);
  },
});

export { expect };

/** Takes out the errors that a test brought about on purpose. */
export function allowErrors(browserErrors: string[], pattern: RegExp): void {
  browserErrors.splice(0, Infinity, ...browserErrors.filter((error) => !pattern.test(error)));
}
