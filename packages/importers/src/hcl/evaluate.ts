import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { InvalidInputError } from "@salt/core";
import { type ImportFiles, readText, resolveIn } from "../files.ts";
import { IMPORT_LIMITS, type ImportOptions } from "../result.ts";
import { parseTemplate } from "./expressions.ts";
import { FUNCTIONS } from "./functions.ts";
import { Scanner } from "./scanner.ts";
import type { Expression } from "./syntax.ts";
import {
  EvaluationError,
  joinText,
  Lazy,
  member,
  toBoolean,
  toEntries,
  toJson,
  toNumber,
  toText,
  Unknown,
  type Value,
} from "./values.ts";

const STEPS_BETWEEN_PAUSES = 20_000;

/** What the names in an expression stand for. */
export type Scope = (name: string) => Promise<Value>;

export function extend(scope: Scope, values: Record<string, Value>): Scope {
  return async (name) => (Object.hasOwn(values, name) ? (values[name] ?? null) : scope(name));
}

const ARITHMETIC: Record<string, (a: number, b: number) => Value> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

function isEqual(a: Value, b: Value): boolean {
  // Terraform 0.11 compared a variable's text with a number or a boolean by converting it.
  return typeof a === "object" || typeof b === "object"
    ? isDeepStrictEqual(toJson(a), toJson(b))
    : String(a) === String(b);
}

/** Works out expressions. It reads only the import's files, and runs nothing. */
export class Evaluator {
  readonly files: ImportFiles;
  readonly options: ImportOptions;
  /** Where Terraform would have been run, which is what relative paths start from. */
  readonly folder: string;
  readonly #budget: { steps: number };

  constructor(files: ImportFiles, folder: string, options: ImportOptions, budget: { steps: number }) {
    this.files = files;
    this.folder = folder;
    this.options = options;
    this.#budget = budget;
  }

  /** The user's answer for a value that the files don't give. */
  answer(name: string): string {
    const { values = {} } = this.options;
    if (!Object.hasOwn(values, name)) throw new Unknown(name);
    return values[name] ?? "";
  }

  /** Something whose members, at any depth, only the user can give. */
  unknown(name: string): Value {
    if (Object.hasOwn(this.options.values ?? {}, name)) return this.answer(name);
    return new Lazy(name, async (key) => this.unknown(/^\d+$/.test(key) ? `${name}[${key}]` : `${name}.${key}`));
  }

  async evaluate(expression: Expression, scope: Scope): Promise<Value> {
    if (++this.#budget.steps > IMPORT_LIMITS.steps)
      throw new InvalidInputError("These files take too many steps to evaluate");
    // Waiting here also unwinds the stack, so a long chain of operators or locals can't overflow it.
    await (this.#budget.steps % STEPS_BETWEEN_PAUSES === 0 ? setImmediate() : Promise.resolve());
    const value = (inner: Expression): Promise<Value> => this.evaluate(inner, scope);
    switch (expression.type) {
      case "literal":
        return expression.value;
      case "variable":
        return scope(expression.name);
      case "template": {
        const parts = await this.#all(expression.parts, scope);
        return parts.length === 1 ? (parts[0] ?? null) : joinText(parts.map(toText));
      }
      case "index":
        return member(await value(expression.of), toText(await value(expression.key)));
      case "splat": {
        const of = await value(expression.of);
        const each = (item: Value): Promise<Value> => this.evaluate(expression.each, extend(scope, { "*": item }));
        if (of instanceof Lazy && of.items) return Array.fromAsync(of.items, each);
        if (of instanceof Lazy) return new Lazy(`${of.name}[*]`, async (index) => each(await of.get(index)));
        return Array.fromAsync(Array.isArray(of) ? of : [of], each);
      }
      case "list":
        return this.#all(expression.items, scope);
      case "object":
        return Object.fromEntries(
          await Array.fromAsync(expression.entries, async ([key, item]) => [
            toText(await value(key)),
            await value(item),
          ]),
        );
      case "condition":
        return value(toBoolean(await value(expression.test)) ? expression.yes : expression.no);
      case "operation":
        return this.#operate(expression.operator, await this.#all(expression.operands, scope));
      case "for":
        return this.#loop(expression, scope);
      case "call":
        return this.#call(expression, scope);
    }
  }

  /** A template's own variables are all that it can see. */
  async render(template: string, file: string, variables: Value | undefined): Promise<string> {
    return toText(
      await this.evaluate(parseTemplate(new Scanner(template, { file })), (name) => member(variables, name)),
    );
  }

  #all(expressions: readonly Expression[], scope: Scope): Promise<Value[]> {
    return Array.fromAsync(expressions, (expression) => this.evaluate(expression, scope));
  }

  #operate(operator: string, [a = null, b]: Value[]): Value {
    if (b === undefined) return operator === "!" ? !toBoolean(a) : -toNumber(a);
    if (operator === "==" || operator === "!=") return isEqual(a, b) === (operator === "==");
    if (operator === "&&") return toBoolean(a) && toBoolean(b);
    if (operator === "||") return toBoolean(a) || toBoolean(b);
    return ARITHMETIC[operator]?.(toNumber(a), toNumber(b)) ?? null;
  }

  async #loop({ names, of, key, value, filter }: Expression & { type: "for" }, scope: Scope): Promise<Value> {
    const entries: [string, Value][] = [];
    for (const entry of toEntries(await this.evaluate(of, scope))) {
      const inner = extend(
        scope,
        Object.fromEntries(names.map((name, index) => [name, entry[index + 2 - names.length] ?? null])),
      );
      if (filter && !toBoolean(await this.evaluate(filter, inner))) continue;
      entries.push([key ? toText(await this.evaluate(key, inner)) : "", await this.evaluate(value, inner)]);
    }
    return key ? Object.fromEntries(entries) : entries.map(([, item]) => item);
  }

  async #call({ name, args: expressions, spreadsLast }: Expression & { type: "call" }, scope: Scope): Promise<Value> {
    if (name === "try") return this.#firstThatWorks(expressions, scope);
    const given = await this.#all(expressions, scope);
    const args = spreadsLast ? [...given.slice(0, -1), ...toEntries(given.at(-1)).map(([, item]) => item)] : given;
    const path = (): string => resolveIn(this.files, this.folder, toText(args[0]));
    const read = async (): Promise<string> =>
      (await readText(this.files, path())) ?? this.answer(`file(${toText(args[0])})`);
    switch (name) {
      case "abspath":
        return path();
      case "pathexpand":
        return toText(args[0]).replace(/^~(?=\/|$)/, () => this.files.home ?? "~");
      case "file":
        return read();
      case "fileexists":
        return (await this.files.stat(path())) !== undefined;
      case "templatefile":
        return this.render(await read(), this.files.show(path()), args[1]);
      case "env":
        return this.options.environment
          ? (this.options.environment[toText(args[0])] ?? "")
          : this.answer(`env(${toText(args[0])})`);
    }
    const builtin = FUNCTIONS.get(name);
    return builtin
      ? builtin(...args)
      : this.unknown(`${name}(${JSON.stringify(toJson(args)).slice(1, -1).slice(0, 100)})`);
  }

  async #firstThatWorks([first, ...rest]: Expression[], scope: Scope): Promise<Value> {
    if (!first) throw new EvaluationError("has a try in which nothing worked");
    try {
      return await this.evaluate(first, scope);
    } catch (error) {
      if (error instanceof EvaluationError) return this.#firstThatWorks(rest, scope);
      throw error;
    }
  }
}
