import { randomBytes } from "node:crypto";
import { openDatabase, rotateKey, type Vault } from "@salt/db";
import { SEALED_CELLS } from "@salt/runner";
import { expect, test } from "vitest";
import { rekey } from "../src/index.ts";
import { addConfiguration, startConsole } from "./console.ts";
import { saltStarted, startFleet } from "./fleet.ts";

test("a change of key knows of every encrypted column", async () => {
  await using site = await startConsole();
  const { rows } = await site.app.pool.query<{ name: string }>(
    `SELECT table_name || '.' || column_name AS name FROM information_schema.columns WHERE column_name LIKE 'sealed%'`,
  );
  const replacedOrDropped = ["Keyring.sealedDataKey", "UploadPart.sealedData"];
  expect(new Set(rows.map(({ name }) => name))).toEqual(
    new Set([...SEALED_CELLS.map(({ table, column }) => `${table}.${column}`), ...replacedOrDropped]),
  );
});

test("after a change of key the old one opens nothing, and a process that was cut off stores nothing more", async () => {
  await using fleet = await startFleet();
  const { site, admin } = fleet;
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`${index}.sls`, `# ${index}`]));
  await addConfiguration(admin, { ...many, big: randomBytes(1_500_000).toString("hex") });
  await admin.api.notifications.create.mutate({
    name: "chat",
    events: [],
    target: { kind: "slack", url: "http://chat.invalid" },
  });
  const { ids: hostIds, names } = await fleet.addHosts(1, { configurationId: await fleet.configure() });
  await fleet.touch(`${names[0]}.wait`);
  {
    await using _worker = await site.startWorker();
    await saltStarted(admin, (await admin.api.runs.start.mutate({ hostIds })).runIds[0]!);
  }

  const options = { url: site.postgres.url, dataFolder: site.postgres.folder, onError: () => {} };
  const rotate = (step = rekey) => rotateKey(options, { rekey: step, onProgress: () => {} });
  await expect(rotate()).rejects.toThrow("Stop them all first");
  await site.app.boss
    .getDb()
    .executeSql(
      `SELECT pg_terminate_backend(pid, 10000) FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'`,
    );
  const rows = async () => (await site.postgres.dump("--data-only", "--schema=public")).replaceAll(/^\\.*/gm, "");
  const before = await rows();
  await expect(rotate((rekeying) => rekey(rekeying).then(() => Promise.reject(new Error("cut"))))).rejects.toThrow(
    "cut",
  );
  expect((await rows()) === before).toBe(true);

  await rotate();
  await expect(site.app.pool.query("SELECT")).rejects.toThrow("Restart it with the new key");
  await using next = await openDatabase(options);
  for (const { table, column, place } of SEALED_CELLS) {
    const cells = await next.pool.query(`SELECT ${place} AS place, "${column}" AS value FROM "${table}"`);
    const openedBy = (vault: Vault) =>
      Promise.allSettled(cells.rows.map(async (cell) => vault.open(cell.place, cell.value))).then(
        (results) => new Set(results.map(({ status }) => status)),
      );
    expect([column, await openedBy(next.vault), await openedBy(site.app.vault)]).toEqual([
      column,
      new Set(["fulfilled"]),
      new Set(["rejected"]),
    ]);
  }
  expect(next.vault.sign("invitation", "id")).not.toBe(site.app.vault.sign("invitation", "id"));
  expect(await next.db.session.count()).toBe(0);
});
