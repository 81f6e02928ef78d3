import { expect, test } from "vitest";
import { app, PHONE, visit } from "../support/browser.js";
import { jsonLines, tridice } from "../support/command.js";
import { saveOf } from "../support/playing.js";
import {
  fixture,
  inTerminal,
  playRound,
  RELEASED_PROFILE,
  roundsIn,
  savedRows,
  seeInView,
  seeRound,
} from "../support/savedGames.js";

const DAMAGED = fixture("saves/v1-duel.jsonl").replace('"purse":110', '"purse":111');

function standingsRows({ page }) {
  return page
    .locator(".board li")
    .evaluateAll((items) =>
      items.map((item) => Array.from(item.children, (cell) => cell.textContent).join(" ")),
    );
}

/** A table at which one of two friends has won `stake` on Big. */
function tableWonBy(winner, other, stake) {
  return saveOf(
    "chuck-a-luck",
    { players: [winner, other], faces: "654" },
    `${winner} big ${stake}`,
    "throw",
  );
}

test("a save goes from the terminal to the browser in mid-turn, survives a reload, and goes back", async () => {
  const visitor = await visit();
  await visitor.importSave(fixture("saves/v1-duel-open-turn.jsonl"));
  await visitor.see("pair of 3s and a 4");
  await visitor.page.reload();
  await visitor.press("Keep");
  const { save } = inTerminal("resume", await visitor.exported(), "5\nkeep\n");
  const input = "\n\n10\nroll\n20\nkeep\n5\nkeep\n";
  const straight = jsonLines(tridice("play duel-reroll --seed 3 --json", { input }).stdout);
  expect(straight).toHaveLength(3);
  expect(roundsIn(save)).toEqual(straight);
});

test("an import brings its game up to date, and never takes a round away", async () => {
  const visitor = await visit();
  await visitor.start("chuck-a-luck", { seed: 2 });
  await playRound(visitor, 1);
  const [address, early] = [visitor.page.url(), await visitor.exported()];
  const watcher = await visitor.newTab();
  const later = inTerminal("resume", early, "small 5\nfield 5\n").save;
  for (const [save, outcome] of [
    [later, "has brought its game up to date"],
    [later, "was here already"],
    [early, "is an earlier copy"],
  ]) {
    await visitor.importSave(save);
    await visitor.see(outcome);
    await seeRound(visitor, 3);
    expect(visitor.page.url()).toBe(address);
  }
  await seeRound(watcher, 3);
  expect(await watcher.exported()).toBe(later);
  await watcher.page.close();

  await visitor.importSave(inTerminal("resume", early, "big 7\n").save);
  await visitor.see("both are kept");
  await visitor.open("#/games");
  await expect
    .poll(async () => (await savedRows(visitor)).join().match(/copy \d|\d rounds/g))
    .toEqual(["copy 2", "2 rounds", "copy 1", "3 rounds"]);
});

test("several files are imported at once, each dated by its import, and the bad ones say why", async () => {
  const visitor = await visit("", { locale: "en-US", timezoneId: "UTC" });
  const sound = fixture("saves/v1-chuck-a-luck.jsonl");
  await visitor.page.clock.setFixedTime("2040-01-01");
  await visitor.importSave(DAMAGED, sound, "a shopping list", "");
  await visitor.see(
    /game1.jsonl is not imported. Line 5: The purse is 111.*game3.jsonl is not imported.*not a Tridice save.*game4.jsonl.*empty.*game2.jsonl is imported/s,
  );
  await expect
    .poll(() => visitor.page.locator(".save").allInnerTexts())
    .toEqual([expect.stringContaining("Imported from game2.jsonl, Jan 1, 2040")]);
});

test("a table's save with a changed purse is refused in a whole sentence, and nothing is imported", async () => {
  const visitor = await visit();
  await visitor.importSave(tableWonBy("Ann", "Bob", 10).replace("[110,100]", "[910,100]"));
  await visitor.see(/game1.jsonl is not imported. Line \d: The purses are 910, 100 here/);
  await visitor.see("Nothing yet");
});

test("a notice stays in view on a scrolled page, and does not follow to another", async () => {
  const visitor = await visit("#/games", { local: RELEASED_PROFILE, ...PHONE });
  await visitor.page.locator(".save").last().scrollIntoViewIfNeeded();
  await visitor.importSave(DAMAGED);
  await seeInView(visitor, "Line 5: The purse is 111");
  expect(await visitor.page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await visitor.page.getByRole("link", { name: "Open" }).last().click();
  await visitor.ready();
  expect(await visitor.page.locator(".banner").count()).toBe(0);
});

test("a damaged game low in the list shows its name and the cause, and can be exported as it is", async () => {
  const local = { ...RELEASED_PROFILE, "tridice:game:1700000000000-a": DAMAGED, "tridice:game:1-b": "?" };
  const visitor = await visit("#/games", { local, ...PHONE });
  await expect
    .poll(async () => (await savedRows(visitor)).slice(4))
    .toEqual(["Duel | Damaged It cannot be opened", "A game | Damaged It cannot be opened"]);
  await visitor.page.getByRole("link", { name: "Open" }).nth(4).click();
  await seeInView(visitor, "Duel is damaged");
  await seeInView(visitor, "Line 5: The purse is 111");
  expect(await visitor.exported()).toBe(DAMAGED);
});

test("a save whose given dice have run out plays on with the browser's", async () => {
  const visitor = await visit();
  await visitor.importSave(saveOf("chuck-a-luck", { dice: "3 3 2" }, "big 5"));
  await playRound(visitor, 2);
  await visitor.see("given dice have run out");
});

test("a name that holds markup stays text in lists, titles and standings", async () => {
  const name = '<img src=x onerror="alert(1)"><b>';
  const visitor = await visit();
  await visitor.start("duel", { players: [name, "Bob"] });
  expect(await visitor.page.title()).toContain(name);
  for (const address of ["#/games", "#/", "#/standings"]) {
    await visitor.open(address);
    await visitor.page.locator("main:not(.screen)").getByText(name).first().waitFor();
    expect(await visitor.page.locator("main img").count()).toBe(0);
  }
});

test("standings add up a night's tables by name, and follow a table that is played in another tab", async () => {
  const visitor = await visit();
  const rows = () => standingsRows(visitor);
  await visitor.importSave(
    saveOf(
      "chuck-a-luck",
      { players: ["Ann", "Bob"], dice: "3 3 2 6 5 4" },
      "ann big 10; bob small 5",
      "throw",
    ),
    saveOf("sic-bo", { players: ["Cy", "Bob"], dice: "6 6 1" }, "cy big 20; bob big 2", "throw"),
    saveOf("chuck-a-luck", { dice: "1 2 3" }, "small 50"),
  );
  await visitor.see("game3.jsonl is imported");
  const table = await visitor.page
    .locator(".save", { hasText: "Ann" })
    .getByRole("link")
    .getAttribute("href");
  await visitor.go("Standings");
  await expect.poll(rows).toEqual(["1 Cy 1 round +$20", "2 Bob 2 rounds +$7", "3 Ann 1 round -$10"]);

  await playRound(await visitor.newTab(app.address + table), 2);
  await expect.poll(rows).toContain("3 Ann 2 rounds -$5");
  await visitor.press("2 of 3 games");
  await visitor.page.getByLabel("Sic bo").uncheck();
  await visitor.page.reload();
  await expect.poll(rows).toEqual(["1 Bob 1 round +$5", "2 Ann 2 rounds -$5"]);
});

test("50 people's standings fit a projector, with nothing to scroll", async () => {
  const visitor = await visit("", { viewport: { width: 1280, height: 720 } });
  const players = Array.from(
    { length: 50 },
    (_, at) => `Guest ${String.fromCharCode(65 + (at % 26), 97 + at / 26)}x`,
  );
  await visitor.importSave(saveOf("chuck-a-luck", { players }));
  await visitor.ready();
  await visitor.open("#/standings");
  await seeInView(visitor, players.at(-1));
  await seeInView(visitor, "Everyone is level");
  expect(await visitor.page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("a game that began long ago and is imported tonight counts, and is listed first", async () => {
  const visitor = await visit();
  await visitor.page.clock.setFixedTime("2040-01-01T20:00");
  await visitor.start("sic-bo", { players: ["Cy", "Di"] });
  await visitor.page.clock.setFixedTime("2040-01-01T21:00");
  await visitor.importSave(tableWonBy("Ann", "Bob", 10));
  await seeRound(visitor, 1);
  await visitor.open("#/games");
  await expect.poll(async () => (await savedRows(visitor))[0]).toContain("Ann and Bob");
  await visitor.go("Standings");
  await visitor.see("2 of 2 games");
  expect((await standingsRows(visitor))[0]).toBe("1 Ann 1 round +$10");
});

test("a table that is started after a box was ticked joins the standings", async () => {
  const visitor = await visit();
  await visitor.importSave(tableWonBy("Ann", "Bob", 10), tableWonBy("Cy", "Di", 20));
  await visitor.go("Standings");
  await visitor.press("2 of 2 games");
  await visitor.page.getByLabel("Cy and Di").uncheck();
  await visitor.page.goBack();
  await (await visitor.newTab(app.address)).start("sic-bo", { players: ["Ed", "Flo"] });
  await expect
    .poll(() =>
      visitor.page
        .locator(".board bdi")
        .allTextContents()
        .then((names) => names.sort()),
    )
    .toEqual(["Ann", "Bob", "Ed", "Flo"]);
});

test("of two copies of a table only one counts, the other tables still show, and either can be chosen", async () => {
  const visitor = await visit();
  const early = tableWonBy("Ann", "Bob", 10);
  await visitor.importSave(early);
  await visitor.tap("field");
  await visitor.importSave(
    inTerminal("resume", early, "bob small 7\nthrow\n").save,
    tableWonBy("Cy", "Di", 20),
  );
  await visitor.see("both are kept");
  await visitor.go("Standings");
  await visitor.see("only Chuck-a-luck: Ann and Bob (copy 2) counts");
  expect((await standingsRows(visitor)).slice(0, 3)).toEqual([
    "1 Cy 1 round +$20",
    "2 Ann 1 round +$10",
    "3 Bob 1 round +$7",
  ]);
  await visitor.press("2 of 3 games");
  await visitor.page.getByLabel(/copy 1.*Played/).check();
  expect(await visitor.page.getByLabel(/copy 2.*Imported from game1.jsonl/).isChecked()).toBe(false);
  await expect.poll(() => standingsRows(visitor)).toContain("3 Bob 0 rounds $0");
});

test("names that differ only in accents get a row each, and a notice", async () => {
  const visitor = await visit();
  await visitor.importSave(tableWonBy("Zoë", "Bob", 10), tableWonBy("Zoe", "Bob", 20));
  await visitor.go("Standings");
  await visitor.see(/look alike.*(Zoë.*Zoe|Zoe.*Zoë)/);
  expect(await standingsRows(visitor)).toHaveLength(3);
});

test.each([
  ["a phone", PHONE, 100],
  ["a phone with text at 200%", PHONE, 200],
  ["a projector", { viewport: { width: 1280, height: 720 } }, 100],
])("on %s, standings show two long names whole", async (_, screen, textSize) => {
  const visitor = await visit("", screen);
  await visitor.setTextSize(textSize);
  const players = ["Alexandria Montgomery Jr", "Alexandria Montgomery Sr", ..."ABCDEFGH"];
  await visitor.importSave(saveOf("chuck-a-luck", { players }));
  await visitor.ready();
  await visitor.open("#/standings");
  for (const name of players.slice(0, 2)) {
    const cutOff = await visitor.page
      .locator(".board bdi", { hasText: name })
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
    expect(cutOff[0]).toBe(0);
    // A letter's tail may reach a little below its line.
    expect(cutOff[1]).toBeLessThan(8);
  }
});
