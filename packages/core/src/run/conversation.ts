import { addAbortListener } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Bundle, BundleFile } from "../bundles/bundle.ts";
import { bundleFromFiles } from "../bundles/compose.ts";
import type { PackedPart } from "../bundles/pack.ts";
import type { Session } from "../host/session.ts";
import { filesOnHost, treeParts, uploadPieces } from "../host/upload.ts";
import type { Masker } from "../masking/masker.ts";
import { fetchBootstrapScript } from "../salt/bootstrap-script.ts";
import { abortable } from "./abortable.ts";
import { type Failure, type Phase, PHASE_LABELS, type RunEvent } from "./events.ts";
import { LinkError, RunError } from "./failure.ts";
import type { RunPlan } from "./plan.ts";
import type { RunRequest } from "./request.ts";
import { heading, plural } from "./style.ts";
import type { Transcript } from "./transcript.ts";

const WAIT_LIMIT_MS = 3600_000;
const LONGEST_WAIT_PAUSE_MS = 1000;

/** How a conversation ended, when the link held. */
export type Ending = "log-ended" | "gone" | "never-started";

/** What the controller knows of a run, across its connections. */
export class Conversation {
  /** Known once the run has started. */
  folder?: string;
  /** True from when the host has all that it needs to start, until it shows that it has not. */
  mayHaveStarted: boolean;
  /** When the host last let us wait for our turn or follow the run. */
  lastHeardAt = 0;
  /** Why there is no bootstrap script, should it turn out to be needed. */
  bootstrapFailure?: Failure;

  readonly #request: RunRequest;
  readonly #plan: RunPlan;
  readonly #masker: Masker;
  readonly #transcript: Transcript;
  #waiting?: { since: number; reason: string };

  constructor(request: RunRequest, plan: RunPlan, masker: Masker, transcript: Transcript) {
    this.#request = request;
    this.#plan = plan;
    this.#masker = masker;
    this.#transcript = transcript;
    this.folder = request.resume?.folder;
    this.mayHaveStarted = request.resume !== undefined || request.mayHaveStarted === true;
  }

  /** A line of our own in the log. */
  *tell(text: string): Generator<RunEvent> {
    yield { type: "output", text: `${this.#masker.mask(text)}\n` };
    yield this.#checkpoint();
  }

  *enter(phase: Phase, title = PHASE_LABELS[phase]): Generator<RunEvent> {
    yield { type: "phase", phase };
    yield { type: "output", text: heading(this.#masker.mask(title)) };
    yield this.#checkpoint();
  }

  /** Takes the run as far as this session lasts. */
  async *hold(session: Session): AsyncGenerator<RunEvent, Ending> {
    const { id, signal } = this.#request;
    if (this.folder)
      session.start({ operation: "follow", run_id: id, run_folder: this.folder, offset: this.#transcript.offset });
    else {
      this.mayHaveStarted = true;
      session.start({ ...this.#plan.hostRequest, cancelled: signal?.aborted });
    }
    const kept = new Map<string, Set<BundleFile>>();
    for (;;) {
      const { name, value, payload } = await session.nextMessage().catch((error: unknown) => {
        if (error instanceof RunError && !this.folder) this.mayHaveStarted = false;
        throw error;
      });
      if (name === "gone" || name === "never-started") return name;
      if (name === "log") return yield* this.#follow(session, value);
      this.mayHaveStarted = false;
      const tree = this.#treeNamed(value);
      if (name === "waiting") yield* this.#wait(session, value);
      else if (name === "listing" && tree) kept.set(value, await filesOnHost(tree, payload));
      else if (name === "need") yield* this.#upload(session, value.split(" "), kept);
    }
  }

  #treeNamed(name: string): Bundle | undefined {
    return name === "states" || name === "pillar" ? this.#plan.trees[name] : undefined;
  }

  /** The host waits at these points, and may start the run once it has what we send. */
  #letHostProceed(session: Session, bytes: Uint8Array | string): void {
    this.#request.signal?.throwIfAborted();
    this.#request.detach?.throwIfAborted();
    this.mayHaveStarted = true;
    session.send(bytes);
  }

  async *#wait(session: Session, reason: string): AsyncGenerator<RunEvent> {
    if (reason !== this.#waiting?.reason) yield* this.tell(`Waiting for ${reason} to finish on this host`);
    this.#waiting = { since: this.#waiting?.since ?? Date.now(), reason };
    const waited = Date.now() - this.#waiting.since;
    if (waited > WAIT_LIMIT_MS)
      throw new RunError({ code: "busy", message: `Gave up after an hour of waiting for ${reason}` });
    // Two runs that withdrew for each other must not come back together.
    await setTimeout(Math.min(200 + waited / 20, LONGEST_WAIT_PAUSE_MS) * Math.random() + 20, undefined, {
      signal: this.#request.signal,
    });
    this.lastHeardAt = Date.now();
    this.#letHostProceed(session, "go\n");
  }

  async *#bootstrapParts(): AsyncGenerator<RunEvent, PackedPart[]> {
    const { arguments: args, cacheFolder, signal } = this.#request;
    try {
      const { content, origin } = args.bootstrap_script
        ? { content: args.bootstrap_script.replaceAll("\r\n", "\n"), origin: "the configuration" }
        : await fetchBootstrapScript(args.bootstrap_url, cacheFolder, signal);
      yield* this.tell(`Bootstrap script from ${origin}`);
      return [{ bundle: bundleFromFiles({ "bootstrap-salt.sh": content }) }];
    } catch (error) {
      // The user's own commands may yet install Salt.
      if (!(error instanceof RunError) || !this.#plan.hostRequest.before_script) throw error;
      this.bootstrapFailure = error.failure;
      return [];
    }
  }

  async *#upload(
    session: Session,
    needs: readonly string[],
    kept: ReadonlyMap<string, Set<BundleFile>>,
  ): AsyncGenerator<RunEvent> {
    yield* this.enter("upload");
    const parts = needs.includes("bootstrap") ? yield* this.#bootstrapParts() : [];
    for (const kind of ["states", "pillar"] as const) {
      const [tree, onHost] = [this.#plan.trees[kind], kept.get(kind)];
      if (!tree || !onHost) continue;
      parts.push(...treeParts(kind, tree, onHost));
      yield* this.tell(
        `Sending ${tree.files.length - onHost.size} of ${plural(tree.files.length, "file")} of the ${kind}`,
      );
    }
    let isAcknowledged = true;
    for await (const { bytes, isLast } of uploadPieces([...parts, ...this.#plan.extraFiles])) {
      // Only now, so that this piece was packed while the last one travelled.
      if (!isAcknowledged) await abortable(session.nextMessage(), this.#request.signal);
      if (isLast) return this.#letHostProceed(session, bytes);
      session.send(bytes);
      isAcknowledged = false;
    }
  }

  async *#follow(session: Session, folder: string): AsyncGenerator<RunEvent, Ending> {
    const { signal, resume } = this.#request;
    const transcript = this.#transcript;
    this.folder = folder;
    this.lastHeardAt = Date.now();
    this.mayHaveStarted = true;
    const cancel = (): void => session.send("cancel\n");
    using _listening = signal && addAbortListener(signal, cancel);

    for (let frame = await session.nextFrame(); frame; frame = await session.nextFrame()) {
      if (frame.type === "message") return "log-ended";
      // An earlier worker stored this much. It is read again only for the secrets and states in it.
      const stored = Math.max(0, (resume?.offset ?? 0) - transcript.offset);
      if (stored > 0) transcript.push(frame.bytes.subarray(0, stored));
      if (stored >= frame.bytes.length) continue;
      yield* transcript.push(frame.bytes.subarray(stored));
      yield this.#checkpoint();
    }
    throw new LinkError("the connection closed");
  }

  #checkpoint(): RunEvent {
    const offset = Math.max(this.#transcript.offset, this.#request.resume?.offset ?? 0);
    return { type: "checkpoint", cursor: this.folder === undefined ? undefined : { folder: this.folder, offset } };
  }
}
