import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), serviceWorkers: "block", actionTimeout: 20_000 },
});
