import { randomBytes, randomUUID } from "node:crypto";
import {
  bundleFromFiles,
  checkArguments,
  checkConnection,
  run,
  type RunCursor,
  type RunEvent,
  type RunRequest,
  valueOrThrow,
  withoutColour,
} from "@salt/core";
import { type IsolatedHost, startIsolatedHost, startLink } from "@salt/lab";
import { describe, expect, test } from "vitest";
import {
  apply,
  command,
  eventually,
  type Files,
  folderWith,
  gate,
  NOTHING,
  show,
  startApply,
  succeed,
  tree,
} from "./command.ts";

const COUNT = command("count", "echo once >>/tmp/count");
const LEFTOVERS = "cd /var/lib/salt-console-host; find runs lock -mindepth 1; find /tmp /srv -name '*salt-console*'";
const NUMBERS = Array.from({ length: 300 }, (_, index) => index + 1);
/** Logs numbered lines over about a second. */
const CHATTER = tree(`${COUNT}chatter:\n  chatter.lines\n`, {
  "_states/chatter.py": `import logging, time
def lines(name):
    for number in range(1, 301):
        logging.getLogger(__name__).warning("line é %s.", number)
        time.sleep(0.003)
    return {"name": name, "result": True, "comment": "", "changes": {}}
`,
});
const numbersIn = (log: string) => Array.from(log.matchAll(/line é (\d+)\./g), ([, number]) => Number(number));

function request(
  host: IsolatedHost,
  states: Files,
  changes: Partial<RunRequest> = {},
  port = host.connection.port,
): RunRequest {
  return {
    id: randomUUID(),
    arguments: valueOrThrow(checkArguments({ local_state_tree: "states" })),
    connection: valueOrThrow(checkConnection({ ...host.connection, port, timeout: 30 })),
    openBundle: async () => bundleFromFiles(states),
    cacheFolder: folderWith(),
    ...changes,
  };
}

async function collect(runRequest: RunRequest, onEvent: (event: RunEvent) => unknown = () => {}) {
  let log = "";
  let result;
  for await (const event of run(runRequest)) {
    if (event.type === "output") log += withoutColour(event.text);
    if (event.type === "result") result = event.result;
    await onEvent(event);
  }
  return { log, ...result };
}

describe("when the link is cut", () => {
  const isPhase = (phase: string) => (event: RunEvent) => event.type === "phase" && event.phase === phase;
  test.each([
    ["before the upload", isPhase("upload")],
    ["at the swap", isPhase("swap")],
    ["at Salt's start", isPhase("salt")],
    ["while following", (event: RunEvent) => event.type === "output" && event.text.includes("line é")],
    ["before the clean-up", (event: RunEvent) => event.type === "result"],
  ])("%s, Salt runs once and the log is whole", async (_, isMoment) => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    let cuts = 0;
    const outcome = await collect(request(host, CHATTER, {}, link.port), (event) => {
      if (!isMoment(event) || cuts++ >= 3) return;
      link.cut();
      link.restore();
    });
    expect(outcome.status, outcome.log).toBe("succeeded");
    expect(numbersIn(outcome.log)).toEqual(NUMBERS);
    expect(link.connections).toBeGreaterThan(1);
    expect(await host.exec(`cat /tmp/count; ${LEFTOVERS}`)).toBe("once");
  });

  test("as the host is let start, so that we never hear of it, Salt still runs once", async () => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    const outcome = await collect(request(host, tree(COUNT), {}, link.port), (event) => {
      if (event.type !== "output" || !event.text.startsWith("Sending")) return;
      // The host's first word after the upload is that the run has started.
      const sentBefore = link.bytes.up;
      link.onData = (direction) => {
        if (direction !== "down" || link.bytes.up === sentBefore) return;
        link.onData = undefined;
        link.strand();
      };
    });
    expect(outcome.status, outcome.log).toBe("succeeded");
    expect(outcome.log).toContain("Lost the connection");
    expect(await host.exec(`cat /tmp/count; ${LEFTOVERS}`)).toBe("once");
  });

  test("during an upload, unknown to the host, the next attempt takes over from the stranded one", async () => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    link.onData = () => link.connections === 1 && link.bytes.up > 5_000_000 && link.strand();
    await succeed(host, { states: tree(COUNT, { big: randomBytes(9_000_000) }), connection: { port: link.port } });
    expect(await host.exec(`cat /tmp/count; wc -c </srv/salt/big; ${LEFTOVERS}`)).toBe("once\n9000000");
  });

  test("for good during an upload, the old tree stays whole and the run has failed", async () => {
    await using host = await startIsolatedHost();
    await succeed(host);
    await using link = await startLink(host.connection.port);
    link.onData = () => link.bytes.up > 2_000_000 && link.cut();
    const outcome = await apply(host, {
      states: tree(COUNT, { big: randomBytes(9_000_000) }),
      connection: { port: link.port, timeout: 2 },
    });
    expect(outcome).toMatchObject({ status: "failed", exitCode: 3 });
    await eventually(async () =>
      expect(await host.exec(`cat /srv/salt/main.sls; ls /srv/salt; ${LEFTOVERS}`)).toBe(`${NOTHING}main.sls\ntop.sls`),
    );
  });

  test("for good during the run, the run is lost, Salt finishes, and its folder is pruned in time", async () => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    const running = startApply(host, {
      states: tree(gate(host).state + COUNT),
      connection: { port: link.port, timeout: 2 },
    });
    await gate(host).reached();
    link.cut();
    expect(await running.finish()).toMatchObject({ status: "lost", exitCode: 4 });
    await gate(host).open();
    await succeed(host);
    expect(await host.exec("cat /tmp/count; ls /var/lib/salt-console-host/runs | wc -l")).toBe("once\n1");
    await host.exec("touch -d '9 days ago' /var/lib/salt-console-host/runs/*/log");
    await succeed(host);
    expect(await host.exec(LEFTOVERS)).toBe("");
  });

  test("in silence, keepalive notices, and the connect timeout does not limit the run", async () => {
    await using host = await startIsolatedHost();
    await using link = await startLink(host.connection.port);
    const running = startApply(host, { states: tree(gate(host).state), connection: { port: link.port, timeout: 5 } });
    await gate(host).reached();
    link.silence();
    await running.logged("Lost the connection");
    await gate(host).open();
    expect(await running.finish()).toMatchObject({ status: "succeeded" });
  });
});

describe("a state that", () => {
  test("ends our session, takes sudo away and starts a service gets its true result, and the service lives", async () => {
    await using host = await startIsolatedHost();
    const upheaval =
      command("service", "nohup sleep 301 >/dev/null 2>&1 &") +
      command("upheaval", "rm /etc/sudoers.d/lab; kill -9 $(ps -u ops -o pid=)");
    const outcome = await succeed(host, { states: tree(upheaval + COUNT) });
    expect(outcome.log).toContain("Lost the connection");
    expect(
      await host.exec("cat /tmp/count /var/lib/salt-console-host/runs/*/log; ps -e -o args= | grep -x 'sleep 301'"),
    ).toBe("once\nsleep 301");
  });

  test("reboots the host leaves the run lost, with the states that finished, and the lock free", async () => {
    await using host = await startIsolatedHost();
    const outcome = await apply(host, {
      states: tree(COUNT + command("reboot", "reboot") + NOTHING),
      pillar: tree("a: 1"),
      args: { keep_pillar: false },
    });
    expect(outcome).toMatchObject({ status: "lost", exitCode: 4, states: [{ id: "count", outcome: "changed" }] });
    expect(await host.exec(`cat /tmp/count; ${LEFTOVERS}`)).toBe("once");
    await succeed(host);
  });

  test("makes Salt exit with 0 and no result is no success", async () => {
    await using host = await startIsolatedHost();
    const states = tree("quit:\n  quit.now\n", { "_states/quit.py": "import os\ndef now(name):\n    os._exit(0)\n" });
    expect(await apply(host, { states })).toMatchObject({ status: "lost", saltExitCode: 0 });
  });
});

describe("runs on one host", () => {
  test("take turns, each with its own files", async () => {
    await using host = await startIsolatedHost();
    const names = ["a", "b", "c", "d"];
    const scenario = (name: string) => ({
      states: tree(
        command("alone", "mkdir /tmp/busy && sleep 0.2 && rmdir /tmp/busy") + show(`'${name}' ~ pillar.name`),
      ),
      pillar: tree(`name: ${name}`),
    });
    const outcomes = await Promise.all(names.map((name) => succeed(host, scenario(name))));
    expect(outcomes.map(({ shown }) => shown)).toEqual(["aa", "bb", "cc", "dd"]);
    expect(await host.exec(`ls /srv; ${LEFTOVERS}`)).toBe("pillar\nsalt");
  });

  test("can be cancelled while waiting or uploading, and then nothing starts", async () => {
    await using host = await startIsolatedHost();
    const first = startApply(host, { states: tree(gate(host).state) });
    await gate(host).reached();
    const second = startApply(host, { states: tree(COUNT) });
    await second.logged("Waiting for another run");
    second.interrupt();
    expect(await second.finish()).toMatchObject({ status: "cancelled", exitCode: 130 });
    await gate(host).open();
    expect(await first.finish()).toMatchObject({ status: "succeeded" });

    await using link = await startLink(host.connection.port);
    const cancel = new AbortController();
    link.onData = () => link.bytes.up > 1_000_000 && cancel.abort();
    const uploading = request(host, tree(COUNT, { big: randomBytes(9_000_000) }), { signal: cancel.signal }, link.port);
    expect(await collect(uploading)).toMatchObject({ status: "cancelled" });
    expect(await collect(request(host, tree(COUNT), { signal: AbortSignal.abort() }))).toMatchObject({
      status: "cancelled",
    });
    await eventually(async () => expect(await host.exec(`test ! -e /tmp/count; ${LEFTOVERS}`)).toBe(""));
  });
});

describe("another worker", () => {
  test("resumes from any checkpoint with no gap or repeat, and a late one starts nothing", async () => {
    await using host = await startIsolatedHost();
    const first = request(host, CHATTER);
    let stored = "";
    let resume: RunCursor | undefined;
    let status;
    let handovers = -1;
    while (!status) {
      handovers += 1;
      const detach = new AbortController();
      let pending = "";
      await collect({ ...first, resume, detach: detach.signal }, (event) => {
        if (detach.signal.aborted) return;
        if (event.type === "output") pending += withoutColour(event.text);
        if (event.type === "result") status = event.result.status;
        else if (event.type === "checkpoint") resume = event.cursor;
        else return;
        if (pending.includes("line é") && handovers < 3 && event.type === "checkpoint") detach.abort();
        stored += pending;
        pending = "";
      });
    }
    expect({ status, numbers: numbersIn(stored) }).toEqual({ status: "succeeded", numbers: NUMBERS });
    expect(handovers).toBeGreaterThan(0);
    expect(stored.match(/==> Salt/g)).toHaveLength(1);
    expect(await collect(first)).toMatchObject({ status: "lost" });
    expect(await host.readFile("/tmp/count")).toBe("once\n");
  });

  test("cancels a run whose start was never recorded, or finds that it never started", async () => {
    await using host = await startIsolatedHost();
    const detach = new AbortController();
    const first = request(host, tree(gate(host).state + COUNT));
    const abandoned = collect({ ...first, detach: detach.signal });
    await gate(host).reached();
    detach.abort();
    expect((await abandoned).status).toBeUndefined();

    const takeOver = { mayHaveStarted: true, signal: AbortSignal.abort() };
    expect(await collect({ ...first, ...takeOver })).toMatchObject({ status: "cancelled" });
    expect(await collect(request(host, tree(COUNT), takeOver))).toMatchObject({ status: "cancelled" });
    expect(await host.exec(`test ! -e /tmp/count; ps -e -o args= | grep '[s]alt-call' || true; ${LEFTOVERS}`)).toBe("");
  });
});

test("one state id, a pillar override and private grains hold for one run", async () => {
  await using host = await startIsolatedHost();
  const states = tree(COUNT + show("pillar.get('word') ~ ' ' ~ grains.get('word')"));
  const outcome = await collect(
    request(host, states, { stateId: "show", pillar: { word: "planted" }, privateGrains: { word: "planted" } }),
  );
  expect(outcome.states, outcome.log).toMatchObject([{ id: "show", comment: "planted planted" }]);
  expect(
    await host.exec("grep -r -l -s planted /srv /tmp /etc/salt /var/cache/salt /var/lib/salt-console-host || true"),
  ).toBe("");
});
