// Puts what `npm pack` ships into release/: real files that need no install step, laid out as in the checkout.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { build } from "tsdown";
import nextConfig from "../../web/next.config.ts";
import { command, NATIVE } from "../tsdown.config.ts";

const checkout = join(import.meta.dirname, "../../..");
const release = join(checkout, "release");
const dist = join(release, "apps/cli/dist");
const web = join(release, "node_modules/@salt/web");
const UNUSED =
  /\.(map|d\.ts|test\.ts)$|\/\.next\/(cache|dev|types|trace.*|diagnostics)$|\/next\/dist\/(esm|docs)$|\/\.shellcheckrc$/;

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, dereference: true, filter: (path) => !UNUSED.test(path) });
}

/** pnpm links a package to what it needs, and a tarball can't hold links, so they all go side by side. */
function copyPackage(name: string, neededBy: string): void {
  const target = join(release, "node_modules", name);
  const manifest = existsSync(target) ? undefined : findPackageJSON(name, neededBy);
  if (!manifest) return;
  const real = realpathSync(manifest);
  cpSync(dirname(real), target, {
    recursive: true,
    filter: (path) => !UNUSED.test(path) && path !== join(dirname(real), "node_modules"),
  });
  const { dependencies = {} } = JSON.parse(readFileSync(real, "utf8")) as { dependencies?: object };
  for (const dependency of Object.keys(dependencies)) copyPackage(dependency, real);
}

rmSync(release, { recursive: true, force: true });
// Node does not run TypeScript from inside node_modules, so here the server is bundled too.
await build({
  ...command,
  config: false,
  cwd: join(checkout, "apps/cli"),
  outDir: dist,
  copy: [],
  logLevel: "error",
  deps: { alwaysBundle: [/^(?!node:)/], neverBundle: NATIVE, onlyBundle: false },
});
copy(join(checkout, "packages/core/src/host/scripts"), join(dist, "scripts"));
copy(join(checkout, "packages/lab/src/boot.sh"), join(dist, "boot.sh"));
copy(join(checkout, "packages/lab/example"), join(dist, "../example"));
copy(join(checkout, "prisma/migrations"), join(release, "prisma/migrations"));

mkdirSync(web, { recursive: true });
copy(join(checkout, "apps/web/.next"), join(web, ".next"));
writeFileSync(join(web, "package.json"), JSON.stringify({ name: "@salt/web", type: "module" }));
writeFileSync(join(web, "next.config.mjs"), `export default ${JSON.stringify(nextConfig)};\n`);
for (const name of ["next", "react", "react-dom"]) copyPackage(name, join(checkout, "apps/web/package.json"));
