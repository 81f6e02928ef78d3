import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { isInView, visit } from "./browser.js";
import { jsonLines, newFolder, ROOT, tridice } from "./command.js";

export function fixture(path) {
  return readFileSync(join(ROOT, "test/fixtures", path), "utf8");
}

/** The local storage of a profile that holds four games and a design. */
export const RELEASED_PROFILE = JSON.parse(fixture("browser/v1-local-storage.json"));

/** Runs the command on a save, which it may change. Gives what it printed, and the save afterwards. */
export function inTerminal(command, save, input = "") {
  const folder = newFolder();
  writeFileSync(join(folder, "game.jsonl"), save);
  const { stdout } = tridice(`${command} game.jsonl --json`, { folder, input });
  return { rounds: jsonLines(stdout), save: readFileSync(join(folder, "game.jsonl"), "utf8") };
}

export function roundsIn(save) {
  return inTerminal("history", save).rounds;
}

/** The rounds of Chuck-a-luck that the terminal plays with $5 on each spot in turn. */
export function terminalRounds(seed, ...spots) {
  const input = spots.map((spot) => `${spot} 5\n`).join("");
  return jsonLines(tridice(`play chuck-a-luck --seed ${seed} --json`, { input }).stdout);
}

export function seeRound({ page }, round) {
  return page.locator(".ledger h2", { hasText: `Round ${round}: results` }).waitFor({ state: "attached" });
}

/** Puts the chosen chip on a spot, throws, and waits for that round's results. */
export async function playRound(visitor, round, spot = "big") {
  await visitor.tap(spot);
  await visitor.press(/^Throw/);
  await seeRound(visitor, round);
}

/** A visitor who has played one round of Chuck-a-luck with the seed 2, on Big. */
export async function seededGame(options) {
  const visitor = await visit("", options);
  await visitor.start("chuck-a-luck", { seed: 2 });
  await playRound(visitor, 1);
  return visitor;
}

/** The rows under Saved, without their dates and buttons. */
export function savedRows({ page }) {
  return page
    .locator(".save")
    .evaluateAll((rows) =>
      rows.map((row) =>
        `${row.querySelector("h2").textContent.trim()} | ${row.querySelector("p").textContent.trim()}`.replace(
          / +/g,
          " ",
        ),
      ),
    );
}

/** Waits for text that lies wholly on the screen, with nothing over it. */
export function seeInView({ page }, text) {
  return expect.poll(() => isInView(page.getByText(text).first())).toBe(true);
}
