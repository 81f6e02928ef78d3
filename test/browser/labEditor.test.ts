import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/builtIn.js";
import { parseRules } from "../../src/rulesFile/yaml.js";
import { tridice } from "../support/command.js";
import { designing, rulesFile, visitLab } from "../support/lab.js";

function oddsOf(game) {
  return JSON.parse(tridice(["odds", game, "--json"]).stdout);
}

async function pickAll(scope, names) {
  for (const name of names) await scope.getByRole("button", { name: String(name), exact: true }).click();
}

test("Crown and Anchor is built from Chuck-a-luck, downloaded, shared and played", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.fill("Name", "Crown and Anchor");
  await designer.unfold("Money");
  await designer.fill("Currency", "£");
  await designer.unfold("Faces");
  await designer.tick("Name the faces");
  for (const [index, name] of ["crown", "anchor", "heart", "diamond", "club", "spade"].entries()) {
    await designer.fill(`Face ${index + 1}, Name`, name);
  }
  for (const bet of ["Any Triple", "Big", "Small", "Field"]) {
    await designer.unfold(bet);
    await designer.press(`Remove ${bet}`);
  }
  await designer.fill("Single pays, for three dice", "3");
  expect(await designer.edge("Single")).toBe("House edge 7.87% was 4.63%");

  const odds = oddsOf(await designer.downloaded());
  expect(JSON.stringify(odds)).toContain('"houseEdge":"17/216"');
  expect(odds).toEqual(oddsOf("crown-and-anchor"));

  const friend = await visitLab(await designer.share());
  await friend.see("17/216");
  await friend.press("Play");
  await friend.press("Start");
  await friend.tap("single:1");
  await friend.press(/^Throw/);
  await friend.see(/£\d+ on Crown (wins|loses)/);
});

test("Chinchirorin is built from Cee-lo, downloaded, shared and played", async () => {
  const designer = await designing("Cee-lo");
  await designer.fill("Name", "Chinchirorin");
  await designer.fill("Tries a turn", "3");
  await designer.choose("Throws first", "The computer");
  await designer.tick("Rank the throws my own way");
  for (const face of [5, 4, 3, 2]) await designer.press(`Remove ${face}-${face}-${face}`);
  for (const hand of ["1-1-1", "1-1-1", "6-6-6"]) await designer.press(`Move ${hand} up`);
  const edit = async (title, fields, outright, rolls = []) => {
    await designer.unfold(title);
    const body = designer.page.locator(".row-body");
    for (const [label, text] of Object.entries(fields))
      await body.getByLabel(label, { exact: true }).fill(text);
    await designer.choose("Thrown first", outright);
    await pickAll(body, rolls);
    await designer.unfold(fields.Name ?? title);
  };
  await edit("1-1-1", { Name: "Three ones", Pays: "5" }, "Wins at once");
  await edit("6-6-6", { Name: "Three alike", Pays: "3" }, "Wins at once", [
    "2-2-2",
    "3-3-3",
    "4-4-4",
    "5-5-5",
  ]);
  await edit("4-5-6", { Name: "Four-five-six", Pays: "2" }, "Wins at once");
  await edit("Point 6", {}, "Wins at once");
  await edit("Point 1", {}, "Loses at once");
  await edit("1-2-3", { Name: "One-two-three", Costs: "2" }, "Loses at once");
  await edit("No score", {}, "Loses at once");
  await designer.see("exactly 37/1944");

  const path = await designer.downloaded();
  expect(parseRules(readFileSync(path)).hands).toEqual(builtInRules("chinchirorin").hands);
  expect(oddsOf(path)).toMatchObject({ win: "6775/13824", tie: "1225/20736", mean: "-37/1944" });

  const friend = await visitLab(await designer.share());
  await friend.tab("Plan");
  await friend.row("Reaches the goal 45.73% 50.40%");
  await friend.press("Play");
  await friend.button("Start").waitFor();
  await friend.page.reload();
  await friend.press("Start");
  await friend.page.getByRole("heading", { name: "Chinchirorin" }).waitFor();
  await friend.see(/banker/i);
});

test("bets of every kind are added and reordered, each with its edge", async () => {
  const designer = await designing("Crown and Anchor");
  await designer.unfold("Faces");
  await designer.tick("Name the faces", false);
  await designer.unfold("Faces");
  const body = designer.page.locator(".row-body");
  const add = async (label, kind, finish) => {
    await designer.press("Add a bet");
    await designer.fill("Label", label);
    await designer.choose("Wins on", kind);
    await finish();
    const edge = await designer.edge(label);
    await designer.unfold(label);
    return edge.replace("House edge ", "");
  };

  // 105 winning rolls against 111.
  const high = await add("High", "Some totals", async () => {
    await pickAll(body, [11, 12, 13, 14, 15, 16, 17]);
    await designer.tick("Three alike lose");
  });
  const combo = await add("Combo", "Two faces that the player picks", async () => {
    await designer.fill("Combo pays, for once each", "6");
    await designer.fill("Combo pays, for one twice", "10");
  });
  const raffle = await add("Raffle", "Any three alike", () => designer.fill("Raffle pays", "30"));
  const own = await add("Own", "A face that the player picks", () =>
    designer.fill("Own pays, for three dice", "10"),
  );
  // 12 rolls at 16 to 1 against 204.
  const runs = await add("Runs!", "Some throws", async () => {
    await pickAll(body, ["1-2-3", "4-5-6"]);
    await designer.fill("Runs! pays", "16");
  });
  const low = await add("Low", "Cases that pay differently", async () => {
    const cases = [
      ["1", 5, 6, 7],
      ["lose", 3, 14, 15, 16],
      ["push", 4, 8, 9, 10, 11, 12, 13, 17, 18],
    ];
    for (const [index, [pays, ...totals]] of cases.entries()) {
      if (index > 0) await designer.press("Add a case");
      const each = designer.page.locator(".case").nth(index);
      await each.getByLabel("Pays").fill(pays);
      await pickAll(each, totals);
    }
    // The second click lands on the row that took its place, and must not move that back.
    await designer.page.getByRole("button", { name: "Move Low up" }).dblclick({ delay: 60 });
  });
  expect([high, combo, raffle, own, runs, low]).toEqual([
    "2.78%",
    "-8.33%",
    "13.89%",
    "11.57%",
    "5.56%",
    "0.46%",
  ]);
  const { bets } = parseRules(readFileSync(await designer.downloaded()));
  expect(bets.map(({ name }) => name)).toEqual(["single", "high", "combo", "raffle", "own", "low", "runs"]);
});

test("a bet is tuned to an edge, with equal payouts moving together", async () => {
  const designer = await designing("Sic bo");
  await designer.unfold("Double");
  await designer.fill("Tune to an edge of", "5");
  await designer.press("11.825 edge 5.00%");
  expect(await designer.value("Double pays, for two dice")).toBe("11.825");
  expect(await designer.edge("Double")).toBe("House edge 5.00% was 33.33%");
  await designer.fill("Tune to an edge of", "99");
  await designer.see("Tune to an edge of: No payout gives Double that edge");
});

test("a renamed bet stays in the plan, and a removed one is asked about", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.choose("Bet 1", "Big");
  await designer.unfold("Big");
  await designer.fill("Label", "High");
  await designer.see("$5 on High");
  await designer.press("Remove High");
  await designer.see("Bet 1: Choose a spot.");
});

test("a fault is named as its field is labelled", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.unfold("Money");
  await designer.unfold("Big");
  const faults = [
    ["Name", " ", "Name: Fill this in."],
    ["Starting purse", "", "Starting purse: Fill this in."],
    ["Minimum bet", "500", "Minimum bet ($500) is above"],
    ["Single pays, for two dice", "-3", 'Single pays, for two dice: Odds of "-3" are negative.'],
    ["Label", "Small", 'Small: Another bet is also typed as "small".'],
    ["Typed as", "7", 'Big, Typed as: "7" cannot'],
  ];
  for (const [label, text, fault] of faults) {
    await designer.fill(label, text);
    expect(await designer.text(".editor .field-fault")).toContain(fault);
    await designer.press("Undo");
  }
  await designer.fill("Any Triple pays", "1:150");
  await designer.see(/Any Triple pays: .*150 to 1/);
});

test("a payout stays a number to 1 through a file and a link", async () => {
  const designer = await visitLab();
  await designer.openFile(
    rulesFile("a.yaml", "extends: chuck-a-luck\nbets: { big: { pays: 5 to 4 }, small: { pays: 1 to 3 } }"),
  );
  await designer.openLink(await designer.share());
  expect([await designer.value("Big pays"), await designer.value("Small pays")]).toEqual(["1.25", "1/3"]);
});

test("a table is built from an empty one, which asks for a bet and shows no error", async () => {
  const designer = await designing("Empty table");
  await designer.see("No figures yet");
  expect(await designer.page.locator(".lab .fault, .to-fault").count()).toBe(0);
  await designer.press("Add a bet");
  await designer.see("New bet has no totals yet");
  expect(await designer.page.locator(".lab .fault, .to-fault").count()).toBe(0);
  await designer.choose("Wins on", "Any three alike");
  await designer.fill("New bet pays", "30");
  expect(await designer.edge("New bet")).toBe("House edge 13.89%");
  await designer.tab("Plan");
  await designer.see("$5 on New bet, from $100 to a goal of $200");
});

test("a duel is built from an empty one", async () => {
  const designer = await designing("Empty duel");
  await designer.see("This duel has no hands yet");
  await designer.press("Go to the field");
  await designer.page.keyboard.press("Enter");
  await designer.press("Three alike");
  await designer.row(/2\.78%/);
});

test("Big keeps its edge as cases, and Single its payouts after a step through every kind", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.unfold("Big");
  await designer.choose("Wins on", "Cases that pay differently");
  expect(await designer.edge("Big")).toBe("House edge 2.78%");
  await designer.unfold("Big");
  await designer.unfold("Single");
  const kinds = designer.page.getByRole("combobox", { name: "Wins on" });
  for (const index of [2, 3, 4, 5, 0, 1]) await kinds.selectOption({ index });
  expect(await designer.edge("Single")).toBe("House edge 4.63%");
  expect(await designer.value("Single pays, for three dice")).toBe("10");
});

test("every way that the tuner's message offers to write 5% gives 5%, and so does a bare 5", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.unfold("Any Triple");
  for (const text of ["5%", "0.05", "1/20", "5"]) {
    await designer.fill("Tune to an edge of", "five");
    await designer.see("Write it as 5%, 0.05 or 1/20.");
    await designer.fill("Tune to an edge of", text);
    await designer.see("For an edge of 5%, it pays");
    await designer.button("33.2 edge 5.00%").waitFor();
  }
});

test("a face's typed symbol is drawn in place of the picture for its name", async () => {
  const designer = await designing("Crown and Anchor");
  await designer.unfold("Faces");
  await designer.fill("Face 1, Symbol", "★");
  await designer.tab("Card");
  expect(await designer.page.locator(".card-faces svg").first().textContent()).toBe("★");
});
