import { posix } from "node:path";
import { connectionSchema, InvalidInputError, type JsonObject } from "@salt/core";
import type { Collector } from "./collector.ts";
import { Evaluator, type Scope } from "./hcl/evaluate.ts";
import { filesIn, type Instance, Module, readBlocks, rootInputs } from "./hcl/module.ts";
import { convertProvisioners, isSalt, noticeUnused, settingsOf } from "./hcl/provisioners.ts";
import { attributeOf, type Block, blocksOf } from "./hcl/syntax.ts";
import { EvaluationError, toText, Unknown } from "./hcl/values.ts";
import type { ImportedHost } from "./result.ts";

export const TERRAFORM_FILE = /\.tf(\.json)?$/;
const OVERRIDE_FILE = /(^|[/_])override\.tf(\.json)?$/;
const MAX_MODULE_DEPTH = 10;
/** Without these a host is still worth having, since a credential can be chosen for it. */
const LOGIN_SECRET = /^connection\.(bastion_)?(private_key|certificate|password)$/;

/** Reads a root module, and the local modules that it calls. */
export class TerraformReader {
  /** The folders that were read as another's module. */
  readonly moduleFolders = new Set<string>();
  readonly #collector: Collector;
  readonly #evaluator: Evaluator;

  constructor(collector: Collector, folder: string) {
    this.#collector = collector;
    this.#evaluator = new Evaluator(collector.files, folder, collector.options, collector.budget);
  }

  /** With `only`, the provisioners of that file alone are taken, and its neighbours give their variables. */
  async read(only?: string): Promise<void> {
    const evaluator = this.#evaluator;
    const varFiles = await filesIn(evaluator, evaluator.folder, /\.tfvars(\.json)?$/);
    const isAuto = (path: string): boolean => /\.auto\.tfvars/.test(path);
    const loaded = [
      ...varFiles.filter((path) => /\/terraform\.tfvars(\.json)?$/.test(path)),
      ...varFiles.filter(isAuto),
    ];
    for (const path of varFiles.filter(
      (other) => !loaded.includes(other) && !evaluator.options.varFiles?.includes(other),
    )) {
      this.#collector.notice(
        { file: evaluator.files.show(path) },
        "These variables are not read, because Terraform read them only when given -var-file",
      );
    }
    const root = new Module(
      evaluator,
      await this.#filesOf(evaluator.folder),
      evaluator.folder,
      "",
      await rootInputs(evaluator, loaded, "TF_VAR_"),
    );
    await this.#readModule(root, 0, only && evaluator.files.show(only));
  }

  async #filesOf(folder: string): Promise<Block[]> {
    const paths = await filesIn(this.#evaluator, folder, TERRAFORM_FILE);
    for (const path of paths.filter((other) => OVERRIDE_FILE.test(other))) {
      this.#collector.notice(
        { file: this.#evaluator.files.show(path) },
        "An override file is not read. Merge it into the others first",
      );
    }
    return readBlocks(
      this.#evaluator,
      paths.filter((path) => !OVERRIDE_FILE.test(path)),
    );
  }

  async #readModule(module: Module, depth: number, only?: string): Promise<void> {
    for (const block of module.blocks.filter(({ file }) => only === undefined || file === only)) {
      if (block.type === "module") await this.#readCall(module, block, depth);
      else if (block.type === "resource" && blocksOf(block, "provisioner").some(isSalt))
        await this.#readResource(module, block);
    }
  }

  async #instancesOf(module: Module, block: Block, address: string): Promise<Instance[]> {
    try {
      const instances = await module.instancesOf(block, address);
      if (instances.length === 0) this.#collector.notice(block, `${address} is left out, because its count is 0`);
      return instances;
    } catch (error) {
      if (!(error instanceof Unknown || error instanceof EvaluationError)) throw error;
      // One instance stands in. A resource's is held back by its question until the count is known.
      if (block.type === "module")
        this.#collector.notice(block, `The count of ${address} is not known here, so it is imported once`);
      const attributes = block.attributes.filter(({ name }) => name !== "count" && name !== "for_each");
      return module.instancesOf({ ...block, attributes }, address);
    }
  }

  async #readCall(parent: Module, block: Block, depth: number): Promise<void> {
    const address = `module.${block.labels[0]}`;
    const setting = attributeOf(block, "source");
    const source = setting ? toText(await this.#evaluator.evaluate(setting.value, parent.scope)) : "";
    const folder = posix.resolve(parent.folder, source);
    if (/^[a-z\d]+(::|:\/\/|@)/i.test(source) || !(await this.#evaluator.files.stat(folder))?.isFolder) {
      return this.#collector.notice(
        block,
        `${address} is not among these files, so any provisioner in it is not imported`,
      );
    }
    if (depth >= MAX_MODULE_DEPTH)
      throw new InvalidInputError(`${block.file}: modules call each other over ${MAX_MODULE_DEPTH} levels deep`);
    this.moduleFolders.add(folder);
    const files = await this.#filesOf(folder);
    for (const { suffix, scope } of await this.#instancesOf(parent, block, address)) {
      const child = new Module(this.#evaluator, files, folder, `${parent.prefix}${address}${suffix}.`, async (name) => {
        const input = attributeOf(block, name);
        return input && this.#evaluator.evaluate(input.value, scope);
      });
      await this.#readModule(child, depth + 1);
    }
  }

  async #readResource(module: Module, block: Block): Promise<void> {
    const collector = this.#collector;
    const address = block.labels.join(".");
    const repetition = {
      ...block,
      attributes: block.attributes.filter(({ name }) => name === "count" || name === "for_each"),
    };
    const { questions: countQuestions } = await settingsOf(repetition, this.#evaluator, module.scope, collector);
    const instances = await this.#instancesOf(module, block, address);
    const found = await Array.fromAsync(instances, async (instance) => {
      const provisioners = await Array.fromAsync(blocksOf(block, "provisioner"), async (inner) => ({
        block: inner,
        ...(await settingsOf(inner, this.#evaluator, instance.scope, collector)),
      }));
      return {
        instance,
        converted: await convertProvisioners(provisioners, "Terraform", this.#evaluator.folder, collector),
      };
    });

    // Instances that come out alike share their configurations.
    const isShared =
      new Set(found.map(({ converted }) => JSON.stringify(converted.map((one) => [one.arguments, one.questions]))))
        .size === 1;
    let names: string[] = [];
    for (const [position, { instance, converted }] of found.entries()) {
      const hostName = module.prefix + address + instance.suffix;
      if (!isShared || position === 0) {
        names = converted.map(({ salt: _, ...configuration }, index) =>
          collector.addConfiguration({
            ...configuration,
            name: (isShared ? module.prefix + address : hostName) + (index > 0 ? ` step ${index + 1}` : ""),
            questions: [...countQuestions, ...configuration.questions],
          }),
        );
      }
      const [first, second] = converted;
      if (second)
        collector.notice(
          second,
          "Each further Salt provisioner becomes a configuration of its own, to run after the first",
        );
      if (first)
        await this.#addHost(
          { name: hostName, configuration: names[0], questions: countQuestions },
          block,
          first.salt,
          instance.scope,
        );
    }
  }

  async #addHost(
    host: Pick<ImportedHost, "name" | "configuration" | "questions">,
    resource: Block,
    salt: Block,
    scope: Scope,
  ): Promise<void> {
    const { name, configuration } = host;
    const collector = this.#collector;
    const connection: JsonObject = {};
    let { questions } = host;
    // A provisioner's own connection adds to the resource's.
    for (const block of [...blocksOf(resource, "connection"), ...blocksOf(salt, "connection")]) {
      const settings = await settingsOf(block, this.#evaluator, scope, collector, "connection.");
      const isKnown = ([key]: [string, unknown]): boolean =>
        Object.hasOwn(connectionSchema.shape, key) && key !== "private_key_file";
      Object.assign(connection, Object.fromEntries(Object.entries(settings.values).filter(isKnown)));
      noticeUnused(
        collector,
        block,
        Object.fromEntries(Object.entries(settings.values).filter((entry) => !isKnown(entry))),
        "the connection",
      );
      questions = [
        ...questions.filter(({ argument }) => !Object.hasOwn(settings.values, argument.replace("connection.", ""))),
        ...settings.questions.map((asked) =>
          asked.name.startsWith(`${name}.`) ? { ...asked, written: `self${asked.name.slice(name.length)}` } : asked,
        ),
      ];
    }
    if (connection.type === "winrm")
      return collector.notice(resource, `${name} is left out, because it is reached by WinRM and not by SSH`);
    // Before 0.12, the provider filled the address in.
    if (!connection.host && !questions.some(({ argument }) => argument === "connection.host")) {
      connection.host = collector.options.values?.[`${name}.host`] ?? null;
      if (!connection.host)
        questions = [
          ...questions,
          { name: `${name}.host`, argument: "connection.host", file: resource.file, line: resource.line },
        ];
    }
    for (const question of questions.filter(({ argument }) => LOGIN_SECRET.test(argument))) {
      collector.notice(
        question,
        `${question.argument} comes from ${question.name}, which is not known here. Give that value, or a credential`,
      );
    }
    collector.addHost({
      name,
      file: resource.file,
      line: resource.line,
      connection,
      tags: [],
      configuration,
      questions: questions.filter(({ argument }) => !LOGIN_SECRET.test(argument)),
    });
  }
}
