import { stripVTControlCharacters } from "node:util";
import type { Page } from "@playwright/test";
import { setUp } from "../support/accounts.ts";
import { button, copyTerminal, download, expectStatus, link, rows, states, terminal } from "../support/actions.ts";
import { startConsole } from "../support/console.ts";
import { allowErrors, expect, test } from "../support/fixtures.ts";
import { Team } from "../support/team.ts";

/** States that each wait until the test opens their gate. */
function gated(folder: string, ...gates: string[]): string {
  return gates
    .map(
      (gate) =>
        `${gate}:\n  cmd.run:\n    - name: until [ -e ${folder}/${gate} ]; do sleep 0.05; done; echo "${gate} — grüße 🧂"\n`,
    )
    .join("\n");
}

async function expectWholeLog(page: Page): Promise<void> {
  await expectStatus(page, "Succeeded");
  const stored = (await download(link(page, "Download the log"))).toString();
  expect(stored).toContain("grüße 🧂");
  expect(stored).toBe(stripVTControlCharacters(stored));
  await expect.poll(() => copyTerminal(page)).toBe(stored.trimEnd());
}

test("a reload and a second tab, in the middle of a run, neither drop nor repeat a byte", async ({
  team,
  visit,
  host,
  folder,
}) => {
  const { hostId } = await team.addSite({ states: gated(folder, "first", "second", "third") });
  const hosts = await visit(team.admin, "/hosts");
  await expect(rows(hosts, "Hosts")).toContainText("Never run");
  const page = await visit(team.admin, `/runs/${await team.start(hostId)}`);
  await expect(page.getByText("0 of 3 states")).toBeVisible();
  await expect(terminal(page)).toContainText("Running state");
  await expect(rows(hosts, "Hosts")).toContainText("Running");

  await host.exec(`touch ${folder}/first`);
  await expect(page.getByText("1 of 3 states")).toBeVisible();
  await expect(states(page)).toHaveText([/first/]);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await host.exec(`touch ${folder}/second`);
  await page.reload();
  await expect(states(page)).toHaveText([/first/, /second/]);
  await expectStatus(page, "Running");
  await host.exec(`touch ${folder}/third`);

  await expectWholeLog(page);
  await expectWholeLog(second);
  await expect(rows(hosts, "Hosts")).toContainText("Succeeded");
});

test("an open run recovers by itself when the console restarts", async ({ visit, host, folder, browserErrors }) => {
  await using site = await startConsole();
  const team = new Team("Operations", await setUp(site), host);
  const { hostId } = await team.addSite({ states: gated(folder, "first", "second") });
  const page = await visit(team.admin, `/runs/${await team.start(hostId)}`);
  await expect(terminal(page)).toContainText("Running state");
  await site.stop();
  await expect(page.getByText("Reconnecting to the console")).toBeVisible();
  await host.exec(`touch ${folder}/first`);
  await site.start();
  await expect(states(page)).toHaveText([/first/]);
  await expect(page.getByText("Reconnecting to the console")).toBeHidden();
  await host.exec(`touch ${folder}/second`);
  await expectWholeLog(page);
  await page.close();
  allowErrors(browserErrors, /^Failed to load resource/);
});

test("Cancel stops Salt", async ({ team, visit, host, folder }) => {
  const { hostId } = await team.addSite({
    states: `${gated(folder, "never")}\n${folder}/later:\n  file.managed: []\n`,
  });
  const page = await visit(team.admin, `/runs/${await team.start(hostId)}`);
  await expect(page.getByText("0 of 2 states")).toBeVisible();
  await button(page, "Cancel").click();
  await expectStatus(page, "Cancelled");
  await expect(button(page, "Run again")).toBeVisible();
  expect(await host.exec(`ls ${folder}`)).toBe("");
});

test("all of a long log can be scrolled to, searched and copied", async ({ team, visit }) => {
  const { hostId } = await team.addSite({
    states: "nothing:\n  test.nop\n",
    arguments: { before: ["seq -f 'row %06g.' 60000"] },
  });
  const page = await visit(team.admin, `/runs/${(await team.run(hostId)).id}`);
  const log = page.getByRole("region", { name: "Log" });
  await expect(terminal(page)).toContainText("Succeeded");
  await expect(log).toContainText(/60,0\d\d lines/);
  expect(await copyTerminal(page)).not.toContain("row 030000.");

  const search = page.getByRole("searchbox", { name: "Search the log" });
  await search.fill("ROW 03000");
  await expect(log.getByRole("status")).toHaveText("1 of 10");
  await expect(terminal(page)).toContainText("row 030000.");
  await search.press("Shift+Enter");
  await expect(log.getByRole("status")).toHaveText("10 of 10");
  const copied = async () => {
    await button(page, /^Copy the selection|^Copied$/).click();
    return (await page.evaluate(() => navigator.clipboard.readText())).trim();
  };
  await expect.poll(copied).toBe("row 030009.");

  // Past the edge of what is loaded, in both directions.
  const input = page.getByRole("textbox", { name: /^Log\./ });
  const topRow = async () => Number(/row (\d+)/.exec(await terminal(page).innerText())?.[1]);
  const scroll = async (key: string) => {
    for (let presses = 0; presses < 10; presses++) await input.press(key);
    return topRow();
  };
  await expect.poll(() => scroll("PageUp"), { intervals: [0] }).toBeLessThan(28_900);
  await expect.poll(() => scroll("PageDown"), { intervals: [0] }).toBeGreaterThan(30_100);

  await search.fill("no such words");
  await expect(log.getByRole("status")).toHaveText("No match");
  await search.fill(":45000");
  await expect(terminal(page)).toContainText("row 0449");
  await button(page, "Go to the start").click();
  await expect(terminal(page)).toContainText("row 000001.");
  await button(page, "Go to the end").click();
  await expect(terminal(page)).toContainText("Succeeded");
  await expect.poll(async () => (await copied()).match(/^row \d+\.$/gm)?.length).toBe(60_000);
});

test("a host's output can colour text and do nothing else", async ({ team, visit }) => {
  const sequences = String.raw`\033]0;new title\007\033[2J\033[H\033[?1049h\033]8;;http://127.0.0.1/\007linked\033]8;;\007\033]52;c;Y2xpcA==\007`;
  const markup = "<img src=x onerror=alert(1)>";
  const { hostId } = await team.addSite({
    states: `"${markup}":\n  test.fail_without_changes\n`,
    arguments: { before: ["echo earlier", String.raw`printf '${sequences} \033[31mred\033[0m\n' | cat`] },
  });
  const page = await visit(team.admin, `/runs/${(await team.run(hostId)).id}`);
  await expect(states(page)).toContainText(markup);
  await expect(terminal(page)).toContainText("Failed");
  expect(await copyTerminal(page)).toMatch(/^earlier$.*^linked red$/ms);
  await page.getByRole("searchbox", { name: "Search the log" }).fill("linked red");
  await expect(terminal(page).locator(".xterm-fg-1", { hasText: /^red$/ })).toBeVisible();
  await expect(terminal(page).locator("[class*=underline]")).toHaveCount(0);
  await expect(page).toHaveTitle("web1 · Salt Console");
  await expect(page.locator("main img")).toHaveCount(0);
});
