import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { "salt-console": "src/launch.ts" },
  platform: "node",
  target: "node24",
  dts: false,
  // A console that is running still loads its parts from here, so their names stay the same.
  hash: false,
  clean: false,
  shims: true,
  copy: [{ from: "../../packages/core/src/host/scripts/*.{sh,py}", to: "dist/scripts" }],
  // One file starts several times faster than the hundreds that it is made of.
  deps: {
    alwaysBundle: [/^@salt\/core/, "commander"],
    neverBundle: [/^@salt\/(?!core)/, /\.node$/, "cpu-features"],
    onlyBundle: false,
  },
});
