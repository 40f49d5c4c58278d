import { cells, gatedCounter } from "../fleet/scenes.ts";
import { setUp } from "../support/accounts.ts";
import { copyTerminal, download, expectStatus, link, terminal } from "../support/actions.ts";
import { startConsole } from "../support/console.ts";
import { allowErrors, expect, test } from "../support/fixtures.ts";
import { Team } from "../support/team.ts";

test("open pages recover by themselves when the console is killed in the middle of a rollout", async ({
  visit,
  host,
  folder,
  browserErrors,
}) => {
  await using site = await startConsole();
  const team = new Team("Operations", await setUp(site), host);
  const afterwards = `afterwards:\n  cmd.run:\n    - name: touch ${folder}/finished; echo written while the console was down\n`;
  const { configurationId } = await team.addSite({ states: gatedCounter(folder) + afterwards });
  await team.addHost("web2", { configurationId });
  const { id } = await team.api.rollouts.start.mutate({ configurationId });
  const rollout = await visit(team.admin, `/rollouts/${id}`);
  const run = await visit(team.admin, (await cells(rollout).first().getAttribute("href"))!);
  let reloads = 0;
  for (const page of [rollout, run]) page.on("load", () => reloads++);
  await expect(terminal(run)).toContainText("Running state");
  await expect(cells(rollout).first()).toHaveText("Running web1");

  await site.stop("SIGKILL");
  await host.exec(`touch ${folder}/open`);
  for (const page of [rollout, run]) await expect(page.getByText("Reconnecting to the console")).toBeVisible();
  await expect.poll(() => host.exec(`ls ${folder}`), { timeout: 60_000 }).toContain("finished");
  await site.start();

  await expectStatus(run, "Succeeded");
  const stored = (await download(link(run, "Download the log"))).toString();
  expect(stored).toContain("written while the console was down");
  await expect.poll(() => copyTerminal(run)).toBe(stored.trimEnd());
  await expectStatus(rollout, "Succeeded");
  await expect(cells(rollout)).toHaveText(["Succeeded web1", "Succeeded web2"]);
  for (const page of [rollout, run]) await expect(page.getByText("Reconnecting to the console")).toBeHidden();
  expect(await host.readFile(`${folder}/counter`)).toBe("applied\napplied\n");
  expect(reloads).toBe(0);
  await Promise.all([rollout.close(), run.close()]);
  allowErrors(browserErrors, /net::ERR_/);
});
