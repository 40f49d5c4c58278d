import { defineConfig } from "vitest/config";

const everywhere = "{apps,packages}/*/{src,test}/**";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: [`${everywhere}/*.test.{ts,tsx}`],
          exclude: ["**/node_modules/**", "**/*.{integration,root,package}.test.ts"],
          testTimeout: 30_000,
        },
      },
      // Real PostgreSQL, OpenSSH and Salt. Any user can run these.
      {
        test: {
          name: "integration",
          include: [`${everywhere}/*.integration.test.ts`],
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      // Hosts with sudo, accounts and a root file system of their own, which only root can make.
      {
        test: { name: "root", include: [`${everywhere}/*.root.test.ts`], testTimeout: 300_000, hookTimeout: 300_000 },
      },
      // These install from the npm registry, so they alone run with a network.
      { test: { name: "package", include: [`${everywhere}/*.package.test.ts`], testTimeout: 600_000 } },
    ],
    maxWorkers: "150%",
  },
});
