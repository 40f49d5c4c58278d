import { posix } from "node:path";
import type { JsonObject } from "@salt/core";
import type { Collector } from "../collector.ts";
import { Evaluator, extend } from "../hcl/evaluate.ts";
import { filesIn, Module, readBlocks, rootInputs } from "../hcl/module.ts";
import { convertProvisioners, isSalt, settingsOf } from "../hcl/provisioners.ts";
import { attributeOf, type Block, blocksOf } from "../hcl/syntax.ts";
import { toJson } from "../hcl/values.ts";
import { blocksOfJsonTemplate } from "./json-template.ts";

export const PACKER_FILE = /\.pkr\.(hcl|json)$/;

const CONNECTION_NAMES: Record<string, string> = {
  ssh_host: "host",
  ssh_port: "port",
  ssh_username: "user",
  ssh_password: "password",
  ssh_timeout: "timeout",
  ssh_bastion_host: "bastion_host",
  ssh_bastion_port: "bastion_port",
  ssh_bastion_username: "bastion_user",
  ssh_bastion_password: "bastion_password",
};
const KEY_FILES: Record<string, string> = {
  ssh_private_key_file: "private_key",
  ssh_certificate_file: "certificate",
  ssh_bastion_private_key_file: "bastion_private_key",
};

async function addHost(
  collector: Collector,
  evaluator: Evaluator,
  module: Module,
  source: Block,
  configuration?: string,
): Promise<void> {
  const name = source.labels.at(-1) ?? "";
  if (!attributeOf(source, "ssh_host")) {
    return collector.notice(source, `The builder ${name} makes its own machine, so no host is imported for it`);
  }
  const attributes = source.attributes.filter(
    ({ name: key }) => Object.hasOwn(CONNECTION_NAMES, key) || Object.hasOwn(KEY_FILES, key),
  );
  const { values, questions } = await settingsOf({ ...source, attributes }, evaluator, module.scope, collector);
  const connection: JsonObject = {};
  for (const [from, to] of Object.entries(CONNECTION_NAMES)) connection[to] = values[from] ?? null;
  for (const [from, to] of Object.entries(KEY_FILES))
    connection[to] = await collector.readKey(source, evaluator.folder, values[from]);
  collector.addHost({
    name: `${configuration}.${name}`,
    file: source.file,
    line: source.line,
    connection,
    tags: [],
    configuration,
    questions: questions.map((question) => ({
      ...question,
      argument: `connection.${CONNECTION_NAMES[question.argument] ?? KEY_FILES[question.argument]}`,
    })),
  });
}

async function readBuilds(collector: Collector, evaluator: Evaluator, files: Block[], only?: string): Promise<void> {
  const varFiles = await filesIn(evaluator, evaluator.folder, /\.auto\.pkrvars\.(hcl|json)$/);
  const module = new Module(evaluator, files, evaluator.folder, "", await rootInputs(evaluator, varFiles, "PKR_VAR_"));
  const scope = extend(module.scope, { build: evaluator.unknown("build"), source: evaluator.unknown("source") });
  const builds = module.blocks.filter(
    (block) =>
      block.type === "build" && (only ?? block.file) === block.file && blocksOf(block, "provisioner").some(isSalt),
  );
  for (const [position, build] of builds.entries()) {
    const provisioners = await Array.fromAsync(blocksOf(build, "provisioner"), async (block) => ({
      block,
      ...(await settingsOf(block, evaluator, scope, collector)),
    }));
    const stem =
      posix.basename(build.file).replace(/(\.pkr)?\.(hcl|json)$/, "") + (position > 0 ? ` ${position + 1}` : "");
    const converted = await convertProvisioners(provisioners, "Packer", evaluator.folder, collector);
    const [first] = converted.map(({ salt: _, ...configuration }, index) =>
      collector.addConfiguration({ ...configuration, name: stem + (index > 0 ? ` step ${index + 1}` : "") }),
    );

    const listed = attributeOf(build, "sources");
    const used = [
      listed ? toJson(await evaluator.evaluate(listed.value, scope)) : [],
      blocksOf(build, "source").flatMap(({ labels }) => labels),
    ].flat();
    for (const source of module.blocks.filter(({ type }) => type === "source")) {
      const address = source.labels.join(".");
      if (used.includes(`source.${address}`) || used.includes(address))
        await addHost(collector, evaluator, module, source, first);
    }
  }
}

export async function readPackerFolder(collector: Collector, folder: string, only?: string): Promise<void> {
  const evaluator = new Evaluator(collector.files, folder, collector.options, collector.budget);
  await readBuilds(
    collector,
    evaluator,
    await readBlocks(evaluator, await filesIn(evaluator, folder, PACKER_FILE)),
    only && collector.files.show(only),
  );
}

export async function readPackerJson(collector: Collector, path: string, template: JsonObject): Promise<void> {
  const evaluator = new Evaluator(collector.files, posix.dirname(path), collector.options, collector.budget);
  await readBuilds(collector, evaluator, [blocksOfJsonTemplate(template, collector.files.show(path))]);
}
