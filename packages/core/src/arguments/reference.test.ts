import { expect, test } from "vitest";
import type * as z from "zod";
import { connectionSchema } from "./connection.ts";
import { argumentsSchema } from "./schema.ts";

function table(shape: Record<string, z.ZodType>) {
  const rows = Object.entries(shape).map(([name, field]) => {
    const { success, data } = field.safeParse(undefined);
    const fallback = !success ? "required" : data === undefined || Array.isArray(data) ? "" : `\`${data as string}\``;
    expect(field.description, name).toBeTruthy();
    return `| \`${name}\` | ${fallback.startsWith("`https") ? "Salt's own" : fallback} | ${field.description} |`;
  });
  return ["| Argument | Default | Meaning |", "| --- | --- | --- |", ...rows].join("\n");
}

test("the reference page says what the schema says. `--update=all` writes it", async () => {
  await expect(`# Arguments

A configuration is YAML or JSON, with the names of Terraform's \`salt-masterless\` provisioner. Paths are relative to the
file. Null or an empty string means unset.

\`\`\`yaml
local_state_tree:
  - ./salt
  - { source: ./formulas/nginx-formula/nginx, mount: nginx }
local_pillar_roots: ./pillar
grains: { role: web }
files:
  - { source: ./healthcheck.sh, destination: bin/ }
after: [bin/healthcheck.sh]
connection: { host: web1.example.com, user: ops, private_key_file: ~/.ssh/id_ed25519 }
\`\`\`

${table(argumentsSchema.shape)}

## Connection

${table(connectionSchema.shape)}

## Trees

A tree is a folder, or a zip, tar.gz or tar file. In an archive the root is looked for: through a wrapping folder, and in a
repository with \`salt/\` and \`pillar/\`. A tree with no \`top.sls\` needs \`custom_state\`.

| In a tree | What happens |
| --- | --- |
| \`.git\`, \`__MACOSX\`, \`.DS_Store\` | Left out |
| The pillar's folder, inside the states' | Left out of the states, which every account on a host can read |
| A symlink | Replaced by its target. A loop is refused, and so is a link that leaves its archive |
| A name that is not UTF-8 | Refused, because Salt can't serve a tree that holds one |
| Over 1 GiB, 200,000 files or 64 levels | Refused |

## Words for salt-call

\`salt_call_args\` and \`cmd_args\` reach Salt as they are, output options included, but for these:

| Word | What happens |
| --- | --- |
| \`pillar='{…}'\` | Reaches Salt through a private file, and not on the command line |
| \`test=True\` | Makes the run a dry run. A dry run refuses \`test=False\` |
| \`queue=…\` | Dropped. Runs always wait their turn, and Salt's own queue can lose them |
| \`--out-file\` | The file is made readable by its owner only |
| \`--file-root\`, \`--pillar-root\`, \`--module-executors\`, \`mock=True\` | Refused |
| \`$(…)\`, \`$NAME\`, \`;\`, \`>\` outside single quotes | Refused, since no shell would evaluate them |

## Files and commands

A relative \`destination\` starts at the login user's home. As in Terraform, a folder's contents go into it when the
\`source\` ends in a slash, and otherwise the folder itself does. In the console it is always the contents.

The commands of \`before\`, and those of \`after\`, share one \`sh\` that stops at the first failure. They have no terminal
and no input, so a \`sudo\` in them must not need a password or a tty.
`).toMatchFileSnapshot("../../../../docs/arguments.md");
});
