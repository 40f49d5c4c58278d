import type { Connection } from "../arguments/connection.ts";
import { maskerFor } from "../masking/masker-for.ts";
import { abortable } from "../run/abortable.ts";
import type { Failure } from "../run/events.ts";
import { failureOf } from "../run/failure.ts";
import { connectOnce } from "../ssh/connect.ts";
import { planRoute } from "../ssh/hop.ts";
import { elevationFor } from "./launch.ts";
import { Session } from "./session.ts";

const TIMEOUT_MS = 15_000;

export type ConnectionTest =
  | { ok: true; os: string; saltVersion?: string; machineId?: string; privilege: "root" | "sudo" | "user" }
  | { ok: false; failure: Failure };

export interface ConnectionTestOptions {
  disableSudo?: boolean;
  saltBinDir?: string;
  signal?: AbortSignal;
}

/** Logs in once, as a run would, and changes nothing. */
export async function testConnection(
  connection: Connection,
  options: ConnectionTestOptions = {},
): Promise<ConnectionTest> {
  const masker = maskerFor(connection);
  const { signal } = options;
  try {
    using login = await connectOnce(
      await planRoute(connection),
      Math.min(TIMEOUT_MS, connection.timeout * 1000),
      signal,
    );
    const elevation = elevationFor(connection, options.disableSudo);
    using session = await abortable(Session.open(login.client, elevation), signal);
    session.start({ operation: "probe", salt_bin_dir: options.saltBinDir });
    const next = async (): Promise<string> =>
      masker.mask((await abortable(session.nextMessage(), signal)).value).slice(0, 200);
    const [os, machineId, saltVersion, privilege] = [await next(), await next(), await next(), await next()];
    return {
      ok: true,
      os,
      machineId: machineId || undefined,
      saltVersion: saltVersion || undefined,
      privilege: privilege.startsWith("0 ") ? "root" : privilege.endsWith(" 0") ? "sudo" : "user",
    };
  } catch (error) {
    signal?.throwIfAborted();
    return { ok: false, failure: masker.maskFailure(failureOf(error)) };
  }
}
