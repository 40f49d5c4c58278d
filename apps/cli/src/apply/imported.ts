import { argumentsSchema, InvalidInputError, type JsonObject } from "@salt/core";
import {
  type ImportedConfiguration,
  type ImportedHost,
  importFrom,
  type ImportResult,
  localFiles,
  type Notice,
  type Question,
} from "@salt/importers";
import { resolvePath } from "./local-files.ts";
import { importOptionsOf, type OverrideOptions, settingsOf, withSettings } from "./overrides.ts";

export function describeNotice({ file, line, message }: Notice): string {
  return `${file}${line ? `, line ${line}` : ""}: ${message}`.replaceAll(/\p{Cc}/gu, " ");
}

export function describeQuestion(question: Question, settable = question.name): Notice {
  const { name, written, argument } = question;
  if (name.startsWith("path("))
    return { ...question, message: `${argument}: ${name.slice(5, -1)} does not exist. Give --set '${settable}=PATH'` };
  const option = name.startsWith("var.") ? `--var ${name.slice(4)}=…` : `--set '${settable}=…'`;
  return { ...question, message: `${argument} needs ${written ?? name}, which these files don't give. Give ${option}` };
}

export function importLocal(path: string, options: OverrideOptions): Promise<ImportResult> {
  return importFrom(localFiles, resolvePath(".", path), importOptionsOf(options));
}

interface Target {
  configuration: ImportedConfiguration;
  host?: ImportedHost;
}

function chooseTarget(
  { configurations, hosts }: ImportResult,
  wanted: string | undefined,
  hasAddress: boolean,
): Target {
  const targets = configurations.flatMap((configuration): Target[] => {
    const own = hosts.filter((host) => host.configuration === configuration.name.replace(/ step \d+$/, ""));
    // With the address given, the instances of one resource are all the same to us.
    return own.length > 0
      ? own.slice(0, hasAddress && !wanted ? 1 : undefined).map((host) => ({ configuration, host }))
      : [{ configuration }];
  });
  const nameOf = ({ configuration, host }: Target): string =>
    host ? host.name + (/ step \d+$/.exec(configuration.name)?.[0] ?? "") : configuration.name;
  const [only, other] = targets.filter((target) => wanted === undefined || nameOf(target) === wanted);
  if (only && !other) return only;
  if (targets.length === 0)
    throw new InvalidInputError(
      "This file has no salt-masterless provisioner. To add its hosts to a console, use import",
    );
  throw new InvalidInputError(
    `Choose one of these with --target:\n${targets
      .slice(0, 50)
      .map((target) => `  ${nameOf(target)}`)
      .join("\n")}`,
  );
}

/** The one provisioner of a Terraform or Packer file, as the arguments of a run file. */
export async function loadImported(
  path: string,
  options: OverrideOptions & { target?: string },
  needsConnection: boolean,
): Promise<JsonObject> {
  const settings = settingsOf(options);
  const load = async (answers: string[]): Promise<Target & { notices: Notice[] }> => {
    const result = await importLocal(path, { ...options, set: [...options.set, ...answers] });
    return {
      ...chooseTarget(result, options.target, "connection.host" in settings || !needsConnection),
      notices: result.notices,
    };
  };
  let found = await load([]);
  // An answer may use the file's own word, self, which is known only once the instance is.
  const selfAnswers = Object.entries(settings).flatMap(([name, value]) =>
    name.startsWith("self.") ? `${found.host?.name}${name.slice(4)}=${value}` : [],
  );
  if (selfAnswers.length > 0) found = await load(selfAnswers);
  const { configuration, host, notices } = found;
  for (const notice of notices) console.error(describeNotice(notice));

  const isArgument = (name: string): boolean =>
    Object.hasOwn(argumentsSchema.shape, name) || /^(connection|grains)\./.test(name);
  const open = [...configuration.questions, ...(needsConnection ? (host?.questions ?? []) : [])].filter(
    ({ argument }) => !(argument in settings),
  );
  const settable = ({ argument, name }: Question): string =>
    ["files", "before", "after"].includes(argument) || !isArgument(argument) ? name : argument;
  if (open.length > 0)
    throw new InvalidInputError(
      open.map((question) => describeNotice(describeQuestion(question, settable(question)))).join("\n"),
    );

  const connection =
    host && (host.questions.length === 0 || needsConnection || "connection.host" in settings) ? host.connection : null;
  // A name with no dot is no reference, so it is passed on for a misspelling to be found.
  const overrides = Object.entries(settings).filter(([name]) => isArgument(name) || /^\w+$/.test(name));
  return withSettings({ ...configuration.arguments, connection }, Object.fromEntries(overrides));
}
