import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { visit } from "../support/browser.js";

test.each([
  [360, "light"],
  [360, "dark"],
  [1280, "light"],
  [1280, "dark"],
])("at %i px in %s, no view has an axe violation or runs off the screen", async (width, colorScheme) => {
  const visitor = await visit("", { viewport: { width, height: 800 }, colorScheme });
  const { page, press, go, see } = visitor;
  const check = async (view, shown) => {
    await see(shown);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}, ${id}: ${html}`));
    expect.soft(faults).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
  };

  await check("a new table", "Pick a chip");
  await visitor.newGame({ Seed: "7" }, "Sic bo");
  await page.getByLabel("Odds").check();
  for (const spot of ["big", "small"]) await visitor.tap(spot);
  await press(/^Throw/);
  await check("Sic bo after a throw", "Round 1:");

  await go("Duel");
  await check("a new duel", "A duel with the computer");
  await visitor.newGame(
    { Seed: "3", "Your name": "W".repeat(60), "Starting purse": "10" },
    "Duel with rerolls",
  );
  await check("a duel", "Name your stake");
  await press("Throw");
  await press("Hint");
  await check("a choice", "Keep it, or roll again?");
  await press("Keep");
  await check("a finished duel", "Play again");
  await go("Saved");
  await check("saved games", "Import a save");

  await go("Lab");
  await check("odds", "5/108");
  await press("Plan");
  await check("a plan", "Where it ends");
  await press("Throws");
  await press("Throw the dice");
  await check("throws", "After 10,000 throws");
  await press("House");
  await check("the house", "Expected take");
  await press("Card");
  await check("the card", "$1 wins");
  await page.getByLabel("Start from").selectOption("duel-reroll");
  await press("Odds");
  await check("a duel's odds", "Keep or roll again");
});
