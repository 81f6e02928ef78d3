// The figures in each of the lab's tabs.
import { expect, test } from "vitest";
import { isInView } from "../support/browser.js";
import { designing, visitLab } from "../support/lab.js";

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
  await designer.see("Goal: A plan at a table needs a goal, a round limit or both.");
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

test("the working for a chosen bet gives each net's ways and share of the mean", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.choose("Show the working for", "Single 3");
  await designer.row(/^\+2 15 5\/72 5\/36/);
  await designer.see("The mean is -5/108");
});

test("a bet's name leads to its working, which stays in view while a payout is retyped", async () => {
  const designer = await designing("Sic bo");
  await designer.page.locator(".findings").getByRole("button", { name: "Big" }).click();
  const mean = designer.page.getByText("The mean is");
  await expect.poll(() => isInView(mean)).toBe(true);
  await designer.fill("Big pays", "");
  await mean.waitFor({ state: "hidden" });
  await designer.fill("Big pays", "1.05");
  // 105 rolls win 1.05 and 111 lose 1.
  expect(await mean.innerText()).toContain("-1/288");
  expect(await isInView(mean)).toBe(true);
});

test("the plan's and the night's suggestions follow the purse and the minimum, but what was typed stays", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.choose("Bet 1", "Big");
  await designer.unfold("Money");
  await designer.fill("Starting purse", "1000");
  await designer.fill("Minimum bet", "10");
  await designer.see("$50 on Big, from $1,000 to a goal of $2,000");
  await designer.fill("Goal", "1500");
  await designer.fill("Starting purse", "400");
  await designer.see("$40 on Big, from $400 to a goal of $1,500");
  await designer.tab("House");
  await designer.see("what the house gains");
  expect(await designer.value("Stake of each")).toBe("40");
});

test("a plan takes Fibonacci and a stop-loss, and a link carries them", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.choose("Bet 1", "Big");
  await designer.tick("Martingale", false);
  await designer.tick("Fibonacci");
  await designer.row("Reaches the goal 24.76% 41.04%");
  await designer.fill("Goal", "150");
  await designer.fill("Stop-loss", "0");
  await designer.see(/Stop-loss: .* must be above 0/);
  await designer.fill("Stop-loss", "40");
  const friend = await visitLab(await designer.share());
  await friend.row("Strategy Flat Fibonacci");
  await friend.row(/Reaches the goal 32\.57%/);
  await friend.row(/Mean final purse \$89\.31/);
});

test("the plan finds the purse that lasts 200 rounds at a 5% risk", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.choose("Bet 1", "Big");
  await designer.choose("Your question", "How much should I bring?");
  await expect.poll(designer.tiles).toEqual(["$165"]);
  await designer.row("Ruined 4.56%");
  await designer.fill("Risk of ruin", "100");
  await designer.see(/Risk of ruin: .*under 100%/);
  await designer.fill("Risk of ruin", "5.5");
  await expect.poll(designer.tiles).toEqual(["$160"]);
  await designer.fill("Round limit", "");
  await designer.see("Round limit: Fill this in.");
});
