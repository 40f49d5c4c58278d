import { readFile } from "node:fs/promises";
import ssh2, {
  type AnyAuthMethod,
  type AuthenticationType,
  type AuthHandlerMiddleware,
  type BaseAgent,
  type ParsedKey,
} from "ssh2";
import type { Hop } from "./hop.ts";

const MAX_STEPS = 4;

/** Puts the wanted key first, since a server gives up after a few wrong ones. */
function agentPreferring(socket: string, identity: string): BaseAgent {
  const agent = new ssh2.OpenSSHAgent(socket);
  const list = agent.getIdentities.bind(agent);
  agent.getIdentities = (done): void =>
    list((error, identities = []) => {
      const finish = (publicKey: string): void => {
        const isWanted = (key: ParsedKey): number =>
          Number(key.comment === identity || publicKey.includes(key.getPublicSSH().toString("base64")));
        done(
          error,
          (identities as ParsedKey[]).toSorted((a, b) => isWanted(b) - isWanted(a)),
        );
      };
      // The identity is a comment, a public key, or the path of either half of a key.
      readFile(identity.replace(/(\.pub)?$/, ".pub"), "utf8").then(finish, () => finish(identity));
    });
  return agent;
}

function methodsOf({ user: username, keys, agent, password }: Hop): AnyAuthMethod[] {
  const methods: AnyAuthMethod[] = keys.map((key) => ({ type: "publickey", username, key }));
  if (agent)
    methods.push({
      type: "agent",
      username,
      agent: agent.identity ? agentPreferring(agent.socket, agent.identity) : agent.socket,
    });
  if (password) {
    methods.push(
      { type: "password", username, password: password.reveal() },
      {
        type: "keyboard-interactive",
        username,
        prompt: (_name, _instructions, _language, prompts, answer) =>
          answer(prompts.map(({ echo }) => (echo ? "" : password.reveal()))),
      },
    );
  }
  return methods;
}

export interface Authentication {
  handler: AuthHandlerMiddleware;
  /** What was tried and what the server takes, for a refused login. */
  summary(): string;
}

/** Tries each way of logging in once, skipping those that the server has ruled out. */
export function authenticate(hop: Hop): Authentication {
  let untried = methodsOf(hop);
  let stepsPassed = 0;
  const tried = new Set<string>();
  let accepted: readonly AuthenticationType[] | null = null;
  return {
    handler(left, isPartialSuccess, next) {
      // A server that wants two methods may now take one that it refused as the first.
      if (isPartialSuccess && ++stepsPassed < MAX_STEPS) untried = methodsOf(hop);
      accepted = left ?? accepted;
      const index = untried.findIndex(({ type }) => accepted?.includes(type === "agent" ? "publickey" : type) ?? true);
      const [method] = index < 0 ? [] : untried.splice(index, 1);
      if (method) tried.add(method.type);
      // ssh2 takes false for "no more", which its typings leave out.
      next(method ?? (false as never));
    },
    summary: () => `Tried ${[...tried].join(", ")}. The server takes ${accepted?.join(", ") ?? "none of them"}.`,
  };
}
