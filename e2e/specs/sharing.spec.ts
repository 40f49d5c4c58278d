import { glob, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { formatMapping, parseMapping } from "@salt/core";
import { execa } from "execa";
import {
  button,
  choose,
  dialog,
  download,
  field,
  goTo,
  link,
  localFolder,
  openTab,
  rows,
  write,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";

function greeting(folder: string, word: string) {
  const states = `${folder}/greeting:\n  file.managed:\n    - contents: ${word} {{ pillar.get('name', 'nobody') }}\n`;
  return { states, pillar: "name: the-owners-pillar\n" };
}

async function share(page: Page, team: string, ...choices: string[]): Promise<void> {
  await choose(page, "Team", team);
  for (const choice of choices) await page.getByLabel(choice).check();
  await button(page, "Share").click();
}

test("a team that uses a shared configuration stays on the version it accepted, without the owner's pillar", async ({
  team: owner,
  newTeam,
  visit,
  host,
  folder,
}) => {
  const user = await newTeam();
  const id = await owner.addConfiguration("baseline", greeting(folder, "hello"));
  const owners = await visit(await owner.addMember("operator"), `/configurations/${id}?tab=sharing`);
  await expect(owners.getByRole("figure", { name: "Link" })).toHaveText(`${owner.admin.url}/configurations/${id}`);
  await share(owners, user.name);
  await expect(rows(owners, "Shares")).toHaveText([/To use, without the pillar.*Not yet/]);

  const page = await visit(await user.addMember("operator"), "/configurations");
  await link(rows(page, "Offered by other teams"), "Review").click();
  await expect(page.getByText("+ - contents: hello")).toBeVisible();
  await expect(button(page, /^pillar \//)).toHaveCount(0);
  await button(page, "Accept version 1").click();
  await expect(page.getByText(`${owner.name} keeps this configuration`)).toBeVisible();
  await openTab(page, "Files");
  await expect(field(page, "Text of top.sls")).toHaveAttribute("aria-readonly", "true");
  const hostId = await user.addHost("web1", { configurationId: new URL(page.url()).pathname.split("/").at(-1) });
  const applied = async () => {
    await user.run(hostId);
    return host.readFile(`${folder}/greeting`);
  };

  await owner.saveVersion(id, greeting(folder, "goodbye"));
  expect(await applied()).toBe("hello nobody\n");
  await openTab(page, "Pillar values");
  await write(field(page, "Pillar values"), "name: our-own");
  await button(page, "Save version 2").click();
  await expect(page.getByText("Saved version 2")).toBeVisible();
  await link(page, "Review their version 2").click();
  await expect(page.getByText("+ - contents: goodbye")).toBeVisible();
  await button(page, "Accept version 2").click();
  await expect(page.getByText("v3", { exact: true })).toBeVisible();
  expect(await applied()).toBe("goodbye our-own\n");

  await owners.reload();
  await expect(rows(owners, "Shares")).toContainText("Version 2");
  await button(owners, "Stop").click();
  await button(dialog(owners), "Stop sharing").click();
  await expect(page.getByText(`${owner.name} keeps this configuration`)).toBeHidden();
});

test("a copy, with the pillar if the owner chooses, is the other team's to change", async ({
  team: owner,
  newTeam,
  visit,
  folder,
}) => {
  const user = await newTeam();
  const id = await owner.addConfiguration("baseline", greeting(folder, "hello"));
  await share(
    await visit(owner.admin, `/configurations/${id}?tab=sharing`),
    user.name,
    "To copy",
    "Hand over the pillar too",
  );
  const page = await visit(user.admin, "/configurations");
  await link(page, "Review").click();
  await expect(page.getByText("+name: the-owners-pillar")).toBeVisible();
  await field(page, "Name in this team").fill("our baseline");
  await button(page, "Copy version 1").click();
  await field(page, "Minion id minion_id").fill("ours");
  await button(page, "Save version 2").click();
  await expect(page.getByText("Saved version 2")).toBeVisible();
  await goTo(page, "Configurations");
  await expect(rows(page, "Configurations")).toHaveText([/^our baselinev2/]);
  expect((await owner.api.configurations.get.query({ id })).latest).toBe(1);
});

test("an exported folder runs with apply", async ({ team, visit, host, folder }) => {
  const id = await team.addConfiguration("baseline", greeting(folder, "hello"));
  const page = await visit(team.admin, `/configurations/${id}?tab=sharing`);
  await page.getByLabel("Include the pillar").check();
  const cwd = await localFolder("export", { "export.tar.gz": await download(link(page, "Export version 1")) });
  await execa("tar", ["-xzf", "export.tar.gz", "--strip-components=1"], { cwd });
  const [file = ""] = await Array.fromAsync(glob(`${cwd}/*.yaml`));
  const connection = { ...host.connection, agent: false };
  await writeFile(`${cwd}/run.yaml`, formatMapping({ ...parseMapping(await readFile(file, "utf8")), connection }));
  await execa(
    process.execPath,
    [fileURLToPath(new URL("../../apps/cli/src/main.ts", import.meta.url)), "apply", "run.yaml"],
    { cwd },
  );
  expect(await host.readFile(`${folder}/greeting`)).toBe("hello the-owners-pillar\n");
});
