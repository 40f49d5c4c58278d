import { checkArguments, checkConnection, FAILURE_EXIT_CODES, KnownHosts, type Problem } from "@salt/core";
import type { Notice, Origin, Question } from "@salt/importers";
import { describeNotice, describeQuestion, importLocal } from "../apply/imported.ts";
import { readKnownHosts } from "../apply/local-ssh.ts";
import type { OverrideOptions } from "../apply/overrides.ts";
import type { ConsoleClient } from "./console-client.ts";
import { withKnownKeys } from "./push.ts";
import { describeSaved, revealed, save } from "./save.ts";

export interface ImportCommandOptions extends OverrideOptions {
  dryRun?: boolean;
  json?: boolean;
}

/** Saves all that is complete. What is not is named, and makes the exit code 2. */
export async function importFiles(
  client: ConsoleClient | undefined,
  path: string,
  options: ImportCommandOptions,
): Promise<number> {
  const found = await importLocal(path, options);
  const leftOut: Notice[] = [];
  const leaveOut = (
    { name, file, line, questions }: Origin & { name: string; questions: Question[] },
    problems: Problem[],
  ): [] => {
    const reasons =
      questions.length > 0
        ? questions.map((question) => describeQuestion(question))
        : problems.map(({ argument, message }) => ({ file, line, message: `${argument} ${message}` }));
    leftOut.push(
      ...reasons.map(({ file: at, line: atLine, message }) => ({
        file: at,
        line: atLine,
        message: `${name} is not imported: ${message}`,
      })),
    );
    return [];
  };

  const configurations = found.configurations.flatMap((configuration) => {
    const checked = checkArguments(configuration.arguments);
    if (!checked.ok || configuration.questions.length > 0)
      return leaveOut(configuration, checked.ok ? [] : checked.problems);
    return { name: configuration.name, arguments: checked.value };
  });
  const unsaved = new Set(found.configurations.map(({ name }) => name)).difference(
    new Set(configurations.map(({ name }) => name)),
  );
  const knownHosts = new KnownHosts(readKnownHosts());
  const hosts = found.hosts.flatMap((host) => {
    const { name, minionId, tags, grains, configuration } = host;
    const checked = checkConnection(host.connection);
    if (!checked.ok || host.questions.length > 0) return leaveOut(host, checked.ok ? [] : checked.problems);
    const connection = withKnownKeys(checked.value, knownHosts);
    return {
      name,
      minionId,
      tags,
      grains,
      configuration: unsaved.has(configuration ?? "") ? undefined : configuration,
      connection,
    };
  });

  const saved = await (client && configurations.length + hosts.length > 0
    ? save(
        client,
        configurations,
        hosts.map((host) => ({ ...host, connection: revealed(host.connection) })),
      )
    : undefined);
  if (options.json) {
    // The connections' secrets print as placeholders. Arguments can hold pillar, so a preview names them only.
    const preview = { configurations: configurations.map(({ name }) => ({ name })), hosts };
    console.log(JSON.stringify({ ...(saved ?? preview), notices: found.notices, leftOut }, null, 2));
  } else {
    for (const notice of [...found.notices, ...leftOut]) console.error(describeNotice(notice));
    const preview = [
      ...configurations.map(({ name }) => `Configuration ${name}`),
      ...hosts.map(({ name, connection: { user, host, port }, tags }) =>
        `Host ${name}: ${user}@${host}:${port} ${tags.join(" ")}`.trim(),
      ),
    ];
    console.log(saved ? describeSaved(saved) : preview.join("\n").replaceAll(/[^\P{Cc}\n]/gu, " "));
  }
  return leftOut.length > 0 ? FAILURE_EXIT_CODES.invalid_input : 0;
}
