import { defineConfig } from "vitest/config";

// Marking whole classes starts a compiler for each student, which is too slow for `npm test`.
export default defineConfig({
  test: { include: ["test/marking/*.test.ts"], testTimeout: 120_000 },
});
