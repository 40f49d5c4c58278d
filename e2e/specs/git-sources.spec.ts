import { createHmac } from "node:crypto";
import { managedFile } from "../fleet/scenes.ts";
import { button, dialog, expectStatus, field, goTo, pickFromMenu, rows } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { inspect } from "../support/inspect.ts";

test("a Git source becomes a layer, syncs by button and by webhook, and a run shows its commit", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const { port, user, private_key: key, host_key: hostKey } = host.connection;
  const repository = `${folder}/repository`;
  await host.exec(`git init -q -b main ${repository} && mkdir ${repository}/states`);
  const commit = async (contents: string) => {
    const state = Buffer.from(managedFile(`${folder}/site.conf`, contents)).toString("base64");
    const git = "git -c safe.directory='*' -c user.name=Admin -c user.email=admin@example.com";
    const steps = [
      `cd ${repository}`,
      `echo ${state} | base64 -d > states/formula.sls`,
      `${git} add .`,
      `${git} commit -qm change`,
      `chown -R ${user} .`,
    ];
    return (await host.exec([...steps, `${git} rev-parse HEAD`].join(" && "))).slice(0, 8);
  };
  const first = await commit("first");
  const { hostId, configurationId } = await team.addSite({ states: "include:\n  - formula\n" });

  const page = await visit(team.admin, "/git");
  const source = rows(page, "Git sources");
  await button(page, "New source").click();
  await field(page, "Name").fill("formulas");
  await field(page, "Repository").fill(`ssh://${user}@127.0.0.1:${port}${repository}`);
  await field(page, "Branch, tag or commit").fill("no-such-branch");
  await field(page, "Subfolder").fill("states");
  await field(page, "Host key").fill(hostKey!);
  await button(page, "New credential").click();
  await field(dialog(page), "Name").fill("deploy key");
  await field(dialog(page), "Private key").fill(key!);
  await button(dialog(page), "Save credential").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await inspect(page, "git-new");
  await button(page, "Add and sync").click();
  await expect(source).toContainText(/no-such-branch.*no-such-branch:states.*None yet/s);
  const secret = await page.getByRole("figure", { name: "Webhook secret" }).innerText();
  const webhook = await page.getByRole("figure", { name: "Webhook address" }).innerText();
  await button(page, "Done").click();
  await pickFromMenu(page, "Actions for formulas", "Change");
  await field(page, "Branch, tag or commit").fill("main");
  await button(page, "Save and sync").click();
  await expect(source).toContainText(first);
  await expect(source).not.toContainText("no-such-branch");

  await page.goto(`/configurations/${configurationId}`);
  await pickFromMenu(page, "Add states from Git", /^formulas/);
  await expect(page.getByTitle(`Git commit ${first}`).first()).toBeVisible();
  await button(page, "Save version 2").click();
  await expect.poll(async () => (await team.api.configurations.get.query({ id: configurationId })).latest).toBe(2);

  const second = await commit("second");
  await goTo(page, "Git sources");
  await button(source, "Sync").click();
  await expect(page.getByText(`Synced ${second}. Saved a new version of site.`)).toBeVisible();
  const third = await commit("third");
  const signature = `sha256=${createHmac("sha256", secret).update("{}").digest("hex")}`;
  await fetch(webhook, { method: "POST", body: "{}", headers: { "x-hub-signature-256": signature } });
  await expect(source).toContainText(third);
  await page.reload();
  await inspect(page, "git");

  await page.goto(`/runs/${await team.start(hostId)}`);
  await expectStatus(page, "Succeeded");
  await expect(page.getByRole("definition").filter({ hasText: "formulas" })).toHaveText(`formulas ${third}`);
  expect(await host.readFile(`${folder}/site.conf`)).toBe("third\n");
  await goTo(page, "Git sources");
  await pickFromMenu(page, "Actions for formulas", "Remove");
  await button(dialog(page), "Remove").click();
  await expect(page.getByText("No Git sources yet")).toBeVisible();
});
