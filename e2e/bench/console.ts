// Times the built console in Chromium, with real Salt on a test host, and prints a Markdown table.
// Arguments choose among the scenes: click viewers log states hosts bundle.
import { randomBytes } from "node:crypto";
import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { startHost } from "@salt/lab";
import { memoryDuring, percentile } from "@salt/lab/bench";
import { setUp } from "../support/accounts.ts";
import { button, expectStatus, field, link, rows } from "../support/actions.ts";
import { chromiumPath } from "../support/chromium.ts";
import { startConsole } from "../support/console.ts";
import { type Content, Team, TOP } from "../support/team.ts";
import { addStopwatch, repeat, timeAction, timeLoad } from "./stopwatch.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 20);
const NOTHING = "nothing:\n  test.nop\n";
const TERMINAL = ".xterm-rows";
const STATES = "ul[aria-label=States]";

await using host = await startHost();
await using site = await startConsole();
await using browser = await chromium.launch({ executablePath: chromiumPath() });
const team = new Team("Operations", await setUp(site), host);
const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(600_000);
await page.context().addCookies(team.admin.cookies);
await addStopwatch(page);
await page.goto("/hosts");

function report(what: string, samples: number[], target: string, unit = "ms"): void {
  const figure = (share: number): string => `${Math.round(percentile(samples, share)).toLocaleString("en")} ${unit}`;
  console.log(
    `| ${what} | ${samples.length} | ${figure(0.5)} | ${samples.length > 1 ? figure(0.95) : ""} | ${target} |`,
  );
}

async function addSite(name: string, content: Content): Promise<string> {
  return team.addHost(name, { configurationId: await team.addConfiguration(name, content) });
}

async function succeed(hostId: string): ReturnType<Team["run"]> {
  const run = await team.run(hostId);
  expect(run.status).toBe("succeeded");
  return run;
}

const SCENES: Record<string, () => Promise<void>> = {
  async click() {
    await succeed(await addSite("click", { states: NOTHING, arguments: { before: ["echo from-$((6 * 7))"] } }));
    await page.goto("/hosts?search=click");
    const samples = await repeat(ROUNDS, async () => {
      const time = await timeAction(page, () => button(rows(page, "Hosts"), "Run").click(), TERMINAL, "from-42");
      await expectStatus(page, "Succeeded");
      await page.goBack();
      return time;
    });
    report("Click on Run to the first output from the host", samples, "300 ms");
  },

  async viewers() {
    const gate = `${host.scratch}/viewers`;
    const ticks = `until [ -e ${gate} ]; do sleep 0.1; done; for i in $(seq 100); do date +at-%s%3N; sleep 0.1; done`;
    const id = await team.start(await addSite("viewers", { states: NOTHING, arguments: { before: [ticks] } }));
    const stream = `${site.url}/api/trpc/runs.follow?input=${encodeURIComponent(JSON.stringify({ id }))}`;
    const others = await Promise.all(Array.from({ length: 49 }, () => fetch(stream, { headers: team.admin.headers })));
    const received = Promise.all(others.map((response) => response.text()));
    await timeLoad(page, `/runs/${id}`, TERMINAL, "until");
    const delays = page.evaluate(async (selector) => {
      const seen = new Map<string, number>();
      while (seen.size < 100) {
        await new Promise(requestAnimationFrame);
        for (const [, printed = ""] of document.querySelector(selector)!.textContent.matchAll(/at-(\d{13})/g)) {
          if (!seen.has(printed)) seen.set(printed, Date.now() - Number(printed));
        }
      }
      return [...seen.values()];
    }, TERMINAL);
    await host.exec(`touch ${gate}`);
    report("A line on the host to the screen, with 49 more streams open", await delays, "150 ms");
    for (const text of await received) expect(text.match(/at-\d{13}/g)).toHaveLength(100);
  },

  async log() {
    const print = "seq -f 'line %07g of a long log, with some words to give it a usual length' 999999";
    const id = await team.start(await addSite("log", { states: NOTHING, arguments: { before: [print] } }));
    await timeLoad(page, `/runs/${id}`, TERMINAL, "Succeeded");
    const shownAt = Date.now();
    await expectStatus(page, "Succeeded");
    const { lineCount, finishedAt } = await team.api.runs.get.query({ id });
    expect(lineCount).toBeGreaterThan(1_000_000);
    report("A million lines watched live: the run's end to the screen", [shownAt - Date.parse(finishedAt!)], "");
    const loads = await repeat(ROUNDS, () => timeLoad(page, `/runs/${id}`, TERMINAL, "Succeeded"));
    report("A million-line log: page load to its end on screen", loads, "1 s");
    const search = page.getByRole("searchbox", { name: "Search the log" });
    const searches = await repeat(ROUNDS, (round) => {
      const text = `line ${String(1 + round * 50_001).padStart(7, "0")}`;
      return timeAction(page, () => search.fill(text), TERMINAL, text);
    });
    report("A million-line log: a search, to its line on screen", searches, "1 s");
  },

  async states() {
    const states = "#!py\ndef run():\n    return {f'state-{number}': {'test.nop': []} for number in range(10000)}\n";
    const { id, counts } = await succeed(await addSite("states", { states, arguments: { log_level: "warning" } }));
    expect(counts?.unchanged).toBe(10_000);
    report(
      "10,000 states: page load to the list",
      await repeat(ROUNDS, () => timeLoad(page, `/runs/${id}`, STATES, "state-")),
      "1 s",
    );
    const filter = page.getByRole("searchbox", { name: "Filter" });
    const filters = await repeat(ROUNDS, (round) =>
      timeAction(page, () => filter.fill(`state-${9000 + round}`), STATES, `state-${9000 + round}`),
    );
    report("10,000 states: a filter", filters, "");
  },

  async hosts() {
    const { id: credentialId } = await team.api.credentials.create.mutate({ name: "many", password: "never used" });
    const add = (lane: number) =>
      repeat(625, (round) => team.addHost(`node-${1000 + lane * 625 + round}`, { credentialId }).then(() => 0));
    await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(add));
    report(
      "5,000 hosts: page load to the list",
      await repeat(ROUNDS, () => timeLoad(page, "/hosts", "table", "node-1000")),
      "",
    );
    const search = page.getByRole("searchbox");
    const searches = await repeat(ROUNDS, (round) =>
      timeAction(page, () => search.fill(`node-${5000 + round}`), "table", `node-${5000 + round}`),
    );
    report("5,000 hosts: a search, with the pause for typing", searches, "");
  },

  async bundle() {
    await using folder = await mkdtempDisposable(join(tmpdir(), "salt-bench-"));
    await mkdir(join(folder.path, "files"));
    for (let file = 0; file < 200; file++) await writeFile(join(folder.path, "files", String(file)), randomBytes(1e6));
    await writeFile(join(folder.path, "top.sls"), TOP);
    await writeFile(
      join(folder.path, "main.sls"),
      `${host.scratch}/big:\n  file.recurse:\n    - source: salt://files\n`,
    );
    const hostId = await addSite("bundle", { states: NOTHING });
    await page.goto(`/hosts/${hostId}`);
    await link(page.getByRole("definition"), "bundle").click();
    const { extra } = await memoryDuring(site.pid, async () => {
      const choose = () => page.getByLabel("Upload states: folder").setInputFiles(folder.path);
      report("A 200 MB folder: chosen to stored", [await timeAction(page, choose, "main", "202 files")], "");
      await field(page, "Note").press("Enter");
      await page.getByText("Saved version 2").waitFor();
      await succeed(hostId);
    });
    expect(await host.exec(`cat ${host.scratch}/big/* | wc -c`)).toBe("200000000");
    report("A 200 MB folder, uploaded and applied: the console's extra memory", [extra], "150 MB", "MB");
  },
};

console.log("| In the browser | Samples | Median | 95th percentile | Target |\n|---|---|---|---|---|");
const chosen = process.argv.slice(2);
for (const [name, scene] of Object.entries(SCENES)) if (chosen.length === 0 || chosen.includes(name)) await scene();
