// Each way that a design could be lost.
import { join } from "node:path";
import { expect, test } from "vitest";
import { app, isInView } from "../support/browser.js";
import { ROOT } from "../support/command.js";
import { designing, linkFixture, rulesFile, visitLab } from "../support/lab.js";

const TABLE_LINK = linkFixture("v1.txt");
const DUEL_LINK = linkFixture("v1-duel.txt");
const EARLIER_PROFILE = JSON.parse(linkFixture("v1-local-storage.json"));
const PHONE = { viewport: { width: 320, height: 568 } };

function fillStorage() {
  for (let [size, count] = [1 << 22, 0]; size >= 1; ) {
    try {
      localStorage.setItem(`filler${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

function makeRoom() {
  for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
}

/** Gives a visitor who has not yet been to the lab these items of local storage. */
async function withProfile(profile, then) {
  const designer = await visitLab();
  await designer.page.evaluate((items) => Object.assign(localStorage, items) && undefined, profile);
  if (then) await designer.page.evaluate(then);
  await designer.page.reload();
  return designer;
}

function storedLinks({ page }) {
  return page.evaluate(() => ["tridice:lab", "tridice:lab-replaced"].map((key) => localStorage.getItem(key)));
}

test("links, built-in games and files each open as a new design, and mine stays", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.fill("Field pays", "99");
  await designer.openLink(TABLE_LINK);
  await designer.openLink(DUEL_LINK);
  await designer.startFrom("Chuck-a-luck");
  await designer.openFile(join(ROOT, "examples/school-fair.yaml"));
  await designer.openFile(rulesFile("other.yaml", "name: Other\nextends: sic-bo\n"));
  await designer.page.reload();
  expect(await designer.titles()).toEqual([
    "Other",
    "School fair",
    "Chuck-a-luck (2)",
    "Club duel",
    "Fête",
    "Chuck-a-luck",
  ]);
  await designer.open("Chuck-a-luck");
  expect(await designer.value("Field pays")).toBe("99");
});

test("a link makes one design through reload, Back and a second visit, and never undoes its edits", async () => {
  const designer = await visitLab();
  await designer.openLink(TABLE_LINK);
  await designer.page.reload();
  await designer.page.goBack();
  await designer.openLink(TABLE_LINK);
  expect(await designer.titles()).toEqual(["Fête"]);
  await designer.open("Fête");
  await designer.fill("Name", "Mine");
  await designer.openLink(TABLE_LINK);
  expect(await designer.titles()).toEqual(["Fête", "Mine"]);
});

test("an older tab follows the design, and neither looking nor editing there undoes it", async () => {
  const older = await designing("Chuck-a-luck");
  const newer = await older.anotherTab();
  await newer.fill("Field pays", "7");
  await expect.poll(() => older.value("Field pays")).toBe("7");
  await older.tab("Card");
  await older.fill("Big pays", "3");
  await newer.page.reload();
  expect([await newer.value("Field pays"), await newer.value("Big pays")]).toEqual(["7", "3"]);
  expect(await newer.titles()).toHaveLength(1);
});

test("two tabs keep their own designs through a reload", async () => {
  const first = await designing("Sic bo");
  const second = await first.anotherTab();
  await second.startFrom("Duel");
  await first.tab("House");
  await Promise.all([first.page.reload(), second.page.reload()]);
  await first.see("what the house gains");
  expect([await first.text("h1"), await second.text("h1")]).toEqual(["Sic bo", "Duel"]);
});

test("a tab that slept through a change keeps both versions", async () => {
  const sleep = () => {
    for (const name of ["storage", "focus"])
      addEventListener(name, (event) => event.stopImmediatePropagation());
  };
  const asleep = await designing("Chuck-a-luck", { before: sleep });
  const awake = await asleep.anotherTab();
  await awake.fill("Field pays", "7");
  await expect
    .poll(() => asleep.page.evaluate(() => JSON.stringify(localStorage)))
    .toBe(await awake.page.evaluate(() => JSON.stringify(localStorage)));
  await asleep.fill("Big pays", "3");
  await asleep.page.reload();
  expect(await asleep.value("Big pays")).toBe("3");
  await asleep.open("Chuck-a-luck (other tab)");
  expect(await asleep.value("Field pays")).toBe("7");
});

test.each([
  ["Any Triple pays", "", "Any Triple pays: Fill this in."],
  ["Currency", "guineas", "Currency is a symbol of up to 4 characters"],
])("with %s at fault, figures are held back and later edits are kept", async (label, text, fault) => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Card");
  await designer.unfold("Money");
  await designer.fill(label, text);
  await designer.fill("Field pays", "2");
  await designer.page.reload();
  await designer.see("The figures are held back");
  expect(await designer.text(".held-back")).toContain(fault);
  expect([await designer.value(label), await designer.value("Field pays")]).toEqual([text, "2"]);
  expect(await designer.text(".design")).not.toMatch(/\d%/);
  expect(await designer.button("Print the card").count()).toBe(0);
  for (const name of ["Play", "Share", "Download"])
    expect(await designer.button(name).isDisabled()).toBe(true);
  await designer.press("Go to the field");
  expect(await designer.field(label).evaluate((field) => field === document.activeElement)).toBe(true);
});

test("each design keeps its own plan and night", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.tab("Plan");
  await designer.fill("Goal", "175");
  await designer.tab("House");
  await designer.fill("Guests", "13");
  await designer.choose("The bets", "I know the bets");
  await designer.choose("Bet 1", "Field");
  await designer.page.reload();
  expect(await designer.text(".wagers option:checked")).toBe("Field");
  await designer.startFrom("Sic bo");
  await designer.tab("House");
  expect(await designer.value("Guests")).toBe("8");
  await designer.open("Chuck-a-luck");
  await designer.tab("House");
  await designer.choose("The bets", "Guests bet at random");
  expect(await designer.value("Guests")).toBe("13");
  await designer.tab("Plan");
  expect(await designer.value("Goal")).toBe("175");
});

test("a design is renamed, copied, and deleted with undo, even after a reload", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.fill("Field pays", "7");
  await designer.toList();
  await designer.press("Rename: Chuck-a-luck");
  await designer.fill("Name", "Fair");
  await designer.press("Done");
  await designer.button("Copy: Fair").dblclick();
  await designer.button("Delete: Fair").dblclick();
  await designer.press("Undo: Fair");
  expect(await designer.titles()).toEqual(["Fair (2)", "Fair"]);
  await designer.press("Delete: Fair");
  await designer.page.reload();
  expect(await designer.titles()).toEqual(["Fair (2)"]);
  await designer.page.getByText("Deleted designs (1)").click();
  await designer.press("Restore: Fair");
  await designer.open("Fair");
  expect(await designer.value("Field pays")).toBe("7");
});

test("a tab is told when its design is deleted in another", async () => {
  const designer = await designing("Duel");
  const other = await designer.anotherTab();
  await other.toList();
  await other.press("Delete: Duel");
  await designer.see("This design has been deleted.");
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.press("Delete for good: Duel");
  await designer.see("no design at that address");
  expect(await designer.page.evaluate(() => localStorage.length)).toBe(0);
});

test("when storage is full a warning stays in view, leaving is questioned, and making room saves", async () => {
  const designer = await designing("Sic bo", PHONE);
  await designer.page.evaluate(fillStorage);
  await designer.fill("Total 17 pays", "51.2500 to 1.0000");
  await designer.see("storage is full");
  expect(await isInView(designer.page.locator(".unsaved"))).toBe(true);

  const asked = designer.page.waitForEvent("dialog");
  await designer.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await designer.page.evaluate(makeRoom);
  await designer.press("Try again");
  await designer.page.reload();
  expect(await designer.value("Total 17 pays")).toBe("51.2500 to 1.0000");
});

test("with storage blocked the lab works, and says that nothing is saved", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const designer = await designing("Chuck-a-luck", { before: block });
  await designer.fill("Any Triple pays", "33");
  await designer.row(/Any Triple 33 to 1 .* 5\.56%/);
  await designer.see("storage is blocked");
  await designer.toList();
  expect(await designer.text(".design-row")).toContain("Not saved");
});

test("both links found in local storage become designs, once, with their plans", async () => {
  const designer = await withProfile(EARLIER_PROFILE);
  expect((await designer.titles()).toSorted()).toEqual(["Chuck-a-luck", "Club duel"]);
  expect(await storedLinks(designer)).toEqual([null, null]);
  await designer.page.reload();
  expect(await designer.titles()).toHaveLength(2);

  await designer.open("Chuck-a-luck");
  expect(await designer.value("Field pays")).toBe("1.25");
  await designer.row(/Any Triple 33 to 1 was 30 to 1/);
  await designer.tab("Plan");
  await designer.see("$5 on Single 3 and $2 on Field, from $100 to a goal of $175");
  await designer.open("Club duel");
  expect([await designer.value("Tries a turn"), await designer.value("Computer's purse")]).toEqual([
    "3",
    "300",
  ]);
  await designer.tab("Plan");
  // There, one purse in the plan stood for both.
  await designer.see("a stake of $7, from $50 to a goal of $100");
});

test("stored links stay where they are until there is room to move them", async () => {
  const designer = await withProfile(EARLIER_PROFILE, fillStorage);
  await designer.see("storage is full");
  expect(await designer.titles()).toHaveLength(2);
  expect(await storedLinks(designer)).toEqual(Object.values(EARLIER_PROFILE));
  await designer.page.evaluate(makeRoom);
  await designer.page.reload();
  expect(await designer.titles()).toHaveLength(2);
  expect(await storedLinks(designer)).toEqual([null, null]);
});

test("what cannot be read is reported and left alone", async () => {
  const profile = { "tridice:lab": "1.cut", "tridice:design:later": "99.e30.0" };
  const designer = await withProfile(profile);
  await designer.see("It is left as it was");
  expect(await designer.button("Download its data").count()).toBe(2);
  await designer.startFrom("Duel");
  expect(await designer.page.evaluate(() => ({ ...localStorage }))).toMatchObject(profile);
});

test("stored designs of the first format open, a half-typed one too", async () => {
  const designer = await withProfile(JSON.parse(linkFixture("v1-designs.json")));
  await designer.open("Harbour");
  await designer.row(/Single 1, 2 or 4 to 1 was 1, 2 or 3 to 1/);
  await designer.open("Half done");
  await designer.see("Tries a turn: Fill this in.");
  await designer.fill("Tries a turn", "3");
  await designer.see("exactly 6775/13824");
});

test("a stored design of the first format gets suggestions that follow its purse", async () => {
  const designer = await withProfile(JSON.parse(linkFixture("v1-designs.json")));
  await designer.open("Harbour");
  await designer.unfold("Money");
  await designer.fill("Starting purse", "500");
  await designer.tab("Plan");
  await designer.see("from £500 to a goal of £1,000");
});

test("a stored design of the second format opens with its weights and its plan", async () => {
  const designer = await withProfile(JSON.parse(linkFixture("v2-designs.json")));
  await designer.open("Heavy six");
  await designer.tab("Plan");
  await designer.row(/Reaches the goal 92\.71%/);
});

test("a released link with a night opens on the same figures", async () => {
  const designer = await visitLab(linkFixture("v1-night.txt"));
  await expect.poll(designer.tiles).toEqual(["$590", "$49.11", "32.82%"]);
  await designer.tab("Plan");
  await designer.see("Village hall: $5 on Big, from $50 to a goal of $200, for at most 40 rounds");
});

test("the release's links open whole", async () => {
  const designer = await visitLab(TABLE_LINK);
  await designer.see("1/18");
  await designer.tab("Plan");
  await designer.see("Fête: £5 on Big, from £100 to a goal of £200");
  expect(await designer.page.getByRole("checkbox", { name: "Paroli" }).isChecked()).toBe(true);
  await designer.openLink(DUEL_LINK);
  await designer.see("Club duel: a stake of $7, from $50 to a goal of $100");
});

test("a link carries the rules, the plan and the night, and can be pasted where it cannot be followed", async () => {
  const sender = await designing("Chuck-a-luck");
  await sender.fill("Any Triple pays", "33");
  await sender.tab("House");
  await sender.fill("Guests", "13");
  await sender.tab("Plan");
  await sender.press("Add a spot");
  await sender.choose("Bet 2", "Field");
  await sender.fill("Stake 2", "2,50");
  await sender.press("Share");
  await sender.see("works only on this computer");
  await sender.download("Download the file", rulesFile("sent.yaml", ""));
  await sender.press("Close");
  const link = (await sender.share()).replace(/.{70}/g, "$& ");

  const receiver = await visitLab();
  await receiver.fill(/Paste a link/, `Try <http://127.0.0.1:4560/${link}>.`);
  await receiver.press("Open it");
  await receiver.see("$5 on Single 1 and $2.50 on Field");
  expect(await receiver.value("Any Triple pays")).toBe("33");
  await receiver.tab("House");
  expect(await receiver.value("Guests")).toBe("13");
});

test.each([
  ["a link cut short", (designer) => designer.openLink(TABLE_LINK.slice(0, -40)), "it is damaged"],
  [
    "a changed link",
    (designer) => designer.openLink(TABLE_LINK.replace(/(?<=.{60})./, "!")),
    "it is damaged",
  ],
  ["a newer link", (designer) => designer.openLink(TABLE_LINK.replace("/1.", "/2.")), "a newer Tridice"],
  [
    "another browser's address",
    (designer) => designer.openLink("#/lab/design/abc/odds"),
    "no design at that",
  ],
  [
    "a bad file",
    (designer) => designer.openFile(rulesFile("bad.yaml", "kind: table\nprse: 5\n")),
    /bad\.yaml:2:1: .*Did you mean "purse"/,
  ],
])("the refusal of %s is in view, and goes once a game is chosen", async (_, attempt, cause) => {
  const designer = await visitLab("#/lab", PHONE);
  await designer.page.getByLabel(/Paste a link/).scrollIntoViewIfNeeded();
  await attempt(designer);
  expect(await designer.text(".not-opened")).toMatch(cause);
  expect(await isInView(designer.page.locator(".not-opened"))).toBe(true);
  await designer.page.locator(".starters").getByText("Sic bo").click();
  await expect
    .poll(() => designer.page.evaluate(() => document.activeElement.outerHTML))
    .toMatch(/^<h1.*Sic bo/);
  expect(await designer.page.locator(".not-opened").count()).toBe(0);
  expect(designer.page.url()).toMatch(`${app.address}#/lab/design/`);
});

test("a link opens as a copy that says so, under a title that mine does not have", async () => {
  const designer = await designing("Chuck-a-luck");
  const link = await designer.share();
  await designer.fill("Field pays", "7");
  await designer.openLink(link);
  await designer.see("This is your own copy");
  expect(await designer.text("h1")).toBe("Chuck-a-luck (from a link)");
  await designer.openLink(link);
  expect(await designer.titles()).toEqual(["Chuck-a-luck (from a link)", "Chuck-a-luck"]);
});

test("a link opens whatever punctuation a message put after it", async () => {
  const designer = await visitLab();
  for (const ending of [")", ",", ".", ").", "%22", "/"]) {
    await designer.toList();
    await designer.openLink(TABLE_LINK + ending);
    expect(await designer.text("h1"), ending).toBe("Fête");
  }
});

test("the link is copied where there is no navigator.clipboard, as on plain HTTP", async () => {
  const designer = await designing("Duel", { before: () => delete Navigator.prototype.clipboard });
  await designer.press("Share");
  await designer.press("Copy the link");
  await designer.see("The link is copied.");
  await designer.page.getByLabel(/Paste a link/).press("Control+v");
  expect(await designer.page.getByLabel(/Paste a link/).inputValue()).toBe(
    await designer.page.getByLabel("A link to these rules").inputValue(),
  );
});
