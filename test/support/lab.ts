import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { app, visit, visitorOn } from "./browser.js";
import { newFolder, ROOT } from "./command.js";

export function linkFixture(name) {
  return readFileSync(join(ROOT, "test/fixtures/links", name), "utf8").trim();
}

export function rulesFile(name, text) {
  const path = join(newFolder(), name);
  writeFileSync(path, text);
  return path;
}

/** A visitor, with the things a designer does. */
export function designerOn(page) {
  const visitor = visitorOn(page);
  const field = (label) => page.getByLabel(label, { exact: true });
  const designer = {
    ...visitor,
    field,
    value: (label) => field(label).inputValue(),
    choose: (label, option) => page.getByRole("combobox", { name: label }).selectOption({ label: option }),
    tick: (name, on = true) => page.getByRole("checkbox", { name }).setChecked(on),
    tab: (name) => page.locator(".tabs").getByRole("button", { name }).click(),
    /** Unfolds a bet, a hand or a section, or folds it again. */
    unfold: (title) =>
      page
        .locator(".fold", { hasText: new RegExp(`^${title}( |$)`) })
        .first()
        .click(),
    row: (name) => page.getByRole("row", { name }).first().waitFor(),
    tiles: () => page.locator(".tiles b").allInnerTexts(),
    /** The house edge beside a bet in the editor. */
    edge: (label) =>
      page
        .locator(".bet", { has: page.getByRole("button", { name: label, exact: true }) })
        .locator(".edge")
        .textContent(),
    /** Loads the dice: one list of weights for all three, or a list for each. */
    async loadDice(...lists) {
      await designer.unfold("Dice");
      await designer.choose(
        "The dice are",
        lists.length > 1 ? "Loaded, each in its own way" : "Loaded, all three alike",
      );
      for (const [die, weights] of lists.entries()) {
        const start = lists.length > 1 ? `${["First", "Second", "Third"][die]} die, weight` : "Weight";
        for (const [at, weight] of weights.entries())
          await visitor.fill(`${start} of ${at + 1}`, String(weight));
      }
    },
    /** The path of the rules file that Download gives. */
    async downloaded() {
      const path = rulesFile("mine.yaml", "");
      await visitor.download("Download", path);
      return path;
    },
    async toList() {
      await page.goto(`${app.address}#/lab`);
      await page.getByRole("heading", { name: "The lab" }).waitFor();
    },
    async titles() {
      await designer.toList();
      return page.locator(".design-row a b").allInnerTexts();
    },
    async open(title) {
      await designer.toList();
      await page.locator(".design-row a b").getByText(title, { exact: true }).click();
    },
    async startFrom(game) {
      await designer.toList();
      await page.locator(".starters").getByText(game, { exact: true }).click();
      await page.locator(".design").waitFor();
    },
    async openFile(path) {
      await designer.toList();
      await page.getByLabel("Open a rules file").setInputFiles(path);
      await page.locator(".design, .not-opened").waitFor();
    },
    async openLink(fragment) {
      await page.goto(app.address + fragment);
      await page.locator(".design, .not-opened").waitFor();
    },
    /** The link under Share, from its `#` on. */
    async share() {
      await visitor.press("Share");
      const link = await page.getByLabel("A link to these rules").inputValue();
      await visitor.press("Close");
      return link.slice(app.address.length);
    },
    async anotherTab() {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      await tab.locator(".lab").waitFor();
      return designerOn(tab);
    },
  };
  return designer;
}

export async function visitLab(fragment = "#/lab", options = {}) {
  const { page } = await visit(fragment, options);
  await page.locator(".lab h1").waitFor();
  return designerOn(page);
}

/** A first visit, with a new design open. */
export async function designing(game, options) {
  const designer = await visitLab("#/lab", options);
  await designer.startFrom(game);
  return designer;
}
