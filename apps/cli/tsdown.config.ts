import { defineConfig, type UserConfig } from "tsdown";

export const NATIVE = [/\.node$/, "cpu-features", "pg-native"];

export const command = {
  entry: { "salt-console": "src/launch.ts" },
  platform: "node",
  target: "node24",
  dts: false,
  shims: true,
  // A console that is running still loads its parts from here, so their names stay the same.
  hash: false,
  clean: false,
  copy: [{ from: "../../packages/core/src/host/scripts/*.{sh,py}", to: "dist/scripts" }],
  // A few files start several times faster than the hundreds that they are made of. The server runs from its source.
  deps: {
    alwaysBundle: [/^(?!@salt\/(api|db|lab|runner|web)|node:)/],
    neverBundle: [/^@salt\/(api|db|lab|runner|web)/, ...NATIVE],
    onlyBundle: false,
  },
} satisfies UserConfig;

export default defineConfig(command);
