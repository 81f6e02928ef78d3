import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Vitest would keep one core free, which on a machine with two is half of them.
    maxWorkers: "100%",
    // Generous, as no test measures speed.
    testTimeout: 120_000,
    coverage: {
      include: ["src/{dice,money,games}/**"],
      reporter: ["text"],
      skipFull: true,
      thresholds: { 100: true },
    },
  },
});
