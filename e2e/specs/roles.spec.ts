import {
  alert,
  button,
  choose,
  dialog,
  download,
  field,
  goTo,
  link,
  pickFromMenu,
  rows,
  states,
  terminal,
} from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";

const PLANTED = "mauve-pillar-value";

test("a viewer sees outcomes, an operator sees logs, and another team sees nothing", async ({
  team,
  newTeam,
  visit,
}) => {
  const { hostId, configurationId } = await team.addSite({
    states: "{{ pillar['colour'] }}:\n  cmd.run:\n    - name: echo {{ pillar['colour'] }}; exit 1\n",
    pillar: `colour: ${PLANTED}`,
  });
  const run = `/runs/${(await team.run(hostId)).id}`;
  const places = [run, `/hosts/${hostId}`, `/configurations/${configurationId}`];
  const navigation = { name: "Main" };

  const operator = await visit(await team.addMember("operator"), run);
  await expect(terminal(operator)).toContainText(PLANTED);
  await expect(link(operator.getByRole("navigation", navigation), "Credentials")).toBeVisible();
  await expect(link(operator.getByRole("navigation", navigation), "Audit log")).toHaveCount(0);
  await operator.goto("/audit");
  await expect(operator.getByText("Only admins can do this")).toBeVisible();

  const viewer = await visit(await team.addMember("viewer"), run);
  await expect(alert(viewer)).toHaveText("Some states failed");
  await expect(states(viewer)).toHaveText([/failed.*main cmd\.run/]);
  await expect(viewer.getByRole("region", { name: "Log" })).toHaveCount(0);
  expect((await viewer.request.get(`/api${run}/log`)).status()).toBe(403);
  await expect(link(viewer.getByRole("navigation", navigation), "Credentials")).toHaveCount(0);
  for (const place of [...places, "/hosts", "/runs"]) {
    await viewer.goto(place);
    await expect(viewer.locator("main")).toContainText(/Failed|Version 1/);
    await expect(viewer.locator("main")).not.toContainText(PLANTED);
    await expect(button(viewer, /^(Run|Dry run|Run again|Restore|Test connection)$/)).toHaveCount(0);
  }

  const outsider = await visit((await newTeam()).admin, "/runs");
  await expect(outsider.getByText("No runs yet")).toBeVisible();
  for (const place of places) {
    await outsider.goto(place);
    await expect(outsider.getByText(/^This team has no such/)).toBeVisible();
  }

  // A change of role reaches pages that are open.
  const admin = await visit(team.admin, "/members");
  await viewer.goto("/hosts");
  await expect(rows(viewer, "Hosts")).toHaveCount(1);
  await pickFromMenu(admin, "Actions for Viewer", "Change role");
  await admin.getByRole("radio", { name: "Operator" }).check();
  await button(dialog(admin), "Change role").click();
  await expect(button(rows(viewer, "Hosts"), "Run")).toBeVisible();
  await pickFromMenu(admin, "Actions for Viewer", "Remove");
  await button(dialog(admin), "Remove").click();
  await expect(viewer.getByRole("heading", { name: "You are in no team" })).toBeVisible();
});

test("each tab keeps to its team, and a link finds the right one", async ({ team, visit }) => {
  const id = await team.addHost("web1");
  const page = await visit(team.admin, "/hosts");
  await expect(rows(page, "Hosts")).toHaveCount(1);
  const other = await page.context().newPage();
  await other.goto("/hosts");
  await pickFromMenu(other, `Team: ${team.name}`, "New team");
  await field(other, "Name").fill(`${team.name} staging`);
  await button(other, "Create team").click();
  await expect(rows(other, "Members")).toHaveCount(1);
  await goTo(other, "Hosts");
  await expect(other.getByText("No hosts yet")).toBeVisible();

  await goTo(page, "Credentials");
  await expect(rows(page, "Credentials")).toHaveText([/web1 key/]);
  await other.goto(`/hosts/${id}`);
  await button(other, `Switch to ${team.name}`).click();
  await expect(other.getByRole("heading", { name: "web1" })).toBeVisible();
});

test("an API token works with its role until it is revoked, and the audit log tells of it", async ({
  team,
  visit,
  site,
}) => {
  await team.addHost("=SUM(1+1)");
  const page = await visit(await team.addMember("operator"), "/tokens");
  await button(page, "New token").click();
  await expect(page.getByRole("radio")).toHaveCount(2);
  await field(page, "Name").fill("pipeline");
  await field(page, "Days until it expires").fill("7");
  await button(page, "Create token").click();
  const token = await page.getByRole("figure", { name: "Token" }).innerText();
  await button(page, "Done").click();
  await expect(rows(page, "API tokens")).toHaveText([/pipeline.*Viewer.*in 7d/]);
  const status = async (procedure: string) =>
    (await fetch(`${site.url}/api/trpc/${procedure}`, { headers: { authorization: `Bearer ${token}` } })).status;
  expect([await status("hosts.list"), await status("credentials.list")]).toEqual([200, 403]);
  await button(page, "Revoke").click();
  await button(dialog(page), "Revoke").click();
  await expect(page.getByText("No API tokens")).toBeVisible();
  expect(await status("hosts.list")).toBe(401);

  const admin = await visit(team.admin, "/audit");
  await choose(admin, "Person", "Operator");
  await choose(admin, "Subject", "API tokens");
  await expect(rows(admin, "Audit log")).toHaveText([
    /Token revoked: pipeline/,
    /Token created: pipeline.*role: viewer/,
  ]);
  const exported = async () => (await download(link(admin, "Export CSV"))).toString().trim().split("\n");
  expect(await exported()).toEqual([
    expect.stringContaining("action"),
    expect.stringContaining("token.revoked"),
    expect.stringContaining("token.created"),
  ]);
  await admin.goto("/audit");
  await admin.getByRole("searchbox").fill("=sum");
  await expect(rows(admin, "Audit log")).toHaveText([/Host created: =SUM\(1\+1\)/, /Credential created/]);
  expect((await exported())[1]).toContain("'=SUM(1+1)");
});
