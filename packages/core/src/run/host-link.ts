import { addAbortListener } from "node:events";
import type { Elevation } from "../host/launch.ts";
import { Session } from "../host/session.ts";
import { connect, connectOnce } from "../ssh/connect.ts";
import type { Route } from "../ssh/hop.ts";
import type { Login } from "../ssh/login.ts";
import { abortable } from "./abortable.ts";

const CLEAN_UP_WITHIN_MS = 15_000;

/** A run's current connection and session, which are replaced when they break. */
export class HostLink implements Disposable {
  session?: Session;
  readonly #route: Route;
  readonly #elevation: Elevation;
  #login?: Login;
  #isElevated = false;
  #headStart?: { login: Promise<Login>; abandon: () => void };

  constructor(route: Route, elevation: Elevation) {
    this.#route = route;
    this.#elevation = elevation;
  }

  /** Begins the first attempt, for `connect` to take up. */
  getHeadStart(timeoutMs: number): void {
    const unwanted = new AbortController();
    const login = connectOnce(this.#route, timeoutMs, unwanted.signal);
    const settled = login.catch(() => undefined);
    const abandon = (): void => {
      unwanted.abort();
      void settled.then((made) => made?.[Symbol.dispose]());
    };
    this.#headStart = { login, abandon };
  }

  /** Yields why each attempt failed. */
  async *connect(deadline: number, signal?: AbortSignal): AsyncGenerator<string> {
    const first = this.#headStart;
    this.#headStart = undefined;
    this[Symbol.dispose]();
    try {
      this.#login = yield* connect(this.#route, deadline, signal, first?.login);
    } finally {
      if (!this.#login) first?.abandon();
    }
  }

  /** Following a run needs no sudo, which one of its states may have taken away. */
  async openSession(elevate: boolean, signal?: AbortSignal): Promise<Session> {
    if (!this.#login) throw new Error("Not connected");
    this.#isElevated = elevate;
    this.session = await abortable(
      Session.open(this.#login.client, elevate ? this.#elevation : { useSudo: false }),
      signal,
    );
    return this.session;
  }

  /** Removes a finished run's folder. If that can't be done now, a later run on the host prunes it. */
  async cleanUp(folder: string): Promise<void> {
    const signal = AbortSignal.timeout(CLEAN_UP_WITHIN_MS);
    using _limit = addAbortListener(signal, () => this[Symbol.dispose]());
    const inThisSession = async (): Promise<void> => {
      if (!this.session || !this.#isElevated) throw new Error("This session can't remove the folder");
      this.session.send("clean\n");
      await this.session.nextMessage();
    };
    const afresh = (elevate: boolean) => async (): Promise<void> => {
      await Array.fromAsync(this.connect(Date.now() + CLEAN_UP_WITHIN_MS, signal));
      const session = await this.openSession(elevate, signal);
      session.start({ operation: "clean", run_folder: folder });
      await session.nextMessage();
    };
    await inThisSession()
      .catch(afresh(true))
      .catch(afresh(false))
      .catch(() => {});
  }

  [Symbol.dispose](): void {
    this.#headStart?.abandon();
    this.session?.[Symbol.dispose]();
    this.#login?.[Symbol.dispose]();
    this.session = this.#login = undefined;
  }
}
