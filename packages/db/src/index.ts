export * from "./generated/client.ts";
export { firstIdAt, newId } from "./ids.ts";
export { type Database, type DatabaseOptions, openDatabase } from "./open-database.ts";
export { signal, SIGNAL_CHANNEL } from "./signals.ts";
export { StartupError } from "./startup-error.ts";
export { sealedColumn, Vault } from "./vault.ts";
