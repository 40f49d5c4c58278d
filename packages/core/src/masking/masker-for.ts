import { type Connection, secretsOf } from "../arguments/connection.ts";
import type { Secret } from "../secret.ts";
import { Masker } from "./masker.ts";

/** A masker that knows a connection's credentials and the values that were marked secret. */
export function maskerFor(connection: Connection, marked: readonly Secret[] = []): Masker {
  const masker = new Masker();
  masker.add([...secretsOf(connection), ...marked].map((secret) => ({ value: secret.reveal().trim() })));
  return masker;
}
