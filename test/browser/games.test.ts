import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { app, visit, visitorOn } from "../support/browser.js";
import { jsonLines, newFolder, ROOT, tridice } from "../support/command.js";

async function throwOn(visitor, ...spots) {
  for (const spot of spots) await visitor.tap(spot);
  await visitor.press(/^Throw/);
}

/** Exports the latest game, and gives its rounds as the terminal reads them. */
async function exported(visitor, folder = newFolder()) {
  await visitor.go("Saved");
  await visitor.download("Export", join(folder, "game.jsonl"));
  return tridice("history game.jsonl --json", { folder }).stdout;
}

async function importSave(visitor, path) {
  await visitor.go("Saved");
  await visitor.page.getByLabel("Import a save").setInputFiles(path);
}

test("Chuck-a-luck is played to its end, as the same game that the terminal plays", async () => {
  const expected = tridice("play chuck-a-luck --seed 11 --json", { input: "field all\n".repeat(30) }).stdout;
  const visitor = await visit();
  await visitor.newGame({ Seed: "11" });
  await visitor.page.getByRole("radio", { name: "Max" }).check();
  for (const { purse } of jsonLines(expected)) {
    await throwOn(visitor, "field");
    await expect.poll(() => visitor.text("#purse")).toBe(`$${purse.toLocaleString("en")}`);
  }
  await visitor.see("The purse cannot cover another bet");
  expect(await exported(visitor)).toBe(expected);
  await visitor.go("Table");
  await visitor.press("Play again");
  await expect.poll(() => visitor.text("#purse")).toBe("$100");
});

test("a duel with rerolls is played to its end, as the same game that the terminal plays", async () => {
  const visitor = await visit("#/duel");
  await visitor.newGame({ "Your name": "Ann", Seed: "3" }, "Duel with rerolls");
  let answers = "Ann\n\n";
  await visitor.fill(/^Stake,/, "101");
  await visitor.press("Throw");
  await visitor.see("has only $100");
  await visitor.fill(/^Stake,/, "50");
  while (!(await visitor.button("Play again").count())) {
    if (await visitor.button("Hint").count()) {
      await visitor.press("Hint");
      const keep = (await visitor.text(".choice p")).startsWith("Keep");
      answers += keep ? "keep\n" : "roll\n";
      await visitor.press(keep ? "Keep" : "Roll again");
    } else {
      answers += "50\n";
      await visitor.press("Throw");
    }
  }
  await expect.poll(() => visitor.text("#announcer")).toContain("wins the game");
  await visitor.press("Play again");
  expect(await visitor.page.getByLabel("Your name").inputValue()).toBe("Ann");
  expect(answers).toContain("roll");
  expect(await exported(visitor)).toBe(
    tridice("play duel-reroll --seed 3 --json", { input: answers }).stdout,
  );
});

test("Sic bo has fifty spots, and a throw lights the winners and spells out each bet", async () => {
  const folder = newFolder();
  tridice("play sic-bo --dice 225 --save game.jsonl", { folder });
  const visitor = await visit();
  await importSave(visitor, join(folder, "game.jsonl"));
  await throwOn(visitor, "double:2", "big");
  await visitor.see("$5 on Double 2 wins 8 to 1 with two 2s: +$40");
  const lit = await visitor.page
    .locator(".spot.lit")
    .evaluateAll((spots) => spots.map((spot) => spot.dataset.spot));
  expect(lit).toEqual(["small", "single:2", "single:5", "double:2", "combo:2-5", "total-9"]);
  expect(await visitor.page.locator(".spot").count()).toBe(50);
  await visitor.page.getByLabel("Odds").check();
  await expect.poll(() => visitor.text('[data-spot="total-4"] .spot-odds')).toContain("edge 29.17%");
});

test("the table is played by keyboard alone, with undo, clear and repeat", async () => {
  const { page, text } = await visit();
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await page.locator(".spot").first().waitFor();
  await keys(...Array(7).fill("Tab"), "Enter", "ArrowRight", "Space", "Space", "u");
  await expect.poll(() => text("#announcer")).toBe("$5 on Single 1, $5 on Single 2");
  await keys("c");
  await expect.poll(() => text("#announcer")).toBe("No bets.");
  await keys("u", "t");
  await expect
    .poll(() => text("#announcer"))
    .toMatch(/total \d+\. \$5 on Single 1 .*\$5 on Single 2 .*Purse \$\d+/);
  await keys("r");
  await expect.poll(() => text(".dock .primary")).toMatch(/Throw\s+\$10/);
});

test("a double tap on Skip stakes nothing, and a stake typed meanwhile stays", async () => {
  const visitor = await visit("#/duel", { reducedMotion: "no-preference" });
  const { page } = visitor;
  await visitor.newGame({ Seed: "8" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await visitor.press("Throw");
  await page.clock.runFor(500);
  await visitor.fill(/^Stake,/, "37");
  await visitor.button("Skip").dblclick();
  await page.keyboard.press("Enter");
  await page.clock.resume();
  expect(await page.getByLabel(/^Stake,/).inputValue()).toBe("37");
  expect(jsonLines(await exported(visitor))).toHaveLength(1);
});

test("on a phone, a game starts at its top, keeps its bets, and ends in view", async () => {
  const visitor = await visit("", { viewport: { width: 360, height: 500 } });
  const { page } = visitor;
  await visitor.newGame({ Seed: "8", "Starting purse": "50000000" }, "Sic bo");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "H1"]);
  await page.getByRole("radio", { name: "Max" }).check();
  await visitor.tap("total-17");
  await visitor.go("Saved");
  await visitor.go("Table");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await visitor.press(/^Throw/);
  const { y, height } = await visitor.button("Play again").boundingBox();
  expect([y > 0, y + height < 500]).toEqual([true, true]);
});

test("a reload in mid-animation keeps the round that was being shown", async () => {
  const [{ purse }] = jsonLines(tridice("play chuck-a-luck --seed 5 --json", { input: "big 5\n" }).stdout);
  const visitor = await visit("", { reducedMotion: "no-preference" });
  await visitor.newGame({ Seed: "5" });
  await visitor.page.clock.install();
  await visitor.page.clock.pauseAt(Date.now() + 60_000);
  await throwOn(visitor, "big");
  await visitor.page.locator(".tumbling").waitFor();
  expect(await visitor.text("#purse")).toBe("$100");
  await visitor.page.reload();
  await expect.poll(() => visitor.text("#purse")).toBe(`$${purse}`);
});

test("a save goes from the terminal to the browser in mid-turn, survives a reload, and goes back", async () => {
  const folder = newFolder();
  const visitor = await visit();
  await importSave(visitor, join(ROOT, "test/fixtures/saves/v1-duel-open-turn.jsonl"));
  await visitor.see("You have 4 points and 4 throws left");
  await visitor.page.reload();
  await visitor.see("pair of 3s and a 4");
  await visitor.press("Keep");
  await exported(visitor, folder);
  tridice("resume game.jsonl", { folder, input: "5\nkeep\n" });
  const straight = tridice("play duel-reroll --seed 3 --json", {
    input: "\n\n10\nroll\n20\nkeep\n5\nkeep\n",
  }).stdout;
  expect(jsonLines(straight)).toHaveLength(3);
  expect(tridice("history game.jsonl --json", { folder }).stdout).toBe(straight);
});

test("a damaged save is refused with its line", async () => {
  const path = join(newFolder(), "bad.jsonl");
  writeFileSync(
    path,
    readFileSync(join(ROOT, "test/fixtures/saves/v1-duel.jsonl"), "utf8").replace(
      '"purse":110',
      '"purse":111',
    ),
  );
  const visitor = await visit();
  await importSave(visitor, path);
  await expect.poll(() => visitor.text(".fault")).toContain("bad.jsonl:5: The purse is 111");
});

test("a name that holds markup stays text", async () => {
  const name = '<img src=x onerror="alert(1)"><b>';
  const visitor = await visit("#/duel");
  await visitor.newGame({ "Your name": name, "The computer's name": name });
  await visitor.press("Throw");
  expect(await visitor.page.locator(".seat h2").allInnerTexts()).toEqual([name, `${name} (computer)`]);
  await visitor.go("Saved");
  await visitor.see(name);
  expect(await visitor.page.locator("img").count()).toBe(0);
});

test("two tabs play one game between them", async () => {
  const first = await visit();
  await first.newGame({ Seed: "2" });
  const second = visitorOn(await first.page.context().newPage());
  await second.page.goto(app.address);
  for (const [round, [mover, watcher]] of [
    [first, second],
    [second, first],
    [first, second],
  ].entries()) {
    await throwOn(mover, "big");
    await watcher.see(`Round ${round + 1}:`);
  }
  expect(await exported(second)).toBe(
    tridice("play chuck-a-luck --seed 2 --json", { input: "big 5\n".repeat(3) }).stdout,
  );
});

test("a tab that has missed the other's move catches up instead of writing over it", async () => {
  const first = await visit("", {
    before: () => addEventListener("storage", (event) => event.stopImmediatePropagation()),
  });
  await first.newGame({ Seed: "2" });
  const second = visitorOn(await first.page.context().newPage());
  await second.page.goto(app.address);
  await throwOn(first, "big");
  await second.page.waitForFunction(() =>
    Object.values(localStorage).some((value) => value.includes('"round":1')),
  );
  await throwOn(second, "small");
  await second.see("moved on in another tab");
  expect(await exported(second)).toBe(
    tridice("play chuck-a-luck --seed 2 --json", { input: "big 5\n" }).stdout,
  );
});

test.each([
  [
    "full",
    () => {
      for (let size = 1 << 22, key = 0; size > 0; key++) {
        try {
          localStorage.setItem(`filler${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
  ],
])("storage that is %s is reported, and the game can still be exported", async (cause, before) => {
  const folder = newFolder();
  const visitor = await visit("", { before });
  await throwOn(visitor, "big");
  await visitor.see(`not being saved, because this browser's storage is ${cause}`);
  await visitor.download("Export", join(folder, "game.jsonl"));
  expect(jsonLines(tridice("history game.jsonl --json", { folder }).stdout)).toHaveLength(1);
});
