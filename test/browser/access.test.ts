import { expect, test } from "vitest";
import { visit } from "../support/browser.js";
import { RELEASED_PROFILE } from "../support/savedGames.js";

test.each([
  [320, "light", "100%"],
  [360, "dark", "150%"],
  [360, "light", "200%"],
  [1366, "light", "100%"],
  [1366, "dark", "100%"],
])(
  "at %i px in %s with text at %s, no page around a game has an axe violation or runs off the side",
  async (width, colorScheme, fontSize) => {
    const visitor = await visit("", {
      viewport: { width, height: 650 },
      colorScheme,
      local: RELEASED_PROFILE,
    });
    const { page, press, open } = visitor;
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), fontSize);
    const check = async (shown) => {
      await visitor.see(shown);
      expect.soft(await visitor.axeFaults(), shown).toEqual([]);
      const overflows = await page
        .locator("html, .sheet-body")
        .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
      expect.soft(Math.max(...overflows), shown).toBe(0);
    };

    await check("Carry on");
    await open("#/new/duel");
    await page.getByLabel("Two people").check();
    await press("Start");
    await check("Each player needs a name");
    await open("#/new/chinchirorin");
    await page.getByLabel("A group").check();
    await visitor.fill(/^Names/, `${"W".repeat(60)}, Bob`);
    await check("Banker");
    await visitor.start("sic-bo", { players: ["W".repeat(60), "Bob"], seed: "a" });
    await press("Menu");
    await check("How to play");
    await visitor.go("Standings");
    await check("Everyone is level");
    await press(/of 5 games/);
    await check("Games to add up");
    await open("#/statement");
    await check("Nobody owes anything");
    await visitor.importSave("not a save");
    await check("This is not a Tridice save");
    await visitor.button("Delete").first().click();
    await check("Delete this game for good?");
    await open("#/game/none");
    await check("This game is not in this browser");
  },
);
