import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./support/chromium.ts";

export default defineConfig({
  testDir: "specs",
  // Only root can make a host with sudo, passwords, or no Salt.
  testIgnore: process.getuid?.() === 0 ? [] : ["*.root.spec.ts"],
  forbidOnly: true,
  workers: 2,
  // A test that passes only at its second try is listed as flaky, and is to be fixed.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromiumPath() },
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    viewport: { width: 1366, height: 768 },
  },
});
