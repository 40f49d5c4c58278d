import type { Page } from "@playwright/test";
import {
  alert,
  button,
  choose,
  copyTerminal,
  dialog,
  expectStatus,
  field,
  goTo,
  link,
  openTab,
  pickFromMenu,
  rows,
  startRun,
  states,
  terminal,
  write,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { tarball, TOP } from "../support/team.ts";

const NOTHING = "nothing:\n  test.nop\n";

async function save(page: Page, note = ""): Promise<void> {
  await field(page, "Note").fill(note);
  await button(page, /^Save version/).click();
  await expect(field(page, "Note")).toBeHidden();
}

test("the form and the YAML are one configuration, which keeps what was typed", async ({ team, visit }) => {
  const id = await team.addConfiguration("site", { states: NOTHING });
  const page = await visit(team.admin, `/configurations/${id}`);
  const command = page.getByRole("figure", { name: "Command" });
  const statesFolder = field(page, "States folder remote_state_tree");
  await statesFolder.fill("/etc");
  await field(page, "Further arguments salt_call_args").fill("--id=$(hostname)");
  await expect(page.getByText("/etc is a system folder")).toBeVisible();
  await expect(page.getByText("$(hostname) would not be evaluated")).toBeVisible();
  await button(page, "Save version 2").click();
  await expect(alert(page)).toContainText(/remote_state_tree.*salt_call_args/s);

  await statesFolder.clear();
  await statesFolder.pressSequentially("/srv/salt-web");
  await field(page, "Further arguments salt_call_args").fill("test=True");
  await write(field(page, "Grains"), "role: web # kept as typed");
  await expect(command).toHaveText(/--file-root=\/srv\/salt-web .*test=True$/);

  await page.getByText("YAML", { exact: true }).click();
  const yaml = field(page, "Arguments as YAML");
  await expect(yaml).toContainText(/grains: {2}role: web/);
  await yaml.press("ControlOrMeta+End");
  await page.keyboard.insertText("log_levle: [debug");
  await expect(page.getByText(/^Not valid YAML/)).toBeVisible();
  await goTo(page, "Hosts");
  await expect(page.getByRole("heading", { name: "Hosts" })).toBeVisible();
  await page.goBack();
  await expect(yaml).toContainText("log_levle: [debug");
  await yaml.press("ControlOrMeta+End");
  await page.keyboard.insertText("]");
  await expect(page.getByText("Did you mean log_level?")).toBeVisible();
  await yaml.press("Shift+Home");
  await page.keyboard.insertText("log_level: debug");
  await page.getByText("Form", { exact: true }).click();
  await expect(page.getByRole("combobox", { name: /^Log level/ })).toHaveValue("debug");
  await save(page);
  expect((await team.api.configurations.get.query({ id })).content?.arguments).toMatchObject({
    remote_state_tree: "/srv/salt-web",
    log_level: "debug",
    grains: { role: "web" },
  });
});

test("files are edited, added and deleted as versions, with errors pointed out and Jinja left alone", async ({
  team,
  visit,
}) => {
  const jinja = "{% for name in ['a', 'b'] %}\n{{ name }}:\n  test.nop\n{% endfor %}\n";
  const id = await team.addConfiguration("site", {
    states: { "top.sls": TOP, "main.sls": jinja, "old.sls": NOTHING, "dos.txt": "one\r\ntwo\r\n" },
  });
  const page = await visit(team.admin, `/configurations/${id}?tab=files`);
  const problems = page.getByRole("status").filter({ hasText: "would fail a run" });
  await write(field(page, "Text of top.sls"), `${TOP}    - web\n    - absent\n`);
  await button(page, "old.sls").click();
  await button(page, "Delete").click();
  await button(page, "dos.txt").click();
  await field(page, "Text of dos.txt").press("ControlOrMeta+End");
  await page.keyboard.insertText("three\n");
  await button(page, "New file").click();
  await field(page, "Path").fill("../web.sls");
  await button(page, "Add file").click();
  await expect(page.getByText("Must be a path inside the tree")).toBeVisible();
  await field(page, "Path").fill("web/init.sls");
  await button(page, "Add file").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await write(field(page, "Text of web/init.sls"), "web:\n  test.nop\nweb:\n  test.nop\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("web:");
  await save(page, "Add web");

  await expect(problems).toContainText("2 problems");
  await expect(problems).toContainText("absent has no file");
  await link(problems, "states/top.sls, line 5").click();
  await expect(page.locator(".cm-marked")).toHaveText("- absent");
  const versionId = (await team.api.configurations.get.query({ id })).version.id;
  expect((await team.api.versions.file.query({ id: versionId, tree: "states", path: "dos.txt" })).text).toBe(
    "one\r\ntwo\r\nthree\r\n",
  );

  await openTab(page, "Versions");
  await expect(rows(page, "Versions")).toHaveText([/Version 2.*Add web.*Admin/, /Version 1/]);
  await link(page, "Version 2").click();
  await expect(button(page, /^states \//)).toHaveText([
    /dos.txt.*changed/,
    /old.sls.*removed/,
    /top.sls.*changed/,
    /web\/init.sls.*added/,
  ]);
  await expect(page.getByText("+ - absent")).toBeVisible();
  await link(page, "All versions").click();
  await button(page, "Restore").click();
  await button(dialog(page), "Restore").click();
  await expect(rows(page, "Versions").first()).toContainText("Restored version 1");
  await expect(problems).toBeHidden();
  await openTab(page, "Files");
  await expect(page.getByRole("list", { name: "Files" }).getByRole("button")).toHaveText([
    "dos.txt",
    "main.sls",
    "old.sls",
    "top.sls",
  ]);
});

test("when two people save at once, neither loses work", async ({ team, visit }) => {
  const id = await team.addConfiguration("site", { states: NOTHING });
  const first = await visit(team.admin, `/configurations/${id}`);
  const second = await visit(await team.addMember("operator"), `/configurations/${id}`);
  const [minionId, customState] = ["Minion id minion_id", "States to apply custom_state"];
  await field(first, minionId).fill("from-admin");
  await field(second, customState).fill("main");
  await save(first);
  await expect(second.getByText("Admin saved version 2 meanwhile")).toBeVisible();
  await save(second);
  for (const page of [first, second])
    await expect(page.getByRole("figure", { name: "Command" })).toContainText("--id=from-admin state.sls main");

  await field(first, minionId).fill("admin-again");
  await field(second, minionId).fill("from-operator");
  await save(first);
  await button(second, /^Save version/).click();
  await expect(second.getByText("you both changed minion_id")).toBeVisible();
  await link(second, "See their changes").click();
  await expect(second.getByText("+minion_id: admin-again")).toBeVisible();
  await button(second, "Use mine where we clash").click();
  await expect(field(first, minionId)).toHaveValue("from-operator");
  await openTab(first, "Versions");
  await expect(rows(first, "Versions")).toHaveCount(5);
});

test("a run with options records them, and saves no version", async ({ team, visit, host, folder }) => {
  const writes = (id: string) =>
    `${id}:\n  file.managed:\n    - name: ${folder}/${id}\n    - contents: {{ pillar['release'] }}\n`;
  const { configurationId } = await team.addSite({
    states: { "top.sls": TOP, "main.sls": writes("main"), "extra.sls": writes("chosen") + writes("other") },
    pillar: "release: usual",
  });
  const page = await visit(team.admin, "/hosts");
  await pickFromMenu(page, "Actions for web1", "Run with options");
  await choose(page, "SLS files", "extra");
  await field(page, "One state id").fill("chosen");
  await write(field(page, "Pillar override"), "release: hotfix");
  await startRun(page, button(dialog(page), "Run"));
  await expectStatus(page, "Succeeded");
  await expect(states(page)).toHaveText([/chosen/]);
  expect(await host.exec(`cd ${folder}; grep . * /dev/null`)).toBe("chosen:hotfix");
  await expect(page.getByText("only extra; state chosen; pillar override")).toBeVisible();
  await button(page, "Details").click();
  await expect(page.getByRole("figure", { name: "Pillar override" })).toHaveText("release: hotfix");
  await expect(page.getByRole("figure", { name: "Command" })).toContainText("state.sls_id chosen extra");
  expect((await team.api.configurations.get.query({ id: configurationId })).latest).toBe(1);
});

test("each host gets its own values, limited layers and secrets, and a secret is never shown again", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const secret = "plum-7c1e-orchard";
  const values =
    "{{ pillar['colour'] }} {{ grains.get('rack') }} {{ pillar.get('layer') }} {{ salt['pillar.get']('db:word', 'None') }}";
  const { hostId, configurationId } = await team.addSite({
    states: `show:\n  cmd.run:\n    - name: echo "${values}" | tee ${folder}/{{ grains.get('rack', 'plain') }}\n`,
    pillar: "colour: from-bundle",
  });
  const plain = await team.addHost("web2", { configurationId });
  const page = await visit(team.admin, `/configurations/${configurationId}?tab=values`);
  const replies: Promise<string>[] = [];
  page.on("requestfinished", (request) =>
    replies.push(
      request
        .response()
        .then((response) => response!.text())
        .catch(() => ""),
    ),
  );

  await write(field(page, "Pillar values"), "colour: from-configuration");
  const layer = await tarball({ "top.sls": TOP, "main.sls": "layer: limited" });
  await page
    .getByLabel("Upload a limited layer: files")
    .setInputFiles({ name: "web1.tgz", mimeType: "application/gzip", buffer: layer });
  await choose(page, "Hosts of limited layer 1", "web1");
  await save(page);

  await page.goto(`/hosts/${hostId}?tab=values`);
  await write(field(page, "Pillar"), "colour: from-host");
  await write(field(page, "Grains"), "rack: b4");
  await button(page, "Add secret").click();
  await field(page, "Key of secret 1").fill("db:word");
  await field(page, "Value of secret 1").fill(secret);
  await button(page, "Save values").click();
  await expect(field(page, "Value of secret 1")).toHaveAttribute("placeholder", /^Stored/);
  await expect(field(page, "Value of secret 1")).toBeEmpty();
  // Saving again, without its value, keeps it.
  await write(field(page, "Grains"), "rack: b5");
  await button(page, "Save values").click();
  await expect(page.getByText("Saved the host's values")).toHaveCount(2);

  await startRun(page, button(page, "Run"));
  await expectStatus(page, "Succeeded");
  await team.run(plain);
  expect(await host.readFile(`${folder}/b5`)).toBe(`from-host b5 limited ${secret}\n`);
  expect(await host.readFile(`${folder}/plain`)).toBe("from-configuration None None None\n");
  await expect(terminal(page)).toContainText("Succeeded");
  const shown = [await copyTerminal(page), await page.locator("main").innerText(), (await Promise.all(replies)).join()];
  for (const text of shown) {
    expect(text).toContain("from-host");
    expect(text).not.toContain(secret);
  }
});

test("someone who edits a host's values is shown what another person saved meanwhile", async ({ team, visit }) => {
  const id = await team.addHost("web1");
  const page = await visit(team.admin, `/hosts/${id}?tab=values`);
  await write(field(page, "Pillar"), "mine: 1");
  await team.api.hosts.update.mutate({ id, values: { pillar: { theirs: 2 } } });
  await expect(page.getByText("- theirs: 2")).toBeVisible();
  await write(field(page, "Pillar"), "mine: 1\ntheirs: 2");
  await button(page, "Save over theirs").click();
  await expect(page.getByText("Saved the host's values")).toBeVisible();
  expect((await team.api.hosts.get.query({ id })).values?.pillar).toEqual({ mine: 1, theirs: 2 });
});
