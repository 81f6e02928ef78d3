import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { designing, rulesFile, visitLab } from "../support/lab.js";

/** The text of each printed page, read back from the PDF by poppler. */
async function printed({ page }, options = {}) {
  const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
  const input = await page.pdf({ format: "A4", margin, ...options });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

test.each([360, 960, 1280])(
  "from a window of %i px, the Sic bo card prints on one page with its headings",
  async (width) => {
    const designer = await designing("Sic bo", { viewport: { width, height: 640 } });
    await designer.tab("Card");
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(designer, { format });
      expect(pages).toHaveLength(1);
      expect(pages[0]).toMatch(/Bet +Pays +\$1 wins +\$5 wins +\$10 wins +\$25 wins +Chance +Edge/);
      expect(pages[0]).toMatch(/Total 17 +50 to 1 +\$50 +\$250 +\$500 +\$1,250 +1\.39% +29\.17%/);
    }
  },
);

test("the card names every winning throw, and shows the description of a bet with cases", async () => {
  const designer = await visitLab();
  const cases = "[{ rolls: [1-2-3], pays: 5 }, { totals: 17-18, pays: 9 }]";
  await designer.openFile(
    rulesFile(
      "a.yaml",
      `kind: table\nbets:\n  odd: { when: cases, cases: ${cases}, description: Runs and highs }`,
    ),
  );
  await designer.press("Add a bet");
  await designer.choose("Wins on", "Some throws");
  for (const face of [1, 2, 3, 4, 5, 6]) await designer.press(`A pair and a ${face}`);
  await designer.tab("Card");
  await designer.row(/^New bet any pair.* 41\.67%/);
  await designer.row(/^Odd Runs and highs/);
});

test("the card says that the dice are loaded, and gives each spot its own edge", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice([1, 1, 1, 1, 1, 2]);
  await designer.tab("Card");
  const pages = await printed(designer);
  expect(pages).toHaveLength(1);
  expect(pages[0]).toContain("The dice are loaded");
  // 218 and 127 of 343 throws win, and the edges are -225/343 and 62/343.
  expect(pages[0]).toMatch(/Single 6 +63\.56% +-65\.60%/);
  expect(pages[0]).toMatch(/Single 1 to 5 +37\.03% +18\.08%/);
});

test("the card has a line for each way that a bet pays", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.fill("Single pays, for two dice", "1");
  await designer.tab("Card");
  await designer.row("one die 1 to 1 $1 $5 $10 $25");
  await designer.row("two dice 1 to 1 $1 $5 $10 $25");
  await designer.row("three dice 10 to 1 $10 $50 $100 $250");
});

test.each([
  ["says", "chuck-a-luck", /Cat\s+counts 2/],
  ["does not say", "crown-and-anchor", /^(?!.*counts).*Cat/s],
])("the card %s what named faces count in %s", async (_, base, text) => {
  const designer = await visitLab();
  await designer.openFile(
    rulesFile("pets.yaml", `extends: ${base}\nfaces: [Ant, Cat, Dog, Elk, Owl, Bee]\n`),
  );
  await designer.tab("Card");
  await expect.poll(() => designer.page.locator(".card-faces").innerText()).toMatch(text);
});

test("the card prints alone at a readable size, on as many pages as it needs", async () => {
  const designer = await visitLab();
  const pages = async (options) => (await printed(designer, options)).length;
  await designer.startFrom("Sic bo");
  await designer.tab("Card");
  expect(await pages({ format: "A4", landscape: true })).toBe(2);

  const bets = Array.from(
    { length: 40 },
    (_, at) => `  bet-${at}: { when: total, totals: 4-9, pays: ${at + 1} }`,
  );
  await designer.openFile(rulesFile("forty.yaml", `kind: table\nbets:\n${bets.join("\n")}`));
  await designer.tab("Card");
  expect(await pages({ format: "A4" })).toBe(2);
  await designer.page.emulateMedia({ media: "print" });
  expect(await designer.text("body")).toBe(await designer.text(".table-card"));
  const row = await designer.page
    .locator(".table-card tbody tr")
    .last()
    .evaluate((element) => {
      const { fontSize, breakInside } = getComputedStyle(element);
      return { points: Number.parseFloat(fontSize) * 0.75 * element.currentCSSZoom, breakInside };
    });
  expect(row).toEqual({ points: expect.closeTo(11), breakInside: "avoid" });
});
