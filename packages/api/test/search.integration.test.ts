import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { addConfiguration, addIdleHost, startConsole } from "./console.ts";
import { addPastRuns } from "./past-runs.ts";

test("a search finds rare and common texts behind hundreds of newer runs, page by page and in its own team", async () => {
  await using site = await startConsole();
  const { api } = site.admin;
  const { id: configurationId } = await addConfiguration(site.admin, {});
  const [sample] = (await api.runs.start.mutate({ hostIds: [await addIdleHost(site.admin)], configurationId })).runIds;
  await addPastRuns(site, sample!, { count: 450, daysAgo: [1, 2], log: ["disk is fine, and the queue is full\n"] });
  const old = await addPastRuns(site, sample!, {
    count: 300,
    daysAgo: [3, 4],
    log: ["Di\x1b[31msk is  10", "0% full_\n"],
  });
  const oldest = await addPastRuns(site, sample!, { count: 3, daysAgo: [5, 6], states: 7000 });
  const ids = async (filter: object) => (await api.runs.list.query(filter)).items.map(({ id }) => id);

  expect(await ids({ search: hash("md5", old[250]!) })).toEqual([old[250]]);
  expect(await ids({ search: "disk is  100% full_", limit: 250 })).toEqual(old.slice(0, 250));
  expect(await ids({ search: "disk is  100% full_", cursor: old[249] })).toEqual(old.slice(250));
  expect(await ids({ search: "0%", status: "failed" })).toHaveLength(6);
  expect(await ids({ search: "SERVICE-" })).toEqual(oldest);
  expect(await ids({ search: "service-7000" })).toEqual(oldest);
  for (const search of ["disk is full", "disk is 100%", "full%"]) expect(await ids({ search })).toEqual([]);
  expect((await (await site.addTeam()).api.runs.list.query({ search: "disk" })).items).toEqual([]);
});
