import { setTimeout } from "node:timers/promises";
import { abortable } from "../run/abortable.ts";
import { RunError } from "../run/failure.ts";
import { logInThrough } from "./bastion.ts";
import type { Route } from "./hop.ts";
import { type Login, logIn } from "./login.ts";

const ATTEMPT_MS = 30_000;
const SHORTEST_ATTEMPT_MS = 2000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
/** A booting host can refuse a key until cloud-init has installed it. Pauses double, so that few attempts fail. */
const FIRST_LOGIN_PAUSE_MS = 2000;
/** More wrong passwords than this get accounts locked. */
const PASSWORD_ATTEMPTS = 2;

export function connectOnce({ host, bastion }: Route, withinMs: number, signal?: AbortSignal): Promise<Login> {
  const timeoutMs = Math.min(ATTEMPT_MS, Math.max(withinMs, SHORTEST_ATTEMPT_MS));
  return bastion ? logInThrough(bastion, host, timeoutMs, signal) : logIn(host, { timeoutMs, signal });
}

/** Keeps trying until the deadline, and yields why each attempt failed. `first` is an attempt already under way. */
export async function* connect(
  route: Route,
  deadline: number,
  signal?: AbortSignal,
  first?: Promise<Login>,
): AsyncGenerator<string, Login> {
  let refusals = 0;
  for (let attempt = 0; ; attempt++) {
    try {
      return await (first && attempt === 0
        ? abortable(first, signal)
        : connectOnce(route, deadline - Date.now(), signal));
    } catch (error) {
      if (!(error instanceof RunError) || !error.transient) throw error;
      const isRefused = error.failure.code === "login";
      const pause = isRefused
        ? FIRST_LOGIN_PAUSE_MS * 2 ** refusals++
        : Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      const left = deadline - Date.now();
      if (left <= 0 || (refusals >= PASSWORD_ATTEMPTS && (route.host.password ?? route.bastion?.password))) throw error;
      yield `${error.message}. Trying again for ${Math.ceil(left / 1000)} s.`;
      await setTimeout(Math.min(pause, left), undefined, { signal });
    }
  }
}
