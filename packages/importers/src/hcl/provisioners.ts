import { argumentsSchema, type Json, type JsonObject, quote } from "@salt/core";
import { type Collector, withoutUnset } from "../collector.ts";
import type { Origin, Question } from "../result.ts";
import type { Evaluator, Scope } from "./evaluate.ts";
import type { Block } from "./syntax.ts";
import { EvaluationError, toJson, Unknown } from "./values.ts";

/** These take a bare word, which is no reference. */
const KEYWORD_SETTINGS = new Set(["when", "on_failure"]);
/** A line that is only part of a command. */
const UNFINISHED = /(\b(then|do|else|in)|[\\{(|&])\s*$|<</;

export interface Settings {
  values: JsonObject;
  questions: Question[];
}

export interface Provisioner extends Settings {
  block: Block;
}

/** A block's attributes. Each that can't be worked out becomes a question. */
export async function settingsOf(
  block: Block,
  evaluator: Evaluator,
  scope: Scope,
  collector: Collector,
  prefix = "",
): Promise<Settings> {
  const settings: Settings = { values: {}, questions: [] };
  for (const { name, value, file, line } of block.attributes) {
    try {
      settings.values[name] =
        KEYWORD_SETTINGS.has(name) && value.type === "variable"
          ? value.name
          : toJson(await evaluator.evaluate(value, scope));
    } catch (error) {
      if (!(error instanceof Unknown || error instanceof EvaluationError)) throw error;
      if (error instanceof EvaluationError) collector.notice({ file, line }, `${name} ${error.message}`);
      const asked = error instanceof Unknown ? error.message : `${file}:${line ?? name}`;
      const answer = evaluator.options.values?.[asked];
      if (answer !== undefined && error instanceof EvaluationError) settings.values[name] = answer;
      else settings.questions.push({ name: asked, argument: prefix + name, file, line });
    }
  }
  return settings;
}

export function noticeUnused(collector: Collector, block: Block, values: JsonObject, what: string): void {
  for (const name of Object.keys(values)) {
    collector.notice(
      block.attributes.find((attribute) => attribute.name === name) ?? block,
      `${name} of ${what} is not carried over`,
    );
  }
}

const texts = (value: Json | undefined): string[] => [value].flat(2).filter((item) => typeof item === "string");

/** Builds one configuration from a Salt provisioner and its neighbours. */
class Conversion {
  readonly args: JsonObject = {};
  readonly questions: Question[] = [];
  readonly files: JsonObject[] = [];
  readonly commands = { before: [] as string[], after: [] as string[] };
  readonly #collector: Collector;

  constructor(collector: Collector) {
    this.#collector = collector;
  }

  addSalt({ block, values, questions }: Provisioner, tool: "Terraform" | "Packer"): void {
    const { on_failure, cmd_args, minion_config, when: _, ...rest } = values;
    const entries = Object.entries(rest);
    const isKnown = ([name]: [string, Json]): boolean => Object.hasOwn(argumentsSchema.shape, name);
    Object.assign(this.args, Object.fromEntries(entries.filter(isKnown)));
    noticeUnused(
      this.#collector,
      block,
      Object.fromEntries(entries.filter((entry) => !isKnown(entry))),
      "the Salt provisioner",
    );
    // Packer, and Terraform before 0.11, named the path minion_config.
    if (minion_config) this.args.minion_config_file = minion_config;
    if (on_failure === "continue") this.args.no_exit_on_failure = true;
    if (cmd_args)
      this.#collector.notice(
        block,
        `cmd_args is left out, because ${tool} ignored it. To use those words, put them in salt_call_args`,
      );
    this.questions.push(...questions.filter(({ argument }) => argument !== "cmd_args"));
  }

  addFile({ block, values, questions }: Provisioner, side: "before" | "after"): void {
    const { source, sources, content, destination = null, direction, when: _, ...rest } = values;
    if (direction === "download")
      return this.#collector.notice(block, "A file provisioner that downloads is not carried over");
    if (side === "after" || this.commands.before.length > 0) {
      this.#collector.notice(
        block,
        "This file is now uploaded first, ahead of the commands and of Salt, and its folder is made if it is missing",
      );
    }
    for (const path of texts(source ?? sources)) this.files.push({ source: path, destination });
    if (typeof content === "string") this.files.push({ content, destination });
    noticeUnused(this.#collector, block, rest, "a file provisioner");
    this.questions.push(...questions.map((question) => ({ ...question, argument: "files" })));
  }

  addCommands({ block, values, questions }: Provisioner, side: "before" | "after"): void {
    const { inline, script, scripts, environment_vars, execute_command, on_failure, when: _, ...rest } = values;
    const lines = texts(inline);
    const variables = texts(environment_vars).map((variable) =>
      variable.replace(/=(.*)/s, (_all, value: string) => `=${quote(value)}`),
    );
    const uploads: JsonObject[] = texts(script ?? scripts).map((source) => ({ source }));
    // Packer's execute_command, often a sudo, runs a file. So does an interpreter named on the first line.
    const hasInterpreter = lines[0]?.startsWith("#!");
    if (lines.length > 0 && (execute_command || hasInterpreter)) {
      uploads.push({ content: `${[...(hasInterpreter ? [] : ["#!/bin/sh -e"]), ...lines.splice(0)].join("\n")}\n` });
    }
    const commands = lines.some((line) => UNFINISHED.test(line)) ? [lines.join("\n")] : lines;
    for (const upload of uploads) {
      const path = `./.salt-console-script-${this.files.length}`;
      this.files.push({ ...upload, destination: path });
      const run = (texts(execute_command)[0] ?? "{{.Path}}").replaceAll(/\{\{ ?\.(Path|Vars) ?\}\}/g, (_all, name) =>
        name === "Path" ? path : variables.join(" "),
      );
      commands.push(`chmod +x ${path}`, run, `rm -f ${path}`);
    }
    if (block.labels[0] === "remote-exec" && commands.length > 1 && on_failure !== "continue") {
      this.#collector.notice(
        block,
        "Each of these commands must now succeed. Terraform looked only at the last exit code",
      );
    }
    const exports = variables.map((variable) => `export ${variable}`);
    // Each provisioner had a shell of its own, and ours share one.
    const whole = [
      ...(this.commands[side].some((command) => /\bcd\b/.test(command)) ? ["cd"] : []),
      ...exports,
      ...commands,
    ];
    this.commands[side].push(...(on_failure === "continue" ? [`(\n${whole.join("\n")}\n) || true`] : whole));
    noticeUnused(this.#collector, block, rest, `a ${block.labels[0]} provisioner`);
    this.questions.push(...questions.map((question) => ({ ...question, argument: side })));
  }
}

export interface Converted extends Origin {
  arguments: JsonObject;
  questions: Question[];
  salt: Block;
}

export function isSalt(block: Block): boolean {
  return block.labels[0] === "salt-masterless";
}

/** One configuration for each Salt provisioner. A neighbour goes with the next one, or after the last. */
export async function convertProvisioners(
  all: readonly Provisioner[],
  tool: "Terraform" | "Packer",
  folder: string,
  collector: Collector,
): Promise<Converted[]> {
  const provisioners = all.filter(({ block, values }) => {
    if (values.when === "destroy")
      collector.notice(block, `A ${block.labels[0]} provisioner that runs on destroy is not carried over`);
    return values.when !== "destroy";
  });
  const lastSalt = provisioners.findLastIndex(({ block }) => isSalt(block));
  const found: { conversion: Conversion; salt: Block }[] = [];
  let conversion = new Conversion(collector);
  for (const [index, provisioner] of provisioners.entries()) {
    const { block } = provisioner;
    const [type] = block.labels;
    const side = index > lastSalt ? "after" : "before";
    if (type === "file") conversion.addFile(provisioner, side);
    else if (type === "remote-exec" || type === "shell") conversion.addCommands(provisioner, side);
    else if (!isSalt(block)) collector.notice(block, `The ${type} provisioner is not carried over`);
    else {
      conversion.addSalt(provisioner, tool);
      found.push({ conversion, salt: block });
      if (index < lastSalt) conversion = new Conversion(collector);
    }
  }
  return Array.fromAsync(found, async ({ conversion: { args, files, commands, questions }, salt }) => {
    const lists = Object.entries({ files, ...commands }).filter(([, list]) => list.length > 0);
    const whole: JsonObject = { ...args, ...Object.fromEntries(lists) };
    const { file, line } = salt;
    const missing = (await collector.resolvePaths(whole, folder)).map(({ argument, path }) => ({
      name: `path(${path})`,
      argument,
      file,
      line,
    }));
    return { file, line, salt, arguments: withoutUnset(whole), questions: [...questions, ...missing] };
  });
}
