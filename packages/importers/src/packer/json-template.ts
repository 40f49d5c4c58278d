import { isObject, type JsonObject } from "@salt/core";
import { expressionOf } from "../hcl/parse.ts";
import { type Block, type Expression, literal } from "../hcl/syntax.ts";

const member = (of: string, key: string): Expression => ({
  type: "index",
  of: { type: "variable", name: of },
  key: literal(key),
});

function actionOf(action: string): Expression {
  const [, name = "", argument] = /^\s*(\w+)\s*(?:[`"]([^`"]*)[`"])?\s*$/.exec(action) ?? [];
  if (name === "user" && argument) return member("var", argument);
  if (name === "template_dir" || name === "pwd") return member("path", "root");
  // These are filled in by the provisioner itself, as in execute_command.
  if (/^\s*\./.test(action)) return literal(`{{${action}}}`);
  return { type: "call", name: name || action.trim(), args: argument ? [literal(argument)] : [], spreadsLast: false };
}

function goTemplate(text: string): Expression {
  return {
    type: "template",
    parts: text
      .split(/\{\{([^{}]*)\}\}/)
      .flatMap((piece, index) => (index % 2 ? actionOf(piece) : piece ? literal(piece) : [])),
  };
}

/** Packer's JSON template, as the blocks that its HCL form would have. */
export function blocksOfJsonTemplate(template: JsonObject, file: string): Block {
  const block = (type: string, labels: string[], settings: JsonObject, blocks: Block[] = []): Block => ({
    file,
    type,
    labels,
    blocks,
    attributes: Object.entries(settings).flatMap(([name, value]) =>
      value === null || name.startsWith("_") ? [] : { file, name, value: expressionOf(value, goTemplate) },
    ),
  });
  const typed = (list: JsonObject[string] | undefined): { type: string; settings: JsonObject }[] =>
    [list]
      .flat()
      .filter(isObject)
      .map(({ type, ...settings }) => ({ type: typeof type === "string" ? type : "", settings }));

  const sources = typed(template.builders).map(({ type, settings }) =>
    block("source", [type, typeof settings.name === "string" ? settings.name : type], settings),
  );
  const provisioners = typed(template.provisioners).map(({ type, settings }) => block("provisioner", [type], settings));
  const build = block(
    "build",
    [],
    { sources: sources.map(({ labels }) => `source.${labels.join(".")}`) },
    provisioners,
  );
  return block("file", [], {}, [
    block("variables", [], isObject(template.variables) ? template.variables : {}),
    ...sources,
    build,
  ]);
}
