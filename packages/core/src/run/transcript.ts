import { StringDecoder } from "node:string_decoder";
import { Framer } from "../host/framing.ts";
import { parseFailure } from "../host/session.ts";
import { isObject, type Json } from "../json.ts";
import { MaskedStream } from "../masking/masked-stream.ts";
import type { Masker } from "../masking/masker.ts";
import { secretsInData } from "../masking/secret-rules.ts";
import { withoutColour } from "../masking/terminal-text.ts";
import { functionOf, readState, textOf } from "../salt/state-result.ts";
import { type Failure, type HostFacts, PHASE_LABELS, PHASES, type RunEvent, type StateResult } from "./events.ts";
import { factsRecord, refusedRecord, startRecord, stateRecord } from "./records.ts";
import { colourLogLevels, heading } from "./style.ts";

const RECENT_OUTPUT = 8000;
const MAX_WITHHELD = 64 * 1024 * 1024;
/** The state that Salt invents when the top file has nothing for the minion. */
const NO_MATCH_TAG = "no_|-states_|-states_|-None";

/** What the log has shown about the run's outcome. Every text is masked. */
export interface Evidence {
  states: Map<string, StateResult>;
  facts?: HostFacts;
  /** Set once Salt's function has returned. */
  answer?: { errors?: string[] };
  pillarErrors: string[];
  matchedNothing: boolean;
  saltExitCode?: number;
  failure?: Failure;
  /** The end of the current phase's output. */
  recentOutput: string;
  /** The names of the records seen. */
  seen: Set<string>;
  installedVersion?: string;
}

/** Reads a run's log, from its first byte, into events and evidence. */
export class Transcript {
  readonly evidence: Evidence = {
    states: new Map(),
    pillarErrors: [],
    matchedNothing: false,
    recentOutput: "",
    seen: new Set(),
  };
  offset = 0;

  readonly #masker: Masker;
  readonly #framer: Framer;
  readonly #output: MaskedStream;
  readonly #decoder = new StringDecoder();
  readonly #identities = new Map<string, Pick<StateResult, "key" | "order">>();
  readonly #takenKeys = new Set<string>();
  /** Salt's first output, kept back until the rendered pillar tells what to mask in it. */
  #withheld?: string;
  #events: RunEvent[] = [];

  constructor(runId: string, masker: Masker) {
    this.#masker = masker;
    this.#framer = new Framer(runId);
    this.#output = new MaskedStream(masker, colourLogLevels);
  }

  push(bytes: Buffer): RunEvent[] {
    this.offset += bytes.length;
    for (const frame of this.#framer.push(bytes)) {
      if (frame.type === "message") this.#onRecord(frame.name, frame.value);
      else if (this.#withheld === undefined) this.#show(this.#output.push(this.#decoder.write(frame.bytes)));
      else if ((this.#withheld += this.#decoder.write(frame.bytes)).length > MAX_WITHHELD) this.#stopWithholding();
    }
    return this.#events.splice(0);
  }

  finish(): RunEvent[] {
    // If the log breaks off before the pillar is known, nothing says what in that last output is secret.
    this.#withheld = undefined;
    this.#flush();
    return this.#events.splice(0);
  }

  #onRecord(name: string, value: string): void {
    const { evidence } = this;
    evidence.seen.add(name);
    switch (name) {
      case "phase":
        return this.#onPhase(value);
      case "restart":
        this.#withheld = "";
        return;
      case "pillar":
        return this.#onPillar(JSON.parse(value) as Json);
      case "facts": {
        const facts = factsRecord.parse(JSON.parse(value));
        const mask = (text: string): string => this.#masker.mask(text);
        evidence.facts = {
          ...facts,
          minionId: mask(facts.minionId),
          saltVersion: mask(facts.saltVersion),
          os: mask(facts.os),
          unversionedInputs: facts.unversionedInputs.map(mask),
        };
        this.#events.push({ type: "facts", facts: evidence.facts });
        return;
      }
      case "start": {
        const { tag, total, ...state } = startRecord.parse(JSON.parse(value));
        const [id = "", stateName = "", stateFunction = ""] = [state.id, state.name, functionOf(tag)].map((text) =>
          this.#masker.mask(textOf(text)),
        );
        this.#events.push({
          type: "state-started",
          key: this.#identify(tag).key,
          id,
          name: stateName,
          function: stateFunction,
          total,
        });
        return;
      }
      case "state":
        return this.#onState(value);
      case "answer": {
        const answer = JSON.parse(value) as Json;
        const errors = isObject(answer) && answer.name ? [answer.name] : [answer].flat();
        evidence.answer = answer === null ? {} : { errors: errors.map((error) => this.#masker.mask(textOf(error))) };
        return;
      }
      case "salt-exit":
        evidence.saltExitCode = Number(value);
        this.#stopWithholding();
        return this.#flush();
      case "refused":
        evidence.failure = this.#masker.maskFailure(refusedRecord.parse(JSON.parse(value)));
        return;
      case "fail":
        this.#flush();
        evidence.failure = this.#masker.maskFailure(parseFailure(value, evidence.recentOutput));
        return;
      case "installed":
        evidence.installedVersion = this.#masker.mask(value);
    }
  }

  #onPhase(name: string): void {
    const phase = PHASES.find((known) => known === name);
    if (!phase) return;
    this.#flush();
    this.#events.push({ type: "phase", phase });
    this.#show(heading(PHASE_LABELS[phase]));
    this.evidence.recentOutput = "";
    if (phase === "salt") this.#withheld = "";
  }

  #onPillar(pillar: Json): void {
    this.#masker.add(secretsInData(pillar));
    const errors = isObject(pillar) && Array.isArray(pillar._errors) ? pillar._errors : [];
    if (errors.length > 0) this.evidence.pillarErrors = errors.map((error) => this.#masker.mask(textOf(error)));
    this.#stopWithholding();
  }

  #onState(value: string): void {
    const { tag, total, result } = stateRecord.parse(JSON.parse(value));
    if (tag === NO_MATCH_TAG && result.__id__ === undefined) {
      this.evidence.matchedNothing = true;
      return;
    }
    const state = readState(this.#identify(tag), tag, result, this.#masker);
    this.evidence.states.set(state.key, state);
    this.#events.push({ type: "state-finished", state, total: Math.max(total, this.evidence.states.size) });
  }

  /**
   * Salt's tag holds the state's name, which can hold a secret, and two tags may then mask alike.
   * Its own run numbers can repeat, so states are numbered as they are first heard of.
   */
  #identify(tag: string): Pick<StateResult, "key" | "order"> {
    const known = this.#identities.get(tag);
    if (known) return known;
    const [masked, order] = [this.#masker.mask(tag), this.#identities.size];
    const key = this.#takenKeys.has(masked) ? `${masked}#${order}` : masked;
    this.#takenKeys.add(key);
    this.#identities.set(tag, { key, order });
    return { key, order };
  }

  #stopWithholding(): void {
    this.#show(this.#output.push(this.#withheld ?? ""));
    this.#withheld = undefined;
  }

  #flush(): void {
    this.#show(this.#output.push(this.#decoder.end()) + this.#output.flush());
  }

  #show(text: string): void {
    if (text === "") return;
    this.evidence.recentOutput = (this.evidence.recentOutput + withoutColour(text.slice(-RECENT_OUTPUT))).slice(
      -RECENT_OUTPUT,
    );
    const last = this.#events.at(-1);
    if (last?.type === "output") last.text += text;
    else this.#events.push({ type: "output", text });
  }
}
