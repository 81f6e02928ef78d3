import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { app, visit } from "../support/browser.js";
import { newFolder, ROOT, tridice } from "../support/command.js";

const VERSION_1_LINK = readFileSync(join(ROOT, "test/fixtures/links/v1.txt"), "utf8").trim();

test("an edited payout reaches the odds, the download and play", async () => {
  const folder = newFolder();
  const visitor = await visit("#/lab");
  await visitor.fill("Big pays", "-3");
  await visitor.see("are negative");
  expect(await visitor.button("Play these rules").isDisabled()).toBe(true);
  await visitor.fill("Big pays", "3/2");
  await visitor.see("Big favours the player");
  await visitor.download("Download", join(folder, "mine.yaml"));
  // 105 winning rolls at 3/2 against 111 losing ones.
  expect(tridice("odds mine.yaml --json", { folder }).stdout).toContain(
    '"bet":"big","winChance":"35/72","houseEdge":"-31/144"',
  );

  await visitor.press("Play these rules");
  await visitor.page.locator(".felt").waitFor();
  while (!(await visitor.text(".results")).includes("wins")) {
    await visitor.tap("big");
    await visitor.press(/^Throw/);
  }
  expect(await visitor.text(".results")).toContain("$5 on Big wins 3 to 2: +$7.50");
});

test("edited duel rules reach the odds and play", async () => {
  const visitor = await visit("#/lab");
  await visitor.page.getByLabel("Start from").selectOption("duel");
  await visitor.fill("Tries a turn", "3");
  await visitor.see("108899/248832");
  await visitor.fill("Maximum bet", "20");
  await visitor.press("Play these rules");
  await visitor.press("Start");
  await visitor.see("Stake, $1 to $20");
  expect(await visitor.text(".side")).toContain("3 throws at most");
});

test("a rules file is opened, and a faulty one is refused with its line", async () => {
  const path = join(newFolder(), "bad.yaml");
  writeFileSync(path, "kind: table\nprse: 5\n");
  const visitor = await visit("#/lab");
  await visitor.page.getByLabel("Open a file").setInputFiles(path);
  await visitor.see(/bad\.yaml:2:1: .*Did you mean "purse"/);
  await visitor.page.getByLabel("Open a file").setInputFiles(join(ROOT, "examples/school-fair.yaml"));
  await expect.poll(() => visitor.text(".rules-panel h2")).toBe("School fair");
});

test("a plan, the float and the throws give the known figures", async () => {
  const visitor = await visit("#/lab");
  await visitor.press("Plan");
  await visitor.fill("Base bets", "big 5");
  await visitor.page.getByLabel("Optimal").check();
  await visitor.page.getByRole("row", { name: "Reaches the goal 24.76% 44.49% 48.61%" }).waitFor();
  expect(
    await visitor.page.getByRole("img", { name: /The purse over the rounds\. After round/ }).count(),
  ).toBe(1);
  await visitor.press("House");
  await expect
    .poll(() => visitor.page.locator(".figures b").allInnerTexts())
    .toEqual(["$900", "$95.56", "29.55%"]);
  await visitor.press("Throws");
  await visitor.fill("Throws", "200,000");
  await visitor.press("Throw the dice");
  await visitor.see(/After 200,000 throws: 4[12]\.\d\d%, against an exact 42\.13%/);
});

test("heavy work can be cancelled", async () => {
  const visitor = await visit("#/lab");
  await visitor.press("Throws");
  await visitor.fill("Throws", "10,000,000");
  await visitor.press("Throw the dice");
  await visitor.see(/After \d+ throw/);
  await visitor.press("Cancel");
  await visitor.see("Cancelled.");
  await expect.poll(() => visitor.page.workers().length).toBe(0);
});

test("a shared link carries the rules and the plan to another browser", async () => {
  const sender = await visit("#/lab");
  await sender.fill("Any Triple pays", "33");
  await sender.press("Plan");
  await sender.fill("Goal", "175");
  await sender.press("Share");
  const link = await sender.page.getByLabel("A link to these rules").inputValue();

  const receiver = await visit(link.slice(app.address.length));
  await receiver.see("edge 5.56%");
  await receiver.page.reload();
  expect(await receiver.page.getByLabel("Goal").inputValue()).toBe("175");
});

test("a link does not destroy the visitor's own rules", async () => {
  const visitor = await visit("#/lab");
  await visitor.fill("Field pays", "99");
  await visitor.page.goto(app.address + VERSION_1_LINK);
  await visitor.see("Fête");
  await visitor.page.reload();
  await visitor.press("Bring mine back");
  expect(await visitor.page.getByLabel("Field pays").inputValue()).toBe("99");
});

test("a version 1 link opens whole", async () => {
  const visitor = await visit(VERSION_1_LINK);
  await visitor.see("1/18");
  await visitor.press("Plan");
  await visitor.see("Fête: £5 on Big, from £100 to a goal of £200");
  expect(await visitor.page.getByRole("checkbox", { name: "Paroli" }).isChecked()).toBe(true);
});

test.each([
  ["cut short", VERSION_1_LINK.slice(0, -40), "it is damaged"],
  ["changed", VERSION_1_LINK.replace(/(?<=.{60})./, "!"), "it is damaged"],
  ["from a newer version", VERSION_1_LINK.replace("/1.", "/2."), "a newer Tridice"],
])("a link that is %s is refused, and the lab still works", async (_, link, cause) => {
  const visitor = await visit(link);
  await expect.poll(() => visitor.text(".banner")).toContain(cause);
  await visitor.see("5/36");
});

test("the card for Sic bo prints on one page", async () => {
  const visitor = await visit("#/lab");
  await visitor.page.getByLabel("Start from").selectOption("sic-bo");
  await visitor.press("Card");
  await visitor.see("$15,000");
  for (const format of ["A4", "Letter"]) {
    const pdf = await visitor.page.pdf({
      format,
      margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
    });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
