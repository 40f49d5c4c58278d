import type { Connection } from "../arguments/connection.ts";
import type { Arguments } from "../arguments/schema.ts";
import type { Bundle } from "../bundles/bundle.ts";
import type { JsonObject } from "../json.ts";
import type { Secret } from "../secret.ts";
import type { RunCursor } from "./events.ts";

/** What one run does differently from its configuration. */
export interface RunOptions {
  /** `install` only installs or upgrades Salt, to the version that `bootstrap_args` pins. */
  mode?: "apply" | "dry-run" | "install";
  /** Applies only the state with this id, and its requisites. */
  stateId?: string;
  /** Laid over the rendered pillar. Never on a command line, and gone from the host after the run. */
  pillar?: JsonObject;
  /** Laid over `grains`, for this run only: they are gone from the host after it. */
  privateGrains?: JsonObject;
}

/** What the controller lends to a connection. The console lends nothing. */
export interface LocalSsh {
  agentSocket?: string;
  /** The text of `known_hosts` files, for a hop that has no key in the connection. */
  knownHosts?: string;
  /** Decides on a host that has no known key, and is given the `known_hosts` line of one that it accepted. */
  newHostKeys?: { accepts(key: string): boolean; remember(line: string, fingerprint: string): void };
}

export interface RunRequest extends RunOptions {
  /** Unique, and made of letters, digits, `-` and `_`. Asking twice with one id starts Salt once. */
  id: string;
  arguments: Arguments;
  connection: Connection;
  /** The text that `grains` was read from, to place as it was written. */
  grainsText?: string;
  /** Opens the `source` of a layer, or of an entry in `files`. */
  openBundle: (source: string, use: "states" | "pillar" | "files") => Promise<Bundle>;
  /** Values to mask, beyond the connection's own and those that look secret. */
  secrets?: readonly Secret[];
  localSsh?: LocalSsh;
  /** Where a downloaded bootstrap script is kept. */
  cacheFolder: string;
  /** From the last stored checkpoint. With it, the run is only followed and never started. */
  resume?: RunCursor;
  /** An earlier worker had this id and stored no cursor. If the host can't be asked, the run is lost and not failed. */
  mayHaveStarted?: boolean;
  /** Cancels the run. The events go on to a result. */
  signal?: AbortSignal;
  /** Stops following at once, with no result, and leaves Salt running for another worker to pick up. */
  detach?: AbortSignal;
}
