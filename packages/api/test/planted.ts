import { startHost } from "@salt/lab";
import { Client } from "./client.ts";
import { addConfiguration, addHost, startConsole, topFor } from "./console.ts";

/** In the names of the team's things. No other team may ever see it. */
export const OURS = "OURS";
/** In ordinary pillar values, which operators may see and viewers may not. */
export const PILLAR = "PILLAR";
/** In every secret. Nobody may see it. */
export const SECRET = "s3cr3t";

/** A team with three roles, a real host, a configuration full of planted values, and a run that printed them all. */
export async function plantTeam() {
  const [site, host] = await Promise.all([startConsole(), startHost()]);
  const { admin } = site;
  const [operator, viewer, outsider] = await Promise.all([
    site.invite(admin, "operator"),
    site.invite(admin, "viewer"),
    site.addTeam(),
  ]);
  const { token } = await admin.api.tokens.create.mutate({ name: OURS, role: "admin" });

  const main = `
show-{{ pillar.from_tree }}:
  file.managed:
    - name: ${host.scratch}/everything
    - contents: {{ [pillar, grains.api, grains.rack] | json | json }}
fail:
  cmd.run:
    - name: cat ${host.scratch}/everything; false
`;
  const pillarFiles = {
    "top.sls": topFor("data"),
    "data.sls": `from_tree: tree-${PILLAR}\ntree_password: {{ 'tree-s3' ~ 'cr3t-value' }}`,
  };
  const configuration = await addConfiguration(
    admin,
    { "main.sls": main, [`${OURS}.txt`]: OURS },
    {
      arguments: {
        ...host.arguments,
        local_pillar_roots: await admin.bundle(pillarFiles),
        minion_config: "at_rest: minion-AT-REST",
        salt_call_args: `pillar='{"from_words": "words-${PILLAR}"}'`,
      },
      pillar: { from_configuration: `configuration-${PILLAR}` },
      secrets: [{ kind: "pillar", key: "db:word", value: `configuration-${SECRET}` }],
    },
  );
  await admin.bundle({ "unused.sls": "key: bundle-AT-REST" });
  await admin.api.configurations.update.mutate({ id: configuration.id, name: `configuration-${OURS}` });
  const hostId = await addHost(admin, host, {
    name: `host-${OURS}`,
    tags: [OURS],
    configurationId: configuration.id,
    values: {
      pillar: { from_host: `host-${PILLAR}` },
      grains: { rack: `rack-${PILLAR}` },
      secrets: [{ kind: "grain", key: "api", value: `host-${SECRET}` }],
    },
  });
  const { credentialId } = await admin.api.hosts.get.query({ id: hostId });
  await admin.api.credentials.update.mutate({
    id: credentialId,
    name: OURS,
    password: `login-${SECRET}`,
    sudoPassword: `sudo-${SECRET}`,
  });

  await using _worker = await site.startWorker();
  const options = { pillar: { from_run: `run-${PILLAR}`, run_password: `override-${SECRET}` } };
  const rollout = await admin.api.rollouts.start.mutate({ configurationId: configuration.id, options });
  const run = await admin.ended((await admin.api.rollouts.get.query(rollout)).runs[0]!.id);
  return {
    site,
    host,
    admin,
    operator,
    viewer,
    outsider,
    configuration,
    hostId,
    credentialId,
    run,
    token,
    withToken: new Client(site.url, { authorization: `Bearer ${token}` }),
    async [Symbol.asyncDispose]() {
      await site[Symbol.asyncDispose]();
      await host[Symbol.asyncDispose]();
    },
  };
}

export type Planted = Awaited<ReturnType<typeof plantTeam>>;
