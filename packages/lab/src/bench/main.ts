import { cpus } from "node:os";
import { loadOneWorker, raceFleet } from "./fleet.ts";
import { measureFloods, measureLargeBundle } from "./large-runs.ts";
import { measureEdit, raceOneHost } from "./one-host.ts";

const PARTS: Record<string, () => Promise<void>> = {
  loopback: () => raceOneHost(0),
  "40ms": () => raceOneHost(40),
  "150ms": () => raceOneHost(150),
  edit: measureEdit,
  fleet: raceFleet,
  load: loadOneWorker,
  flood: measureFloods,
  bundle: measureLargeBundle,
};

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of process.argv.slice(2)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no benchmark named ${name}. Choose from ${Object.keys(PARTS).join(", ")}`);
  await part();
}
