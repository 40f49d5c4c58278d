#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

// Compiling is much of the start-up, and the cache covers only what is loaded after this call.
enableCompileCache(join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "salt-console", "compiled"));
await import("./main.ts");
