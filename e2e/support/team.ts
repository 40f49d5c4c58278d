import { setTimeout as sleep } from "node:timers/promises";
import type { RouterInputs, RouterOutputs, UploadResult } from "@salt/api";
import { isFinished, type Role } from "@salt/api/model";
import { type ArgumentsInput, bundleFromFiles, packBundle } from "@salt/core";
import type { TestHost } from "@salt/lab";
import { type Account, invite } from "./accounts.ts";

export type Files = Record<string, string>;

export const TOP = "base:\n  '*':\n    - main\n";

export async function tarball(files: Files): Promise<Buffer<ArrayBuffer>> {
  return Buffer.concat(await Array.fromAsync(packBundle(bundleFromFiles(files))));
}

export interface Content {
  /** The text of `main.sls`, or a whole tree. */
  states: string | Files;
  pillar?: string | Files;
  arguments?: Partial<ArgumentsInput>;
}

/** A team, and ways to set a scene in it through the API. */
export class Team {
  readonly name: string;
  readonly admin: Account;
  readonly api: Account["api"];
  readonly #host: TestHost;

  constructor(name: string, admin: Account, host: TestHost) {
    this.name = name;
    this.admin = admin;
    this.api = admin.api;
    this.#host = host;
  }

  static emailOf(team: string, who: string): string {
    return `${who}@${team.toLowerCase().replaceAll(" ", "-")}.example.com`;
  }

  addMember(role: Exclude<Role, "admin">): Promise<Account> {
    return invite(this.admin, role, Team.emailOf(this.name, role));
  }

  async upload(kind: "states" | "pillar", tree: string | Files): Promise<string> {
    const { url, headers } = this.admin;
    const body = await tarball(typeof tree === "string" ? { "top.sls": TOP, "main.sls": tree } : tree);
    const response = await fetch(`${url}/api/bundles?kind=${kind}&name=${kind}.tar.gz`, {
      method: "POST",
      headers,
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as UploadResult)[kind]!.id;
  }

  async #contentOf({ states, pillar, arguments: more }: Content) {
    const trees = {
      local_state_tree: await this.upload("states", states),
      local_pillar_roots: pillar && (await this.upload("pillar", pillar)),
    };
    return { arguments: { ...this.#host.arguments, ...trees, ...more } };
  }

  async addConfiguration(name: string, content: Content): Promise<string> {
    return (await this.api.configurations.create.mutate({ name, content: await this.#contentOf(content) })).id;
  }

  async saveVersion(id: string, content: Content, note = ""): Promise<void> {
    const { latest } = await this.api.configurations.get.query({ id });
    await this.api.configurations.save.mutate({
      id,
      baseVersion: latest,
      note,
      content: await this.#contentOf(content),
    });
  }

  /** A record of the test host, with its key trusted. */
  async addHost(
    name: string,
    settings: Partial<RouterInputs["hosts"]["create"]> = {},
    host = this.#host,
  ): Promise<string> {
    const { host: address, port, user, private_key: privateKey, host_key: hostKey } = host.connection;
    const credentialId =
      settings.credentialId ?? (await this.api.credentials.create.mutate({ name: `${name} key`, privateKey })).id;
    return (await this.api.hosts.create.mutate({ name, address, port, user, hostKey, credentialId, ...settings })).id;
  }

  /** The host `web1`, with the configuration `site` as its usual one. */
  async addSite(content: Content): Promise<{ hostId: string; configurationId: string }> {
    const configurationId = await this.addConfiguration("site", content);
    return { configurationId, hostId: await this.addHost("web1", { configurationId }) };
  }

  async start(hostId: string, request: Partial<RouterInputs["runs"]["start"]> = {}): Promise<string> {
    return (await this.api.runs.start.mutate({ hostIds: [hostId], ...request })).runIds[0]!;
  }

  /** Runs to the end. */
  async run(...request: Parameters<Team["start"]>): Promise<RouterOutputs["runs"]["get"]> {
    const id = await this.start(...request);
    for (;;) {
      const run = await this.api.runs.get.query({ id });
      if (isFinished(run.status)) return run;
      await sleep(100);
    }
  }
}
