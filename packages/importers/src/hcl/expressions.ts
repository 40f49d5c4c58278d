import { IDENTIFIER, Scanner } from "./scanner.ts";
import { type Expression, literal } from "./syntax.ts";

/** From the loosest to the tightest. */
const OPERATORS = [/\|\|/y, /&&/y, /==|!=/y, /<=|>=|<(?!<)|>/y, /[+-]/y, /[*%]|\/(?![/*])/y];
const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const EACH: Expression = { type: "variable", name: "*" };

export function readExpression(scanner: Scanner): Expression {
  return scanner.nested(() => {
    const test = readOperation(scanner, 0);
    if (!scanner.take("?")) return test;
    const yes = readExpression(scanner);
    scanner.expect(":");
    return { type: "condition", test, yes, no: readExpression(scanner) };
  });
}

function readOperation(scanner: Scanner, level: number): Expression {
  const pattern = OPERATORS[level];
  if (!pattern) {
    const operator = scanner.take(/[!-]/y);
    if (!operator) return readSuffixes(scanner, readTerm(scanner));
    return { type: "operation", operator, operands: [scanner.nested(() => readOperation(scanner, level))] };
  }
  let left = readOperation(scanner, level + 1);
  for (let operator = scanner.take(pattern); operator; operator = scanner.take(pattern)) {
    left = { type: "operation", operator, operands: [left, readOperation(scanner, level + 1)] };
  }
  return left;
}

function readSuffixes(scanner: Scanner, term: Expression, onlyNames = false): Expression {
  for (let of = term; ;) {
    if (!onlyNames && scanner.take(".*")) of = { type: "splat", of, each: readSuffixes(scanner, EACH, true) };
    else if (!onlyNames && scanner.take(/\[\s*\*\s*\]/y))
      of = { type: "splat", of, each: scanner.nested(() => readSuffixes(scanner, EACH)) };
    else if (scanner.take(/\.(?![.*])/y))
      of = { type: "index", of, key: literal(scanner.expect(/[\p{L}\p{N}_-]+/uy, "a name after the dot")) };
    else if (!onlyNames && scanner.take("[")) of = { type: "index", of, key: readEnclosed(scanner, "]") };
    else return of;
  }
}

function readEnclosed(scanner: Scanner, closing: RegExp | string): Expression {
  return scanner.nested(() => {
    const expression = readExpression(scanner);
    scanner.expect(closing, typeof closing === "string" ? closing : "}");
    return expression;
  }, true);
}

function readTerm(scanner: Scanner): Expression {
  const number = scanner.take(/0x[\da-f]+|\d+(\.\d+)?(e[+-]?\d+)?/iy);
  if (number) return literal(Number(number));
  if (scanner.take('"')) return readQuoted(scanner);
  if (scanner.take("<<")) return readHeredoc(scanner);
  if (scanner.take("(")) return readEnclosed(scanner, ")");
  if (scanner.take("["))
    return scanner.nested(() => readFor(scanner, "]") ?? { type: "list", items: readItems(scanner, "]").items }, true);
  if (scanner.take("{"))
    return scanner.nested(() => readFor(scanner, "}"), true) ?? scanner.nested(() => readObject(scanner), false);

  const name = scanner.expect(IDENTIFIER, "a value");
  const keyword = KEYWORDS.get(name);
  if (keyword !== undefined) return literal(keyword);
  if (!scanner.take("(")) return { type: "variable", name };
  const { items, spreadsLast } = scanner.nested(() => readItems(scanner, ")"), true);
  return { type: "call", name, args: items, spreadsLast };
}

function readItems(scanner: Scanner, closing: string): { items: Expression[]; spreadsLast: boolean } {
  const items: Expression[] = [];
  let spreadsLast = false;
  while (!scanner.take(closing)) {
    items.push(readExpression(scanner));
    spreadsLast = scanner.take("...") !== undefined;
    scanner.take(",");
  }
  return { items, spreadsLast };
}

function readObject(scanner: Scanner): Expression {
  const entries: [Expression, Expression][] = [];
  for (scanner.skipLines(); !scanner.take("}"); scanner.skipLines()) {
    const key = readOperation(scanner, 0);
    // Terraform 0.11 let a map inside a map go without its equals sign.
    if (scanner.take(/(?=\{)/y) === undefined) scanner.expect(/[=:]/y, "=");
    entries.push([key.type === "variable" ? literal(key.name) : key, readExpression(scanner)]);
    scanner.take(",");
  }
  return { type: "object", entries };
}

function readLoopHead(scanner: Scanner): { names: string[]; of: Expression } {
  const names = [scanner.expect(IDENTIFIER, "a name")];
  if (scanner.take(",")) names.push(scanner.expect(IDENTIFIER, "a name"));
  scanner.expect("in");
  return { names, of: readExpression(scanner) };
}

function readFor(scanner: Scanner, closing: string): Expression | undefined {
  if (!scanner.take(/for\s(?!\s*[=:])/y)) return undefined;
  const head = readLoopHead(scanner);
  scanner.expect(":");
  const first = readExpression(scanner);
  const body = scanner.take("=>") ? { key: first, value: readExpression(scanner) } : { value: first };
  // Grouping is rare in what feeds a provisioner, so it becomes a question and not a wrong answer.
  if (scanner.take("...")) body.value = { type: "call", name: "grouping", args: [], spreadsLast: false };
  const filter = scanner.take("if") ? readExpression(scanner) : undefined;
  scanner.expect(closing);
  return { type: "for", ...head, ...body, filter };
}

export function readQuoted(scanner: Scanner): Expression {
  const { template } = readTemplate(scanner, true);
  if (!scanner.takeHere('"')) scanner.fail("a closing quote");
  return template;
}

function readHeredoc(scanner: Scanner): Expression {
  const isIndented = scanner.takeHere("-") !== undefined;
  const marker = scanner.takeHere(/[\w-]+/y) ?? scanner.fail("a word after <<");
  if (!scanner.takeHere(/[ \t]*\r?\n/y)) scanner.fail("a line end");
  const origin = scanner.origin();
  const lines: string[] = [];
  while (scanner.takeHere(new RegExp(`[ \\t]*${marker}(?=[ \\t]*\\r?(\\n|$))`, "y")) === undefined) {
    lines.push(scanner.takeHere(/[^\n]*\n/y)?.replace(/\r\n$/, "\n") ?? scanner.fail(marker));
  }
  const indent = isIndented
    ? lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity)
    : 0;
  return parseTemplate(new Scanner(lines.map((line) => (line.trim() ? line.slice(indent) : line)).join(""), origin));
}

/** Reads all of the text as the inside of a string, as in a heredoc, a template file or a JSON value. */
export function parseTemplate(scanner: Scanner): Expression {
  const { template, directive } = readTemplate(scanner, false);
  return directive ? scanner.fail(`no %{${directive}} here`) : template;
}

function readText(scanner: Scanner, isQuoted: boolean): string {
  const pattern = isQuoted
    ? /[^"\\$%\n]+|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|\$\$\{|%%\{|[$%](?!\{)/y
    : /[^$%]+|\$\$\{|%%\{|[$%](?!\{)/y;
  let text = "";
  for (let piece = scanner.takeHere(pattern); piece; piece = scanner.takeHere(pattern)) {
    if (piece === "$${" || piece === "%%{") text += piece.slice(1);
    else if (!isQuoted || piece[0] !== "\\") text += piece;
    else
      text +=
        piece.length > 2
          ? String.fromCodePoint(Math.min(Number.parseInt(piece.slice(2), 16), 0x10ffff))
          : (ESCAPES[piece.slice(1)] ?? piece);
  }
  return text;
}

/** A tilde before the brace strips the white space after it. */
const CLOSING = /~\}\s*|\}/y;

/** Stops at the end, at a closing quote, or at a directive that belongs to an outer one. */
function readTemplate(scanner: Scanner, isQuoted: boolean): { template: Expression; directive?: string } {
  const parts: Expression[] = [];
  const inner = (): ReturnType<typeof readTemplate> => scanner.nested(() => readTemplate(scanner, isQuoted));
  const head = <T>(read: () => T): T =>
    scanner.nested(() => {
      const result = read();
      scanner.expect(CLOSING, "}");
      return result;
    }, true);
  for (;;) {
    const text = readText(scanner, isQuoted);
    const opening = scanner.takeHere(/[$%]\{~?/y);
    if (text) parts.push(literal(opening?.endsWith("~") ? text.trimEnd() : text));
    if (!opening) return { template: { type: "template", parts } };
    if (opening[0] === "$") {
      parts.push(readEnclosed(scanner, CLOSING));
      continue;
    }
    const directive = scanner.expect(/if|for|else|endif|endfor/y, "if or for");
    if (directive === "if") {
      const test = head(() => readExpression(scanner));
      const yes = inner();
      const no = yes.directive === "else" ? inner() : { ...yes, template: literal("") };
      if (no.directive !== "endif") scanner.fail("%{endif}");
      parts.push({ type: "condition", test, yes: yes.template, no: no.template });
    } else if (directive === "for") {
      const loop = head(() => readLoopHead(scanner));
      const body = inner();
      if (body.directive !== "endfor") scanner.fail("%{endfor}");
      parts.push({
        type: "call",
        name: "join",
        args: [literal(""), { type: "for", ...loop, value: body.template }],
        spreadsLast: false,
      });
    } else return head(() => ({ template: { type: "template", parts }, directive }));
  }
}
