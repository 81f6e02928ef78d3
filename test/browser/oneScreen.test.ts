import { expect, test } from "vitest";
import { builtInRules } from "../../src/games/builtIn.js";
import { defineRules } from "../../src/rulesFile/readRules.js";
import { playing, saveOf } from "../support/playing.js";

/** Width, height and text size. */
const SCREENS = [
  [320, 568, "100%"],
  [360, 640, "100%"],
  [740, 360, "100%"],
  [1366, 650, "100%"],
  [360, 640, "150%"],
];

const LONG = "Wolfeschlegelsteinhausenbergerdorff the Elder of Upper Slaughter";
const letters = (count) => String.fromCharCode(97 + (count % 26), 97 + Math.floor(count / 26));
const FIFTY = Array.from({ length: 50 }, (_, at) => `Guest ${letters(at)}x`);
const TWELVE = FIFTY.slice(0, 12);
const DESIGNED = defineRules({
  extends: "sic-bo",
  name: LONG,
  currency: "kr",
  faces: ["sun", { name: "moon", symbol: "☾" }, "star", "thunderstorm", "ox", "dragon"],
  bets: Object.fromEntries(
    Array.from({ length: 200 - builtInRules("sic-bo").bets.length }, (_, at) => [
      `side-${letters(at)}x`,
      { when: "total", totals: [3 + (at % 15), 4 + (at % 15)], pays: 3, label: `${LONG.slice(0, 40)} ${at}` },
    ]),
  ),
});

const TABLE = [".tray .die", ".verdict", "#purse", ".ledger li:first-child", ".dock .primary", ".chip"];
/** A result that takes several lines may need scrolling, but its amount never does. */
const WORDY_TABLE = TABLE.with(3, ".ledger li:first-child > b");
const SHARED = [".tray .die", ".verdict", ".player.chosen", ".ledger li:first-child", ".dock .primary"];
const DUEL = [".hand .die", ".verdict", "#human-purse", "#computer-purse", ".dock .primary"];
const everyone = (players) =>
  players.map((name, at) => `${name} ${at % 2 ? "big 5" : "small 10"}`).join("; ");

/** Each game in a crowded moment, with what must be in view. */
const SCENES = {
  "Chuck-a-luck": [saveOf("chuck-a-luck", { faces: "226" }, "small 5, single 2 5, field 10"), TABLE],
  "Sic bo with a huge purse": [
    saveOf("sic-bo", { faces: "666", purse: 1e9 }, "triple 6 900000000, total-4 12345.67"),
    WORDY_TABLE,
  ],
  "Crown and Anchor, lost": [
    saveOf("crown-and-anchor", { faces: "444", purse: 3 }, "crown 3"),
    [...TABLE.slice(0, -1), ".game-over h2"],
  ],
  "Bầu cua for three": [
    saveOf("bau-cua", { faces: "255", players: [LONG, "Bob", "Cy"] }, "bob cua 5; cy ga 5", "throw"),
    SHARED,
  ],
  "a dealer with twelve": [
    saveOf("chuck-a-luck", { dice: "ask", players: TWELVE }, everyone(TWELVE), "throw 3 3 2"),
    [...SHARED, ".undo-throw"],
  ],
  "a dealer's keypad": [
    saveOf("sic-bo", { dice: "ask", players: FIFTY }, everyone(FIFTY), "throw"),
    [".keys button", ".entered .die", ".entered button", ".player.chosen"],
  ],
  "200 bets with long names": [saveOf(DESIGNED, { faces: "444" }, "side-aax 5, small 5"), WORDY_TABLE],
  "a duel": [saveOf("duel", { faces: "124 135 225 246 331" }, "10"), DUEL],
  "keep or roll": [
    saveOf("duel-reroll", { faces: "2 225 124 334", purse: 1e9 }, "123456789"),
    [...DUEL, ".pot"],
  ],
  "Cee-lo with real dice": [
    saveOf("cee-lo", { dice: "ask", players: [LONG, "Bob"] }, "10", "2 2 5"),
    [...DUEL.slice(0, -1), ".keys button", ".pot", ".undo-throw"],
  ],
  "Cee-lo with a banker": [saveOf("cee-lo-bank", { faces: "224 224" }, "10"), DUEL],
  "Chinchirorin, finished": [
    saveOf("chinchirorin", { faces: "456", names: [LONG, `${LONG} Jr`] }, "60"),
    [...DUEL, ".game-over h2"],
  ],
};

/** Runs in the page. Whatever of these is missing, cut off or covered, by hit-testing along its middle lines. */
async function faultsIn(selectors) {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  const isSeen = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const points = [2, height / 2, height - 2]
      .map((down) => [left + width / 2, top + down])
      .concat([2, width - 2].map((across) => [left + across, top + height / 2]));
    return height > 8 && points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  };
  for (const selector of selectors) {
    const elements = [...document.querySelectorAll(selector)];
    if (elements.length === 0 || !elements.every(isSeen)) faults.push(selector);
  }
  return faults;
}

async function resize(page, [width, height, text]) {
  await page.setViewportSize({ width, height });
  await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
}

/** The scenes that axe checks too, which between them have every part, and a button that shows one more. */
const AUDITED = {
  "Chuck-a-luck": "Other amount",
  "Sic bo with a huge purse": undefined,
  "Bầu cua for three": "Players",
  "Cee-lo with real dice": undefined,
  "keep or roll": "Hint",
  "Chinchirorin, finished": undefined,
};

async function audit({ page, axeFaults }) {
  for (const [screen, colorScheme] of [
    [SCREENS[1], "light"],
    [SCREENS[3], "dark"],
  ]) {
    await resize(page, screen);
    await page.emulateMedia({ colorScheme });
    expect.soft(await axeFaults(), colorScheme).toEqual([]);
  }
}

test.each(Object.keys(SCENES))("%s is in view on every screen, under a warning", async (name) => {
  const [save, selectors] = SCENES[name];
  const visitor = await (await playing(save)).newTab();
  const { page } = visitor;
  await visitor.ready();
  for (const selector of selectors) await page.locator(selector).first().waitFor();
  for (const screen of SCREENS) {
    await resize(page, screen);
    const hasAllSpots = /Chuck|twelve/.test(name) && String(screen) === "360,640,100%";
    const wanted = [...selectors, ".game-warning .banner", ...(hasAllSpots ? ["[data-spot]"] : [])];
    expect.soft(await page.evaluate(faultsIn, wanted), String(screen)).toEqual([]);
  }
  if (name in AUDITED) await audit(visitor);
  if (!AUDITED[name]) return;
  await visitor.press(AUDITED[name]);
  await page.locator("dialog, .hint p:not(:empty)").waitFor();
  await audit(visitor);
});

test("Sic bo is whole on a wide screen, with Small and Big at the ends; a phone lists bets that are out of sight", async () => {
  const { page, tap, press, ledger } = await playing(saveOf("sic-bo", { faces: "225" }));
  await resize(page, SCREENS[3]);
  expect(await page.evaluate(faultsIn, ["[data-spot]"])).toEqual([]);
  const topRow = await page.locator("[data-spot]").evaluateAll((spots) => {
    const { bottom } = spots[0].getBoundingClientRect();
    return spots
      .filter((spot) => spot.getBoundingClientRect().top < bottom)
      .sort((one, other) => one.getBoundingClientRect().left - other.getBoundingClientRect().left)
      .map((spot) => spot.dataset.spot);
  });
  expect(topRow.join(" ")).toBe(
    "small double:1 double:2 double:3 triple:1 triple:2 triple:3 any-triple " +
      "triple:4 triple:5 triple:6 double:4 double:5 double:6 big",
  );

  await resize(page, SCREENS[0]);
  for (const spot of ["big", "total-9", "double:2", "triple:6", "combo:2-5", "combo:5-6"]) await tap(spot);
  await expect.poll(ledger).toHaveLength(6);
  expect(await page.evaluate(faultsIn, [".ledger li", ".tray .die", ".dock .primary"])).toEqual([]);
  await press(/^Throw/);
  await expect.poll(ledger).toContain("Double 2 +$40");
  expect(await page.evaluate(faultsIn, [".ledger li", ".verdict"])).toEqual([]);
});
