import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Only these load modules of their own. All other files share them, which saves a second each. */
const MOCKING = ["apps/api/test/{embedded-database,full-disk,kept-backups,windows}.test.ts"];

// As the built server does. Optimising PostgreSQL would double the cost of each store.
const execArgv = ["--liftoff-only", "--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

// A project does not inherit `--mode full`, which runs the random tests at full size.
export default defineConfig(({ mode }) => ({
  test: {
    // The server's tests spend part of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Generous, because no test measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    projects: [
      // These need no server or browser.
      { name: "quick", include: ["{apps/web,packages/*}/test/**/*.test.ts"] },
      { name: "server", include: ["apps/api/test/**/*.test.ts"], exclude: MOCKING, execArgv },
      { name: "mocking", include: MOCKING, isolate: true, execArgv },
    ].map((test) => ({ extends: true as const, mode, test })),
  },
}));
