import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    fileParallelism: false,
    // On a busy machine, a press can come before the page is ready for it.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    globalSetup: ["test/support/findBrowsers.js"],
    expect: { poll: { timeout: 20_000 } },
  },
});
