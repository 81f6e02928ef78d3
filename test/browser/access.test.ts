import { expect, test } from "vitest";
import { visit } from "../support/browser.js";
import { RELEASED_PROFILE } from "../support/savedGames.js";

/** Texts under 12 px. A game's own screen, behind its menu, has tests of its own. */
function tinyTexts(page) {
  return page.locator("body *:not(.game *), .sheet *").evaluateAll((elements) =>
    elements
      .filter((each) => each.children.length === 0 && each.textContent && each.checkVisibility())
      .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 12)
      .map((each) => each.textContent),
  );
}

test.each([
  [320, "light", 100],
  [360, "dark", 150],
  [360, "light", 200],
  [1366, "light", 100],
  [1366, "dark", 100],
])(
  "at %i px in %s with text at %i percent, no page around a game has an axe violation, tiny text, or runs off the side",
  async (width, colorScheme, textSize) => {
    const visitor = await visit("", {
      viewport: { width, height: 650 },
      colorScheme,
      local: RELEASED_PROFILE,
    });
    const { page, press, open } = visitor;
    await visitor.setTextSize(textSize);
    const check = async (shown) => {
      await page.getByText(shown).filter({ visible: true }).first().waitFor();
      expect.soft(await visitor.axeFaults(), shown).toEqual([]);
      const overflows = await page
        .locator("html, .sheet-body")
        .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
      expect.soft(Math.max(...overflows), shown).toBe(0);
      expect.soft(await tinyTexts(page), shown).toEqual([]);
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
