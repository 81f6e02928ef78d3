import { builtInRules } from "../../src/games/builtIn.js";
import { Session } from "../../src/session/Session.js";
import { visit } from "./browser.js";

/** The save of a game after some lines or moves. `faces` are the dice to come, such as "226 145". */
export function saveOf(game, { faces, ...options } = {}, ...played) {
  const rules = typeof game === "string" ? builtInRules(game) : game;
  const dice = faces && { dice: [...`${faces}${"123456".repeat(9)}`.replaceAll(" ", "")].map(Number) };
  const session = Session.start({ rules, ...dice, ...options });
  for (const each of played) typeof each === "string" ? session.send(each) : session.apply(each);
  return session.save();
}

/** A visitor who has imported a save, and has it on screen. */
export async function playing(save, options) {
  const visitor = await visit("#/games", options);
  await visitor.importSave(save);
  await visitor.ready();
  return atGame(visitor);
}

/** Adds the things that a visitor does on a game's screen. */
export function atGame(visitor) {
  const { page } = visitor;
  return {
    ...visitor,
    /** The rows of a table's ledger, without their line breaks. */
    ledger: async () =>
      (await page.locator(".ledger li").allInnerTexts()).map((row) => row.replace(/\s+/g, " ")),
    choose: (name) => page.getByRole("radio", { name }).check(),
    async keys(...pressed) {
      for (const key of pressed) await page.keyboard.press(key);
    },
    /** Two presses on one place, whatever lies there by the second. */
    async doubleTap(locator) {
      await visitor.ready();
      const { x, y, width, height } = await locator.boundingBox();
      await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
    },
    async reload() {
      await page.reload();
      await visitor.ready();
    },
  };
}
