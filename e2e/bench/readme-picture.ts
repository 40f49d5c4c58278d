// Takes docs/images/run.png from a real run of the demo. An argument names the new data folder, whose path is in it.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { button, expectStatus, field, goTo, pickFromMenu, rows, startRun, terminal } from "../support/actions.ts";
import { chromiumPath } from "../support/chromium.ts";
import { startConsole } from "../support/console.ts";

await using site = await startConsole({ flags: ["--demo"], folder: process.argv[2] });
await using browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({
  viewport: { width: 1366, height: 768 },
  deviceScaleFactor: 1.5,
  colorScheme: "dark",
});

async function run(): Promise<void> {
  await goTo(page, "Hosts");
  await startRun(page, button(rows(page, "Hosts"), "Run"));
  await expectStatus(page, "Succeeded");
}

await page.goto(site.link);
await run();
await pickFromMenu(page, "More actions", "Edit the files");
await page.getByLabel("Tree").selectOption("Pillar");
await button(page, "site.sls").click();
await field(page, "Text of site.sls").getByText("8080").click();
await page.keyboard.press("End");
for (const key of ["Backspace", "Backspace", "Backspace", "4", "4", "3"]) await page.keyboard.press(key);
await button(page, "Save version 2").click();
await page.getByText("Saved version 2").waitFor();
await run();
await terminal(page).getByText("Total states run").waitFor();
await page.getByText("Saved version 2").waitFor({ state: "hidden" });
await page.mouse.move(0, 0);
await page.screenshot({ path: fileURLToPath(new URL("../../docs/images/run.png", import.meta.url)) });
