// Times a round in Chromium, early and late in one game, and the reload of the long game. Build first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findBrowser } from "../test/support/findBrowsers.js";
import { COMMAND, wallTime } from "./measure.js";
import { line, ms, times } from "./report.js";

const [EARLY, LATE, SAMPLES] = [10, 10_000, 100];

/** Runs in the page: lays the smallest chip on Big and throws, and gives the time from Throw to the last result. */
async function playInPage(rounds) {
  const changed = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  let began;
  for (let count = 0; count < rounds; count++) {
    window.round = (window.round ?? 0) + 1;
    document.querySelector('[data-spot="big"]').click();
    await changed('[aria-keyshortcuts="C"][aria-disabled="false"]');
    began = performance.now();
    document.querySelector('[aria-keyshortcuts="T"]').click();
    await changed(`[aria-label="Round ${window.round}: results"]`);
  }
  return performance.now() - began;
}

async function gameAt(context, address, round) {
  const page = await context.newPage();
  await page.goto(`${address}#/new/chuck-a-luck`);
  await page.getByLabel("Starting purse").fill("100000");
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator(".screen").getByRole("radio").first().check();
  await page.evaluate(playInPage, round - 1);
  return page;
}

const server = spawn(process.execPath, [COMMAND, "web", "--port", "0", "--no-open"]);
const [address] = /http\S+/.exec((await once(server.stdout, "data"))[0]);
const folder = mkdtempSync(join(tmpdir(), "tridice-bench-"));
// A profile on disk, as a private window keeps its storage in memory.
const context = await chromium.launchPersistentContext(folder, {
  executablePath: findBrowser("CHROMIUM"),
  reducedMotion: "reduce",
});
try {
  const late = await gameAt(context, address, LATE);
  const pages = [await gameAt(context, address, EARLY), late];
  // The games take turns, so a busy spell falls on both alike.
  const samples = [[], []];
  for (let turn = 0; turn < SAMPLES; turn++) {
    for (const [at, page] of pages.entries()) samples[at].push(await page.evaluate(playInPage, 1));
  }
  const medians = samples.map((each) => each.sort((one, other) => one - other)[SAMPLES / 2]);
  line(`Throw to result, from round ${EARLY}`, ms(medians[0]));
  line(`Throw to result, from round ${LATE}`, ms(medians[1]), times(medians[1] / medians[0]));
  const reload = await wallTime(() => late.reload().then(() => late.locator("#purse").waitFor()));
  line("Reloading the long game", ms(reload));
} finally {
  await context.close();
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
