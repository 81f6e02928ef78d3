import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/builtIn.js";
import { Session } from "../../src/session/Session.js";
import { app, PHONE, visit } from "../support/browser.js";
import {
  fixture,
  playRound,
  RELEASED_PROFILE,
  roundsIn,
  savedRows,
  seeInView,
  seeRound,
  terminalRounds,
} from "../support/savedGames.js";

/** Chromium's "Don't allow sites to save data on your device". */
const NO_SITE_DATA = { profile: { default_content_setting_values: { cookies: 2 } } };

const RELEASED_ROWS = [
  "Chuck-a-luck | 3 rounds, purse $95",
  "Duel with rerolls: Ann against Hal | A turn is open 0 turns, purse $100",
  "Duel: Zoë against Computer | Computer won 1 turn, purse $0",
  "Sic bo | 2 rounds, purse $230",
];

/** Sets the room that the browser gives the app, or with no size gives back the usual room. */
async function setQuota({ page }, quotaSize) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(app.address).origin, quotaSize });
  return () => browser.detach();
}

/** Fills a database of its own with random bytes, until the browser has no room for a single one. */
function fillStorage({ page }) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("bytes", { autoIncrement: true });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    for (let size = 32_768; size >= 1; ) {
      const transaction = opening.result.transaction("bytes", "readwrite");
      transaction.objectStore("bytes").add(crypto.getRandomValues(new Uint8Array(size)));
      const fitted = await new Promise((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
      if (!fitted) size /= 8;
    }
    opening.result.close();
  });
}

/** A seeded game with one round stored and a second that storage had no room for. */
async function gameThatOverflows() {
  const visitor = await visit("icon.svg", PHONE);
  const makeRoom = await setQuota(visitor, 300_000);
  await visitor.page.goto(app.address);
  await visitor.start("chuck-a-luck", { seed: 2 });
  await playRound(visitor, 1);
  await fillStorage(visitor);
  await visitor.tap("big");
  await seeInView(visitor, "Not saved: this browser's storage is full");
  await visitor.press(/^Throw/);
  await seeRound(visitor, 2);
  return { visitor, makeRoom };
}

test("a move is not shown until it is stored, and moves made meanwhile wait their turn", async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.start("chuck-a-luck", { seed: 2 });
  const before = await visitor.text(".screen");
  // A transaction that keeps itself alive holds up all others.
  await page.evaluate(async () => {
    const opening = indexedDB.open("tridice");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const keepAlive = () => window.isReleased || games.count().addEventListener("success", keepAlive);
    keepAlive();
  });
  for (const spot of ["big", "small", "field"]) {
    await visitor.tap(spot);
    await page.keyboard.press("t");
  }
  expect(await visitor.text(".screen")).toBe(before);
  await page.evaluate(() => Object.assign(window, { isReleased: true }) && 0);
  await seeRound(visitor, 3);
  await page.reload();
  await visitor.ready();
  expect(roundsIn(await visitor.exported())).toEqual(terminalRounds(2, "big", "small", "field"));
});

test("round 10,000 reads and writes no more than round 10, but for its longer numbers", async () => {
  const visitor = await visit("", {
    before: () => {
      window.traffic = [];
      for (const method of ["put", "get", "getAll"]) {
        const original = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (...given) {
          window.traffic.push([method, method === "put" ? JSON.stringify(given[0]).length : 0]);
          return original.apply(this, given);
        };
      }
    },
  });
  const trafficOf = async (round) => {
    const session = Session.start({ rules: builtInRules("chuck-a-luck"), seed: 1, purse: 100_000 });
    for (let played = 1; played < round; played++)
      session.play({ type: "bets", bets: [{ spot: "big", stake: 1 }] });
    await visitor.importSave(session.save());
    await visitor.ready();
    await visitor.page.evaluate(() => window.traffic.splice(0));
    await playRound(visitor, round);
    return visitor.page.evaluate(() => window.traffic);
  };
  const [early, late] = [await trafficOf(10), await trafficOf(10_000)];
  const [methods, bytes] = [
    (calls) => calls.map(([method]) => method),
    (calls) => calls.reduce((sum, [, size]) => sum + size, 0),
  ];
  expect(methods(late)).toEqual(methods(early));
  expect(bytes(early)).toBeGreaterThan(100);
  expect(bytes(late) - bytes(early)).toBeLessThan(40);
});

test("persistent storage is asked for, once, when there is a game to keep", async () => {
  const visitor = await visit("#/play/chuck-a-luck", {
    before: () => {
      window.asked = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
    },
  });
  await visitor.ready();
  expect(await visitor.page.evaluate(() => window.asked)).toBe(0);
  await playRound(visitor, 1);
  expect(await visitor.page.evaluate(() => window.asked)).toBe(1);
});

test("with storage full, rounds are marked and asked about, and making room saves them", async () => {
  const { visitor, makeRoom } = await gameThatOverflows();
  const { page } = visitor;
  const expected = terminalRounds(2, "big", "big");
  expect(roundsIn(await visitor.exported())).toEqual(expected);

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();

  await visitor.open("#/games");
  await expect
    .poll(() => savedRows(visitor))
    .toEqual([`Chuck-a-luck | Not saved 2 rounds, purse $${expected[1].purse}`]);
  await visitor.open("#/play/sic-bo");
  await visitor.see("Your other game is not saved");
  expect(await visitor.axeFaults()).toEqual([]);
  await visitor.press("Go back to it");
  await seeRound(visitor, 2);

  await makeRoom();
  await page.getByText("Not saved").waitFor({ state: "detached" });
  await page.reload();
  await visitor.ready();
  expect(roundsIn(await visitor.exported())).toEqual(expected);
});

test("unsaved rounds of a game that another tab has played on become a game of their own", async () => {
  const { visitor, makeRoom } = await gameThatOverflows();
  // The first tab does not get to try again before the second has played.
  await visitor.page.evaluate(() => {
    window.transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = undefined;
  });
  await makeRoom();
  const second = await visitor.newTab();
  await second.press("Play here");
  await playRound(second, 2, "small");
  await visitor.page.evaluate(() => Object.assign(IDBDatabase.prototype, { transaction }) && 0);
  await visitor.see("kept as a game of its own");
  for (const [tab, spot] of [
    [visitor, "big"],
    [second, "small"],
  ]) {
    await expect.poll(() => visitor.page.url()).not.toBe(second.page.url());
    await tab.page.reload();
    await tab.ready();
    expect(roundsIn(await tab.exported())).toEqual(terminalRounds(2, "big", spot));
  }
});

test("with storage blocked, games are played, imported and exported, and nothing claims to be saved", async () => {
  const visitor = await visit("", { preferences: NO_SITE_DATA, ...PHONE });
  await visitor.start("chuck-a-luck", { seed: 2 });
  await seeInView(visitor, "Not saved: this browser's storage is blocked");
  await playRound(visitor, 1);
  expect(roundsIn(await visitor.exported())).toEqual(terminalRounds(2, "big"));

  const save = fixture("saves/v1-duel-open-turn.jsonl");
  await visitor.importSave(save);
  await visitor.press("Leave it unsaved");
  expect(await visitor.exported()).toBe(save);
  await visitor.open("#/games");
  await visitor.see("No game can be saved or read");
  await expect.poll(() => savedRows(visitor)).toEqual([0, 1].map(() => expect.stringContaining("Not saved")));
});

test("every game that version 0.1 left in local storage is moved over whole, and its addresses lead on", async () => {
  const visitor = await visit("#/games", { local: RELEASED_PROFILE });
  await expect.poll(() => savedRows(visitor)).toEqual(RELEASED_ROWS);
  expect(await visitor.page.evaluate(() => Object.keys(localStorage))).toEqual(["tridice:lab"]);
  await visitor.page.reload();
  for (const [key, save] of Object.entries(RELEASED_PROFILE).filter(([key]) => key.includes(":game:"))) {
    await visitor.open("#/games");
    await visitor.page.locator(`a[href$="${key.split(":")[2]}"]`).click();
    await visitor.ready();
    expect(await visitor.exported()).toBe(save);
  }
  await visitor.open("#/duel");
  await visitor.button("Keep").waitFor();
  await visitor.open("#/table");
  await playRound(visitor, 4);
  expect(roundsIn(await visitor.exported())).toEqual(terminalRounds(2, "big", "small", "field", "big"));
});

test("games that there is no room to move stay in local storage, open from there, and move later", async () => {
  const visitor = await visit("icon.svg", { local: RELEASED_PROFILE });
  const { page } = visitor;
  const makeRoom = await setQuota(visitor, 1);
  await page.goto(`${app.address}#/games`);
  await expect.poll(() => savedRows(visitor)).toEqual(RELEASED_ROWS);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(RELEASED_PROFILE);

  await visitor.open("#/table");
  await playRound(visitor, 4);
  await makeRoom();
  await page.getByText("Not saved").waitFor({ state: "detached" });
  await visitor.open("#/games");
  await page.reload();
  await expect
    .poll(() => savedRows(visitor))
    .toEqual([expect.stringContaining("4 rounds"), ...RELEASED_ROWS.slice(1)]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["tridice:lab"]);
});

test("games in the first IndexedDB format open whole, with their bets, chip and undo", async () => {
  const stored = JSON.parse(fixture("browser/v2-indexeddb.json"));
  const visitor = await visit("icon.svg");
  const { page } = visitor;
  await page.evaluate(async ({ version, games, pieces }) => {
    const opening = indexedDB.open("tridice", version);
    opening.onupgradeneeded = () => {
      const gameStore = opening.result.createObjectStore("games", { keyPath: "id" });
      const pieceStore = opening.result.createObjectStore("pieces");
      for (const game of games) gameStore.put(game);
      for (const [key, text] of pieces) pieceStore.put(text, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, stored);
  await page.goto(`${app.address}#/games`);
  await expect
    .poll(() => savedRows(visitor))
    .toEqual([
      "Crown and Anchor: Ann and Bob | 1 round, Ann best at +£10",
      "Chuck-a-luck | Bets are down 1 round, purse $95",
    ]);
  const shown = [visitor.button("Undo throw"), page.getByRole("radio", { name: "$25", checked: true })];
  for (const [at, { id }] of stored.games.entries()) {
    await visitor.open(`#/game/${id}`);
    await shown[at].waitFor();
    await visitor.ready();
    const pieces = stored.pieces.filter(([[game]]) => game === id);
    expect(await visitor.exported()).toBe(pieces.map(([, text]) => text).join(""));
  }
});
