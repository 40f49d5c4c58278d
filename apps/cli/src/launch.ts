#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { CACHE_FOLDER } from "./cache-folder.ts";

// Compiling is much of the start-up, and the cache covers only what is loaded after this call.
enableCompileCache(join(CACHE_FOLDER, "compiled"));
await import("./main.ts");
