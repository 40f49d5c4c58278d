// The part of the package that also runs in a browser.
export { checkArguments } from "./arguments/check.ts";
export { checkConnection, type Connection, type ConnectionInput, connectionSchema } from "./arguments/connection.ts";
export { parseArgumentsDocument } from "./arguments/document.ts";
export { LOG_LEVELS } from "./arguments/salt-call-args.ts";
export { formatMapping, parseMapping, SALT_YAML } from "./arguments/salt-yaml.ts";
export {
  type Arguments,
  type ArgumentsInput,
  argumentsSchema,
  type Layer,
  LOCAL_FILE_ARGUMENTS,
} from "./arguments/schema.ts";
export { type Checked, valueOrThrow } from "./arguments/validate.ts";
export { quote } from "./arguments/words.ts";
export * from "./bundles/bundle.ts";
export * from "./bundles/layout.ts";
export * from "./errors.ts";
export * from "./json.ts";
export * from "./run/events.ts";
export type * from "./run/request.ts";
export { isDryRun, previewCommand } from "./salt/command.ts";
export { Secret } from "./secret.ts";
export { parseBootstrapArgs } from "./arguments/bootstrap-args.ts";
export { parseSaltCallArgs } from "./arguments/salt-call-args.ts";
export { namedFields, problemsOf } from "./arguments/validate.ts";
export { quoteAll, splitWords } from "./arguments/words.ts";
