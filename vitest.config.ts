import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    // Many tests start servers and databases of their own, and then mostly wait for them.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    // Generous, because no test measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
