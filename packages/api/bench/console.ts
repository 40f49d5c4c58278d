// Times the API over HTTP, with its client in the same process, and prints a Markdown table.
import { parseArgs } from "node:util";
import { startConsole } from "../test/console.ts";
import { benchLargeRuns } from "./large-runs.ts";
import { benchLists } from "./lists.ts";
import { rows } from "./measure.ts";

const { values } = parseArgs({
  options: { only: { type: "string" }, runs: { type: "string", default: "100000" }, logs: { type: "string" } },
});

if (values.only !== "lists") {
  await using site = await startConsole();
  await benchLargeRuns(site);
}
if (values.only !== "large") {
  await using site = await startConsole();
  await benchLists(site, { runs: Number(values.runs), logs: Number(values.logs ?? values.runs) });
}
console.log(["| What | Measured |", "| --- | --- |", ...rows.map((row) => `| ${row.join(" | ")} |`)].join("\n"));
