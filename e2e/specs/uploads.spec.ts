import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { downloadZip } from "client-zip";
import { alert, button, drop, field, link, localFolder, openTab } from "../support/actions.ts";
import { allowErrors, expect, test } from "../support/fixtures.ts";
import { type Files, TOP } from "../support/team.ts";

async function zip(name: string, files: Files) {
  const entries = Object.entries(files).map(([path, input]) => ({ name: path, input }));
  return { name, mimeType: "application/zip", buffer: Buffer.from(await downloadZip(entries).arrayBuffer()) };
}

async function save(page: Page, version: number): Promise<void> {
  await button(page, `Save version ${version}`).click();
  await expect(page.getByText(`Saved version ${version}`)).toBeVisible();
}

test("a repository's roots are found and shown, and bad archives are refused by name", async ({
  team,
  visit,
  browserErrors,
}) => {
  const page = await visit(team.admin, "/configurations/new");
  const input = page.getByLabel("Upload states: files");
  await input.setInputFiles(await zip("escape.zip", { "top.sls": TOP, "../outside.sls": "" }));
  await expect(alert(page)).toContainText("../outside.sls");
  await input.setInputFiles({
    name: "page.zip",
    mimeType: "application/zip",
    buffer: Buffer.from("<html>Not found</html>"),
  });
  await expect(alert(page)).toContainText("not a whole zip, tar.gz or tar file");
  allowErrors(browserErrors, /status of 400/);

  const repository = await zip("infra-main.zip", {
    "infra-main/README.md": "",
    "infra-main/salt/top.sls": TOP,
    "infra-main/salt/main.sls": "nothing:\n  test.nop\n",
    "infra-main/salt/.DS_Store": "",
    "infra-main/pillar/top.sls": TOP,
  });
  await drop(
    page.getByRole("group", { name: "Upload states" }),
    join(await localFolder("in", { [repository.name]: repository.buffer }), repository.name),
  );
  await expect(
    page.getByText("Found the states in infra-main/salt/ and the pillar in infra-main/pillar/"),
  ).toBeVisible();
  await expect(page.getByRole("region", { name: "Pillar" })).toContainText("infra-main/pillar1 file");
  await openTab(page, "Files");
  await expect(page.getByRole("list", { name: "Files" }).getByRole("button")).toHaveText(["main.sls", "top.sls"]);
});

test("a formula with no top file asks which states to apply, and can be a layer", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const { hostId, configurationId } = await team.addSite({ states: "nothing:\n  test.nop\n" });
  const page = await visit(team.admin, `/configurations/${configurationId}`);
  const touch = (name: string, text: string) => `${folder}/${name}:\n  file.managed:\n    - contents: ${text}\n`;
  const formula = await localFolder("nginx-formula", {
    "nginx/init.sls": touch("init", "formula"),
    "nginx/tls.sls": touch("tls", "formula"),
  });
  await page.getByLabel("Upload states: folder").setInputFiles(formula);
  const question = page.getByRole("status").filter({ hasText: "Which states should be applied?" });
  await question.getByText("nginx.tls").click();
  await expect(page.getByRole("figure", { name: "Command" })).toContainText("state.sls nginx.tls");

  await page.getByLabel("Add the next upload as a further layer").check();
  await page
    .getByLabel("Upload states: files")
    .setInputFiles(await zip("ours.zip", { "tls.sls": touch("tls", "ours") }));
  await expect(field(page, "Folder of states layer 2")).toBeVisible();
  await field(page, "Folder of states layer 1").fill("nginx");
  await save(page, 2);
  await team.run(hostId);
  expect(await host.exec(`cd ${folder}; grep . * /dev/null`)).toBe("tls:ours");

  await button(page, "Move states layer 2 up").click();
  await save(page, 3);
  await team.run(hostId);
  expect(await host.readFile(`${folder}/tls`)).toBe("formula\n");
});

test("files, before and after reach the host from the form", async ({ team, visit, host, folder }) => {
  const { hostId, configurationId } = await team.addSite({
    states: `salt:\n  cmd.run:\n    - name: echo salt >>${folder}/order\n`,
  });
  const page = await visit(team.admin, `/configurations/${configurationId}`);
  const bytes = randomBytes(2000);
  const tools = await localFolder("tools", {
    "run me.sh": `#!/bin/sh\necho before >>${folder}/order\n`,
    "grüße $x.bin": bytes,
  });
  await drop(page.getByRole("group", { name: "Upload files" }), tools);
  await field(page, "Destination of file 1").fill(`${folder}/tools`);
  await page.getByLabel("Upload files: files").setInputFiles(await zip("kept whole.zip", { inner: "" }));
  await field(page, "Destination of file 2").fill(`${folder}/archive.zip`);
  await button(page, "Write a file here").click();
  await field(page, "Content of file 3").fill("typed");
  await field(page, "Destination of file 3").fill(`${folder}/typed`);
  await button(page, "Add before command").click();
  await field(page, "before command 1").fill(`'${folder}/tools/run me.sh'`);
  await button(page, "Add after command").click();
  await field(page, "after command 1").fill(`echo after >>${folder}/order`);
  await save(page, 2);

  const run = await team.run(hostId);
  expect(run.failure).toBeNull();
  expect(await host.readFile(`${folder}/order`)).toBe("before\nsalt\nafter\n");
  expect(await host.exec(`base64 -w0 '${folder}/tools/grüße $x.bin'`)).toBe(bytes.toString("base64"));
  expect(await host.exec(`head -c2 ${folder}/archive.zip; cat ${folder}/typed`)).toBe("PKtyped");
  await link(page, "Runs").click();
  await link(page, "Succeeded").click();
  await expect(page.getByRole("list", { name: "Phases" })).toHaveText(/Before.*Salt.*After/);
});

test("an upload shows its progress, and can be cancelled", async ({ team, visit }) => {
  const page = await visit(team.admin, "/configurations/new");
  const browser = await page.context().newCDPSession(page);
  const limit = (uploadThroughput: number) =>
    browser.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await browser.send("Network.enable");
  await limit(300_000);
  const tree = await localFolder("big", { "top.sls": TOP, "blob.bin": randomBytes(12_000_000) });
  const zone = page.getByRole("group", { name: "Upload states" });
  await drop(zone, tree);
  await expect(zone.getByRole("status")).toHaveText(/^Uploading, [1-9]\d?%$/);
  await expect(button(page, "Create configuration")).toBeDisabled();
  await button(zone, "Cancel").click();
  await expect(alert(page)).toHaveText("The upload was cancelled.");

  await limit(-1);
  await drop(zone, tree);
  await expect(page.getByRole("region", { name: "States" })).toContainText("2 files, 12 MB");
});
