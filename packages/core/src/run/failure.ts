import { InvalidInputError, messageOf } from "../errors.ts";
import type { Failure } from "./events.ts";

/** Ends a run with a failure that the user is told about as it stands. */
export class RunError extends Error {
  override readonly name = "RunError";
  readonly failure: Failure;
  /** Whether another attempt at connecting could go differently. */
  readonly transient: boolean;

  constructor(failure: Failure, options: ErrorOptions & { transient?: boolean } = {}) {
    super(failure.message, options);
    this.failure = failure;
    this.transient = options.transient ?? false;
  }
}

/** The connection broke after it was made. */
export class LinkError extends Error {
  override readonly name = "LinkError";
}

export function failureOf(error: unknown): Failure {
  if (error instanceof RunError) return error.failure;
  if (error instanceof InvalidInputError) {
    const [message = "", ...more] = error.message.split("\n");
    return { code: "invalid_input", message, detail: more.join("\n") || undefined };
  }
  if (error instanceof LinkError)
    return { code: "unreachable", message: `Lost the connection to the host (${error.message})` };
  return { code: "host", message: `The run could not go on: ${messageOf(error)}` };
}
