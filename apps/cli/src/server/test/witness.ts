import { MASK, withoutColour } from "@salt/core";
import type { TestHost } from "@salt/lab";

export const SECRET = "planted-in-every-line";

/**
 * A state that leaves its own evidence on the host: a line in a counter, and a second link to the run's log,
 * which keeps the log when the run's folder is removed. It then logs for two seconds, and fails if told to.
 */
export function witnessStates(scratch: string) {
  return {
    "main.sls": "witness:\n  witness.testify\n",
    "_states/witness.py": `import logging, os, time
def testify(name):
    log = os.readlink("/proc/self/fd/2")
    folder = os.path.dirname(log)
    run = os.path.basename(folder)
    kept = os.path.join(folder, "../..", "kept-" + run)
    with open("${scratch}/counter", "a") as counter:
        counter.write("%s %s\\n" % (run, os.path.normpath(kept)))
    os.link(log, kept)
    for number in range(200):
        logging.getLogger(__name__).warning("line %s é %s %s", number, __pillar__["word"], os.urandom(8).hex())
        time.sleep(0.01)
    return {"name": name, "result": not __pillar__["fail"], "comment": "", "changes": {}}
`,
  };
}

/** One entry for each time that Salt applied the state. */
export async function readCounter(host: TestHost) {
  const lines = (await host.readFile(`${host.scratch}/counter`)).trim().split("\n");
  return lines.map((line) => ({ runId: line.slice(0, line.indexOf(" ")), keptLog: line.slice(line.indexOf(" ") + 1) }));
}

/** What the host wrote, less the records for the engine, and masked here by plain replacement. */
export async function outputOnHost(host: TestHost, keptLog: string) {
  // When new modules make Salt start afresh, the engine drops what it printed first: no pillar is known to mask that by.
  const written = (await host.readFile(keptLog)).replace(/(?<= phase salt\n)[^]*?\x1e\S+ restart null\n/, "");
  return withoutColour(written.replaceAll(/\x1e.*\n/g, "")).replaceAll(SECRET, MASK);
}

const OWN_LINES =
  /^(==> .*|Sending \d+ of .*|Waiting for .* on this host|Lost the connection\..*|.*\. Trying again for \d+ s\.)\n/gm;

/** A stored log, less the lines that the engine adds about the connection, the phases and the result. */
export function outputInLog(log: string) {
  return withoutColour(log)
    .replaceAll(OWN_LINES, "")
    .replace(/\n(Succeeded|Failed): 1 state, [^]*$/, "");
}
