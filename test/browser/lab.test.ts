// The figures in each of the lab's tabs.
import { expect, test } from "vitest";
import { designing, rulesFile, visitLab } from "../support/lab.js";

test("a duel shows the chance and length of the game beside those of a turn", async () => {
  const designer = await designing("Duel");
  await designer.fill("Maximum bet", "20");
  await expect.poll(designer.tiles).toEqual(["50.00%", "28.9", "43.27%", "13.47%", "43.27%", "0.00%"]);
  await designer.fill("Computer's purse", "300");
  // A fair game between 5 and 15 stakes lasts 75 decided turns.
  await expect.poll(designer.tiles).toEqual(["25.00%", "86.7", "43.27%", "13.47%", "43.27%", "0.00%"]);
  await designer.see("was 50.00%");

  await designer.tab("Plan");
  await designer.fill("Your purse", "200");
  await designer.see("from $200 to a goal of $500");
  await designer.row(/Reaches the goal 40\.00%/);
});

test("a plan gives the known figures, and what they were before an edit", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.choose("Bet 1", "Big");
  await designer.tick("Optimal");
  await designer.row("Reaches the goal 24.76% 44.49% 48.61%");
  await designer.page.getByRole("img", { name: /The purse over the rounds\. After round/ }).waitFor();
  await designer.tick("Optimal", false);
  await designer.fill("Big pays", "2");
  await designer.row(/Reaches the goal 9\d\.\d\d% was 24\.76%/);
});

test("a strategy that cannot be played is left out, and none at all is a prompt", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.tick("Bold");
  await designer.fill("Goal", "");
  await designer.see("Goal: Give a goal, a round limit or both.");
  await designer.fill("Round limit", "10");
  await designer.see("Bold is left out. The bold strategy needs a goal.");
  await designer.row("Strategy Flat Martingale");
  for (const name of ["Flat", "Martingale", "Bold"]) await designer.tick(name, false);
  await designer.see("Strategies: Tick one or more");
  expect(await designer.page.getByRole("table").count()).toBe(0);
});

test("a plan too large to solve is estimated, and optimal, which cannot be, says so", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.tick("D'Alembert");
  await designer.tick("Flat", false);
  await designer.tick("Martingale", false);
  await designer.fill("Your purse", "5000000");
  await designer.fill("Goal", "10000000");
  await designer.fill("Stake 1", "500000.01");
  await designer.press("Add a spot");
  await designer.fill("Stake 2", "0.07");
  await designer.see("Stake 2:");
  await designer.fill("Stake 2", "1.07");
  await designer.tick("Optimal");
  await designer.see("Optimal is left out.");
  await designer.row("Strategy D'Alembert");
  await designer.see(/Estimated from [\d,]+ trials/);
});

test("the house's figures take 99 for 99%, and a fault names its field", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("House");
  for (const safety of ["99", "0.99", "99 %"]) {
    await designer.fill("Safety", "");
    await designer.see("Safety: Fill this in.");
    await designer.fill("Safety", safety);
    await expect.poll(designer.tiles).toEqual(["$900", "$95.56", "29.55%"]);
  }
  await designer.fill("Stake of each", "0.5");
  await designer.see(/Stake of each: .* below the minimum/);
  await designer.fill("Stake of each", "5");
  await designer.fill("Throws in the night", "many");
  await designer.see("Throws in the night must be a whole number");
  await designer.fill("Throws in the night", "36");
  await designer.choose("The bets", "I know the bets");
  await designer.choose("Bet 1", "Big");
  // 36 throws of $5 at an edge of 1/36.
  await expect.poll(async () => (await designer.tiles())[1]).toBe("$5");
});

test("the throws close in on the odds, with the whole line on labelled axes", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Throws");
  await designer.choose("Bet to watch", "Any Triple");
  for (const count of ["100", "100,000"]) {
    await designer.fill("Number of throws", count);
    await designer.press("Throw the dice");
    await designer.see(`After ${count} throws`);
    const points = await designer.page.locator(".plot .line").getAttribute("points");
    expect(points.split(/[ ,]/).filter((place) => !(place >= 0 && place <= 100))).toEqual([]);
    expect(await designer.page.locator(".plot .across").last().innerText()).toBe(count);
  }
  await designer.see("logarithmic scale");
  await designer.see(/After 100,000 throws: [23]\.\d\d%, against an exact 2\.78%/);

  await designer.unfold("Single");
  await designer.press("Remove Single");
  expect(await designer.text(".findings option:checked")).toBe("Any Triple");
  await designer.unfold("Any Triple");
  await designer.press("Remove Any Triple");
  expect(await designer.text(".findings option:checked")).toBe("Big");
});

test("cancelled throws stay cancelled", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Throws");
  await designer.fill("Number of throws", "10,000,000");
  await designer.press("Throw the dice");
  await designer.press("Cancel");
  await designer.tab("Odds");
  await designer.fill("Big pays", "2");
  await designer.tab("Throws");
  await designer.see("Cancelled.");
  await expect.poll(() => designer.page.workers().length).toBe(0);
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
  const pages = async (options) => {
    const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
    const pdf = await designer.page.pdf({ margin, ...options });
    return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
  };
  await designer.startFrom("Sic bo");
  await designer.tab("Card");
  expect(await pages({ format: "A4" })).toBe(1);
  expect(await pages({ format: "Letter" })).toBe(1);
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
