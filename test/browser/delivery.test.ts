import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { visit } from "../support/browser.js";
import { newFolder, ROOT } from "../support/command.js";

/** A plain static host, with a copy of the app under a sub-path. */
async function host() {
  const root = newFolder();
  const folder = join(root, "some/where");
  cpSync(join(ROOT, "dist/web"), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const visitor = await visit("", { address: `http://127.0.0.1:${server.address().port}/some/where/` });
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, stop, visitor };
}

test("the first load is at most 60 kB of script and style, gzipped, and leaves out the lab", async () => {
  const { page } = await visit();
  await page.locator(".felt").waitFor();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const code = loaded
    .filter((path) => /\.(js|css)$/.test(path))
    .map((path) => readFileSync(join(ROOT, "dist/web", path)));
  expect(code.length).toBeGreaterThanOrEqual(2);
  expect(code.reduce((bytes, file) => bytes + gzipSync(file).length, 0)).toBeLessThanOrEqual(60_000);
  expect(code.join()).not.toContain("Strategies side by side");
});

test("under a sub-path, it works offline after one visit, the lab and its worker too", async () => {
  const { visitor, stop } = await host();
  stop();
  await visitor.page.reload();
  await visitor.tap("big");
  await visitor.press(/^Throw/);
  await visitor.see("Round 1:");
  await visitor.go("Lab");
  await visitor.press("House");
  await expect.poll(() => visitor.page.locator(".figures b").allInnerTexts()).toContain("$900");
});

test("it picks up a new version", async () => {
  const { visitor, folder } = await host();
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  edit("index.html", "<body>", '<body data-version="next">');
  edit("sw.js", '"version":"', '"version":"next');
  await visitor.page.reload();
  await visitor.see("A new version of Tridice is ready");
  await visitor.press("Reload");
  await expect.poll(() => visitor.page.locator("body").getAttribute("data-version")).toBe("next");
});
