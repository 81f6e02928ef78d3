import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRules } from "../../src/rulesFile/yaml.js";
import { isInView, PHONE } from "../support/browser.js";
import { designing, visitLab } from "../support/lab.js";

const FAIR = [1, 1, 1, 1, 1, 1];
const HEAVY_SIX = [1, 1, 1, 1, 1, 2];

test("the chart and the edges follow the weights, with spots that differ shown apart", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice(HEAVY_SIX);
  expect(await designer.page.locator(".weights .figure").allInnerTexts()).toEqual([
    ...Array(5).fill("14.29%"),
    "28.57%",
  ]);
  expect(await designer.edge("Big")).toBe("House edge -20.70% was 2.78%");
  expect(await designer.edge("Single")).toBe("House edge -65.60% to 18.08%");
  expect(await designer.page.locator(".spot-edges li").allInnerTexts()).toEqual([
    "Single 1 to 5 18.08%",
    "Single 6 -65.60%",
  ]);
  await designer.row(/^Single 6 .* -65\.60% was 4\.63% -225\/343/);
  await designer.see("The dice are loaded");
  await designer.choose("Show the working for", "Big");
  await designer.see("The mean is 71/343");
});

test("weights for each die outlast a reload, a download and a link, and reach the plan and the game", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice(FAIR, FAIR, HEAVY_SIX);
  await designer.page.reload();
  await designer.row(/^Big .* -4\/63/);
  expect(parseRules(readFileSync(await designer.downloaded())).weights).toEqual([FAIR, FAIR, HEAVY_SIX]);
  const friend = await visitLab(await designer.share());
  await friend.tab("Plan");
  await friend.choose("Bet 1", "Big");
  await friend.row(/Reaches the goal 92\.71%/);
  await friend.see("The dice are loaded");
  await friend.press("Play");
  await friend.press("Start");
  await friend.see(/loaded/i);
});

test("a duel's dice can be loaded, and weights that are switched off are kept", async () => {
  const designer = await designing("Duel");
  await designer.loadDice(HEAVY_SIX);
  const tie = async () => (await designer.tiles())[3];
  await expect.poll(tie).toBe("12.67%");
  await designer.choose("The dice are", "Fair");
  await expect.poll(tie).toBe("13.47%");
  await designer.choose("The dice are", "Loaded, each in its own way");
  expect(await designer.value("Third die, weight of 6")).toBe("2");
});

test.each([
  ["all three dice", [FAIR], "Weight of 4", "each die"],
  ["one die", [FAIR, FAIR, FAIR], "Second die, weight of 4", "the second die"],
])("a bad weight for %s is explained beside its field", async (_, lists, label, die) => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice(...lists);
  const note = designer.page.locator("li", { has: designer.field(label) }).getByRole("alert");
  for (const text of ["0", "-1", "1.5", "heavy"]) {
    await designer.fill(label, text);
    expect(await note.innerText()).toMatch(
      new RegExp(`^The weight of face 4 on ${die} must be a whole number .*${text}`),
    );
  }
  await designer.fill(label, "");
  expect(await note.innerText()).toBe(`${label}: Fill this in.`);
  await designer.fill(label, "199999");
  expect(await designer.text(".weights .field-fault")).toMatch(
    new RegExp(`^The weights of ${die} add up to 200,004`),
  );
  expect(await designer.button("Play").isDisabled()).toBe(true);
});

test("six counts pasted together fill in a die", async () => {
  const designer = await designing("Chuck-a-luck", { permissions: ["clipboard-write"] });
  await designer.loadDice(FAIR);
  // Rudolf Wolf's white die.
  await designer.page.evaluate(() => navigator.clipboard.writeText("[3246, 3449, 2897, 2841, 3635, 3932]"));
  await designer.field("Weight of 1").press("Control+v");
  expect(await designer.edge("Big")).toBe("House edge -4.40% was 2.78%");
});

test("eighteen counts pasted together fill in each die", async () => {
  const designer = await designing("Chuck-a-luck", { permissions: ["clipboard-write"] });
  await designer.loadDice(FAIR);
  const option = [FAIR, FAIR, HEAVY_SIX].join("/");
  await designer.page.evaluate((text) => navigator.clipboard.writeText(text), option);
  await designer.field("Weight of 1").press("Control+v");
  await designer.row(/^Big .* -4\/63/);
});

test("exact edges that are too long to read are left out of the odds", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice([3246, 3449, 2897, 2841, 3635, 3932]);
  await designer.row("Bet Pays House edge Wins SD Fair");
  await designer.row(/^Single 6 .* -12\.44%/);
});

test("on a phone the lowest edge is in view with the weight that changes it", async () => {
  const designer = await designing("Chuck-a-luck", PHONE);
  await designer.loadDice(HEAVY_SIX);
  const readout = designer.page.locator(".readout", { hasText: /Single 6\s*-65\.60%/ });
  await expect
    .poll(async () => [await isInView(readout), await isInView(designer.field("Weight of 6"))])
    .toEqual([true, true]);
});

test("a bet whose spots differ is tuned for the player's best spot", async () => {
  const designer = await designing("Crown and Anchor");
  await designer.loadDice([20, 20, 20, 20, 20, 21]);
  await designer.unfold("Single");
  await designer.fill("Tune to an edge of", "2");
  await designer.see("For an edge of 2% on Spade, the player's best spot");
});

test("loaded dice settle on their own chances, and counts from other weights are not shown", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.loadDice(FAIR, FAIR, HEAVY_SIX);
  await designer.tab("Throws");
  await designer.choose("Bet to watch", "Third die shows 6");
  await designer.fill("Number of throws", "200,000");
  await designer.press("Throw the dice");
  // The standard error is 0.1%, so this allows over ten of them.
  await designer.see(/After 200,000 throws: 2[789]\.\d\d%, against an exact 28\.57%/);
  await designer.see("The dotted line is the 16.67% of fair dice.");
  await designer.row(/^First die shows 6 1[567]\.\d\d% 16\.67%/);
  await designer.fill("Third die, weight of 6", "5");
  await designer.row("Third die shows 6 – 50.00% 0");
});
