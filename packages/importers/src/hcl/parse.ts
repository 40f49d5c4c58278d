// HCL converters read only the syntax of Terraform 0.12 and later, and group blocks by label.
// An import needs 0.11's syntax too, the order of a resource's provisioners, and line numbers.
import { InvalidInputError, isObject, type Json, type JsonObject, messageOf } from "@salt/core";
import { IMPORT_LIMITS } from "../result.ts";
import { parseTemplate, readExpression, readQuoted } from "./expressions.ts";
import { IDENTIFIER, Scanner } from "./scanner.ts";
import { type Block, type Expression, literal } from "./syntax.ts";

function readName(scanner: Scanner): string | undefined {
  if (!scanner.take('"')) return scanner.take(IDENTIFIER);
  const quoted = readQuoted(scanner);
  return quoted.type === "template"
    ? quoted.parts.map((part) => (part.type === "literal" ? part.value : "")).join("")
    : "";
}

function readBody(scanner: Scanner, block: Block, isFile: boolean): Block {
  for (scanner.skipLines(); isFile ? !scanner.isDone : !scanner.take("}"); scanner.skipLines()) {
    const origin = scanner.origin();
    const name = readName(scanner) ?? scanner.fail(isFile ? "a name" : "a name or }");
    // Terraform 0.11 took these blocks with an equals sign too.
    const isBlock = ["connection", "locals"].includes(name) && scanner.take(/=(?=\s*\{)/y);
    if (!isBlock && scanner.take("=")) block.attributes.push({ ...origin, name, value: readExpression(scanner) });
    else {
      const labels: string[] = [];
      for (let label = readName(scanner); label !== undefined; label = readName(scanner)) labels.push(label);
      scanner.skipLines();
      scanner.expect("{", "= or {");
      block.blocks.push(
        scanner.nested(() => readBody(scanner, { ...origin, type: name, labels, attributes: [], blocks: [] }, false)),
      );
    }
    scanner.take(",");
  }
  return block;
}

export function parseHcl(text: string, file: string): Block {
  return readBody(new Scanner(text, { file }), { file, type: "file", labels: [], attributes: [], blocks: [] }, true);
}

export function parseJsonObject(text: string, file: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The rest of the message quotes the file, which can hold secrets.
    throw new InvalidInputError(
      `${file} is not valid JSON${/ \(line \d+ column \d+\)/.exec(messageOf(error))?.[0] ?? ""}`,
    );
  }
  if (!isObject(value)) throw new InvalidInputError(`${file} must hold a JSON object`);
  return value;
}

/** In JSON, only the name tells a block from an attribute, and how many levels of labels it has. */
const JSON_BLOCKS: Record<string, Record<string, number>> = {
  file: { resource: 2, data: 2, source: 2, variable: 1, module: 1, local: 1, locals: 0, variables: 0, build: 0 },
  resource: { provisioner: 1, connection: 0 },
  build: { provisioner: 1 },
  provisioner: { connection: 0 },
};

/** `readString` says what a JSON string means in this kind of file. */
export function expressionOf(value: Json, readString: (text: string) => Expression = literal, depth = 0): Expression {
  if (depth > IMPORT_LIMITS.nesting)
    throw new InvalidInputError(`A value is nested over ${IMPORT_LIMITS.nesting} levels deep`);
  const inner = (item: Json): Expression => expressionOf(item, readString, depth + 1);
  if (Array.isArray(value)) return { type: "list", items: value.map(inner) };
  if (isObject(value))
    return { type: "object", entries: Object.entries(value).map(([key, item]) => [literal(key), inner(item)]) };
  return typeof value === "string" ? readString(value) : literal(value);
}

function jsonBlocks(value: Json, type: string, labels: string[], labelCount: number, file: string): Block[] {
  return [value]
    .flat()
    .filter(isObject)
    .flatMap((body) => {
      const entries = Object.entries(body).filter(([name]) => name !== "//");
      if (labels.length < labelCount)
        return entries.flatMap(([label, inner]) => jsonBlocks(inner, type, [...labels, label], labelCount, file));
      const block: Block = { file, type, labels, attributes: [], blocks: [] };
      for (const [name, inner] of entries) {
        const count = JSON_BLOCKS[type]?.[name];
        if (typeof count === "number") block.blocks.push(...jsonBlocks(inner, name, [], count, file));
        else
          block.attributes.push({
            file,
            name,
            value: expressionOf(inner, (text) => parseTemplate(new Scanner(text, { file }))),
          });
      }
      return block;
    });
}

/** Reads a configuration or variable file in either syntax, by its name. */
export function parseHclFile(text: string, file: string): Block[] {
  return file.endsWith(".json") ? jsonBlocks(parseJsonObject(text, file), "file", [], 0, file) : [parseHcl(text, file)];
}
