import { posix } from "node:path";
import { InvalidInputError } from "@salt/core";
import { readText } from "../files.ts";
import { IMPORT_LIMITS } from "../result.ts";
import { type Evaluator, extend, type Scope } from "./evaluate.ts";
import { parseHcl, parseHclFile } from "./parse.ts";
import { type Attribute, attributeOf, type Block, blocksOf, type Expression, literal } from "./syntax.ts";
import { EvaluationError, Lazy, toEntries, toNumber, toText, type Value } from "./values.ts";

/** Attributes that a provider fills in, whatever the file asked for under the same name. */
const COMPUTED = /^(id|network_interface|network)$/;

export type Inputs = (name: string) => Promise<Value | undefined>;

export interface Instance {
  /** Such as `[0]` or `["web"]`, and empty for a block with no count. */
  suffix: string;
  key?: string;
  scope: Scope;
  self: Lazy;
}

/** Terraform 0.11 wrote a map as a block. */
function settingOf(block: Block, name: string): Expression | undefined {
  const asObject = (inner: Block): Expression => ({
    type: "object",
    entries: [
      ...inner.attributes.map(({ name: key, value }): [Expression, Expression] => [literal(key), value]),
      ...inner.blocks.map((nested): [Expression, Expression] => [literal(nested.type), asObject(nested)]),
    ],
  });
  const inner = blocksOf(block, name)[0];
  return attributeOf(block, name)?.value ?? (inner && asObject(inner));
}

export async function readBlocks(evaluator: Evaluator, paths: readonly string[]): Promise<Block[]> {
  const { files } = evaluator;
  const parsed = await Array.fromAsync(paths, async (path) => {
    const text = await readText(files, path);
    if (text === undefined) throw new InvalidInputError(`${files.show(path)} does not exist`);
    return parseHclFile(text, files.show(path));
  });
  return parsed.flat();
}

/** The variables of a root module: answers first, then variable files from the last, then the environment. */
export async function rootInputs(
  evaluator: Evaluator,
  varFiles: readonly string[],
  environmentPrefix: string,
): Promise<Inputs> {
  const { values = {}, environment } = evaluator.options;
  const files = (await readBlocks(evaluator, [...varFiles, ...(evaluator.options.varFiles ?? [])])).reverse();
  const noNames: Scope = async (name) => evaluator.unknown(name);
  const typed = (text: string): Expression =>
    (/^\s*[[{]/.test(text) ? parseHcl(`value = ${text}`, "a variable's value").attributes[0]?.value : undefined) ??
    literal(text);
  return async (name) => {
    const [given, inherited] = [values[`var.${name}`], environment?.[environmentPrefix + name]];
    const inFile = files.map((file) => settingOf(file, name)).find(Boolean);
    const expression =
      given === undefined ? (inFile ?? (inherited === undefined ? undefined : typed(inherited))) : typed(given);
    return expression && evaluator.evaluate(expression, noNames);
  };
}

/** One folder of Terraform or Packer files, and what the names in it stand for. */
export class Module {
  readonly blocks: Block[];
  readonly folder: string;
  /** Such as `module.web.`, and empty for the root. */
  readonly prefix: string;
  readonly #evaluator: Evaluator;
  readonly #inputs: Inputs;
  readonly #byAddress: Map<string, Block>;
  readonly #settings: Map<string, Attribute>;
  /** Null while a value is being worked out. */
  readonly #known = new Map<string, { value: Value } | null>();

  constructor(evaluator: Evaluator, files: readonly Block[], folder: string, prefix: string, inputs: Inputs) {
    this.blocks = files.flatMap((file) => file.blocks);
    this.folder = folder;
    this.prefix = prefix;
    this.#evaluator = evaluator;
    this.#inputs = inputs;
    this.#byAddress = new Map(this.blocks.map((block) => [[block.type, ...block.labels].join("."), block]));
    this.#settings = new Map(
      this.blocks.flatMap((block) =>
        block.attributes.map((attribute) => [`${block.type}.${attribute.name}`, attribute] as const),
      ),
    );
  }

  readonly scope: Scope = async (name): Promise<Value> => {
    const root = this.#evaluator.folder;
    if (name === "path") return { module: this.folder, root, cwd: root };
    if (name === "terraform") return { workspace: "default" };
    if (name === "data")
      return new Lazy("data", async (type) =>
        this.#group(`data.${type}`, (label) => this.#resource(`data.${type}.${label}`, `data.${type}.${label}`)),
      );
    if (name === "var") return this.#group(name, (key) => this.#variable(key));
    if (name === "local") return this.#group(name, (key) => this.#local(key));
    return this.#group(name, (label) => this.#resource(`resource.${name}.${label}`, `${name}.${label}`));
  };

  /** One for each `count` or `for_each` of the block. */
  async instancesOf(block: Block, address: string): Promise<Instance[]> {
    const [count, forEach] = [attributeOf(block, "count"), attributeOf(block, "for_each")];
    const instance = (suffix: string, key: string | undefined, names: Record<string, Value>): Instance => {
      const self: Lazy = this.#group(address + suffix, (name) =>
        this.#attribute(block, `${this.prefix}${address}${suffix}.${name}`, name, scope),
      );
      const scope = extend(this.scope, { ...names, self });
      return { suffix, key, scope, self };
    };
    if (forEach) {
      return toEntries(await this.#evaluator.evaluate(forEach.value, this.scope)).map(([index, value]) => {
        const key = typeof index === "number" ? toText(value) : index;
        return instance(`[${JSON.stringify(key)}]`, key, { each: { key, value } });
      });
    }
    if (!count) return [instance("", undefined, { count: { index: 0 } })];
    const value = await this.#evaluator.evaluate(count.value, this.scope);
    const length = value === true || value === "true" ? 1 : value === false || value === "false" ? 0 : toNumber(value);
    if (length > IMPORT_LIMITS.hosts)
      throw new InvalidInputError(
        `${block.file}: the count of ${address} is over ${IMPORT_LIMITS.hosts.toLocaleString("en")}`,
      );
    return Array.from({ length }, (_, index) => instance(`[${index}]`, String(index), { count: { index } }));
  }

  #group(name: string, get: (key: string) => Promise<Value>): Lazy {
    return new Lazy(this.prefix + name, async (key) => {
      const address = `${name}.${key}`;
      const known = this.#known.get(address);
      if (known) return known.value;
      if (known === null) throw new EvaluationError(`depends on ${address}, which depends on itself`);
      this.#known.set(address, null);
      try {
        const value = await get(key);
        this.#known.set(address, { value });
        return value;
      } catch (error) {
        this.#known.delete(address);
        throw error;
      }
    });
  }

  async #variable(name: string): Promise<Value> {
    const given = await this.#inputs(name);
    if (given !== undefined) return given;
    const declared = this.#byAddress.get(`variable.${name}`);
    const fallback = (declared && settingOf(declared, "default")) ?? this.#settings.get(`variables.${name}`)?.value;
    return fallback
      ? this.#evaluator.evaluate(fallback, this.scope)
      : this.#evaluator.unknown(`${this.prefix}var.${name}`);
  }

  async #local(name: string): Promise<Value> {
    const block = this.#byAddress.get(`local.${name}`);
    const expression = this.#settings.get(`locals.${name}`)?.value ?? (block && settingOf(block, "expression"));
    return expression
      ? this.#evaluator.evaluate(expression, this.scope)
      : this.#evaluator.unknown(`${this.prefix}local.${name}`);
  }

  async #resource(key: string, address: string): Promise<Value> {
    const block = this.#byAddress.get(key);
    if (!block) return this.#evaluator.unknown(this.prefix + address);
    const instances = await this.instancesOf(block, address);
    if (attributeOf(block, "for_each"))
      return Object.fromEntries(instances.map(({ key: name = "", self }) => [name, self]));
    const [first] = instances;
    if (instances.length !== 1 || !first) return instances.map(({ self }) => self);
    // Terraform 0.11 took a lone instance with an index or without one.
    return new Lazy(first.self.name, async (name) => (name === "0" ? first.self : first.self.get(name)), [first.self]);
  }

  async #attribute(block: Block, address: string, name: string, scope: Scope): Promise<Value> {
    const setting = async (key: string): Promise<Value | undefined> => {
      const expression = COMPUTED.test(key) ? undefined : settingOf(block, key);
      return expression && this.#evaluator.evaluate(expression, scope);
    };
    if (block.labels[0] === "template_file" && name === "rendered") {
      return this.#evaluator.render(toText(await setting("template")), block.file, await setting("vars"));
    }
    return (await setting(name)) ?? this.#evaluator.unknown(address);
  }
}

export async function filesIn(evaluator: Evaluator, folder: string, pattern: RegExp): Promise<string[]> {
  return (await evaluator.files.list(folder))
    .filter((name) => !name.startsWith(".") && pattern.test(name))
    .map((name) => posix.join(folder, name));
}
