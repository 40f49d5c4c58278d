import { hash } from "node:crypto";
import type { Duplex } from "node:stream";
import pLimit, { type LimitFunction } from "p-limit";
import { abortable } from "../run/abortable.ts";
import { connectFailure } from "./connect-failure.ts";
import type { Hop } from "./hop.ts";
import { type Login, logIn } from "./login.ts";

/** Below sshd's default MaxStartups of 10, past which it drops new connections at random. */
const HANDSHAKES_AT_ONCE = 8;

interface Shared {
  login: Promise<Login>;
  throttle: LimitFunction;
  users: number;
}

const open = new Map<string, Shared>();

/** Only those who would be let in alike, and who trust alike, share a connection. */
function identityOf({ host, port, user, password, keys, agent, trust }: Hop): string {
  const secrets = [password?.reveal(), keys.map((key) => [key.getPrivatePEM(), key.getPublicSSH()])];
  return hash("sha256", JSON.stringify([host, port, user, secrets, agent, trust]));
}

function lease(bastion: Hop, timeoutMs: number): Shared & Disposable {
  const identity = identityOf(bastion);
  const shared = open.get(identity) ?? {
    login: logIn(bastion, { timeoutMs }),
    throttle: pLimit(HANDSHAKES_AT_ONCE),
    users: 0,
  };
  const forget = (): void => {
    if (open.get(identity) === shared) open.delete(identity);
  };
  if (shared.users++ === 0) {
    open.set(identity, shared);
    shared.login.then(({ client }) => client.once("close", forget), forget);
  }
  return {
    ...shared,
    [Symbol.dispose]() {
      if (--shared.users > 0) return;
      forget();
      shared.login.then((login) => login[Symbol.dispose](), forget);
    },
  };
}

/** Logs in to `host` through one connection to the bastion, which all runs in this process share. */
export async function logInThrough(bastion: Hop, host: Hop, timeoutMs: number, signal?: AbortSignal): Promise<Login> {
  using held = new DisposableStack();
  const shared = held.use(lease(bastion, timeoutMs));
  const { client } = await abortable(shared.login, signal);
  const dial = (): Promise<Duplex> => {
    const forwarded = new Promise<Duplex>((resolve, reject) => {
      setTimeout(() => reject(new Error("Timed out")), timeoutMs).unref();
      client.forwardOut("127.0.0.1", 0, host.host, host.port, (error, stream) =>
        error ? reject(error) : resolve(stream),
      );
    }).catch((error: unknown) => {
      throw connectFailure(host, error);
    });
    return abortable(forwarded, signal);
  };
  const login = held.use(await shared.throttle(() => logIn(host, { timeoutMs, signal, dial })));
  const both = held.move();
  return { client: login.client, [Symbol.dispose]: () => both.dispose() };
}
