import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    // Generous, because no test measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
