import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS, SCREENS } from "./e2e/support/browser";

// A test's pages close before optimised code has repaid its compiling.
const NO_OPTIMISER = "--js-flags=--no-maglev --no-turbofan";

export default defineConfig({
  testDir: "e2e",
  // Each worker runs a server and a browser.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, NO_OPTIMISER] },
    viewport: SCREENS.laptop,
    colorScheme: "dark",
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
