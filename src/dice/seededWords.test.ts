import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

const GENERATOR = "pure-rand/generator/xoroshiro128plus";

test("pure-rand is pinned to one version, so that an install cannot pick another", () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(dependencies["pure-rand"]).toMatch(/^\d+\.\d+\.\d+$/);
});

test("a pure-rand that reads its state another way is refused, and throws no dice", async () => {
  const real = await import("pure-rand/generator/xoroshiro128plus");
  vi.doMock(GENERATOR, () => ({
    xoroshiro128plusFromState: ([a, b, c, d]) => real.xoroshiro128plusFromState([b, a, d, c]),
  }));
  const { seededSource } = await import("./sources.js");
  expect(() => seededSource("1")).toThrow("would change every seeded game");
});
