import { randomBytes } from "node:crypto";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { packBundle, readFolder } from "@salt/core";
import { startHost } from "@salt/lab";
import type { UploadResult } from "../src/index.ts";
import { addConfiguration, addHost, type TestConsole, topFor } from "../test/console.ts";
import { check, extraMegabytes, report, seconds, timeCalls } from "./measure.ts";

const FLOOD = `import os
def lines(name):
    for block in range(1000):
        os.write(2, "".join("[INFO    ] Unpacking package-%d (1.2.%d-1) over the version before it ...\\n" % (n, n % 97) for n in range(block * 1000, block * 1000 + 1000)).encode())
    return {"name": name, "result": True, "comment": "", "changes": {}}
`;

/** Streams it, where fetch would hold the whole body. */
async function uploadFolder({ url, admin }: TestConsole, folder: string): Promise<string> {
  const { token } = await admin.api.tokens.create.mutate({ name: "bench", role: "operator" });
  const reply = Promise.withResolvers<unknown>();
  const upload = request(
    `${url}/api/bundles?root=`,
    { method: "POST", headers: { authorization: `Bearer ${token}` } },
    (response) => reply.resolve(json(response)),
  );
  await pipeline(packBundle(await readFolder(folder)), upload);
  return ((await reply.promise) as UploadResult).states?.id ?? "";
}

export async function benchLargeRuns(site: TestConsole): Promise<void> {
  const { admin, app } = site;
  const { api } = admin;
  await using host = await startHost();
  await using _worker = await site.startWorker();
  const hostIds = [await addHost(admin, host)];
  const runToEnd = async (configurationId: string): Promise<string> => {
    const [id = ""] = (await api.runs.start.mutate({ hostIds, configurationId })).runIds;
    while (!(await api.runs.get.query({ id })).finishedAt) await new Promise((resolve) => setTimeout(resolve, 100));
    check((await api.runs.get.query({ id })).status === "succeeded", "a run failed");
    return id;
  };
  const configure = async (files: Record<string, string>): Promise<string> =>
    (await addConfiguration(admin, files, { arguments: host.arguments })).id;

  const configurationId = await configure({ "main.sls": "one:\n  test.nop\n" });
  const waits = await Array.fromAsync({ length: 10 }, async () => {
    let id = "";
    const taken = await seconds(async () => {
      [id = ""] = (await api.runs.start.mutate({ hostIds, configurationId })).runIds;
      await admin.follow(
        { id },
        (event) => event.type === "run" && event.run.progress.phases.some(({ phase }) => phase === "salt"),
      );
    });
    await admin.follow({ id });
    return taken;
  });
  report(
    "From the call to Salt's start on the host, median of 10",
    `${((waits.toSorted((a, b) => a - b)[5] ?? 0) * 1000).toFixed(0)} ms`,
  );

  await using folder = await mkdtempDisposable(join(tmpdir(), "salt-console-bench-"));
  for (let n = 0; n < 200; n++) await writeFile(join(folder.path, `blob-${n}`), randomBytes(1e6));
  await writeFile(join(folder.path, "top.sls"), topFor("main"));
  await writeFile(join(folder.path, "main.sls"), "one:\n  test.nop\n");
  let taken = 0;
  const uploadAndApply = async (): Promise<void> => {
    const content = { arguments: { ...host.arguments, local_state_tree: await uploadFolder(site, folder.path) } };
    await runToEnd((await api.configurations.create.mutate({ name: "large", content })).id);
  };
  let extra = await extraMegabytes(async () => (taken = await seconds(uploadAndApply)));
  report("A 200 MB bundle, uploaded and applied", `${taken.toFixed(1)} s, ${extra} MB of extra memory`);

  let id = "";
  const flood = await configure({ "main.sls": "flood:\n  flood.lines\n", "_states/flood.py": FLOOD });
  extra = await extraMegabytes(async () => (taken = await seconds(async () => (id = await runToEnd(flood)))));
  check((await api.runs.get.query({ id })).lineCount > 1e6, "lines are missing");
  report(
    "A million lines, masked and stored",
    `${Math.round(1e6 / taken)} lines a second, ${extra} MB of extra memory`,
  );
  await timeCalls("That log's last 5,000 lines", () => admin.follow({ id, tailLines: 5000 }), 5);
  await timeCalls("5,000 lines from its middle", () => api.runs.lines.query({ id, from: 500_000, count: 5000 }), 5);
  await timeCalls(
    "A search in it",
    async () => check((await api.runs.search.query({ id, text: "package-999999 " })).lines.length === 1, "no match"),
    5,
  );

  await app.pool.query(
    `INSERT INTO "RunState" SELECT "runId", n, "foldedId", summary, detail FROM "RunState", generate_series(1, 9999) AS n WHERE "runId" = $1`,
    [id],
  );
  await timeCalls("The list of a run's 10,000 states", () => api.runs.states.query({ id }), 5);
}
