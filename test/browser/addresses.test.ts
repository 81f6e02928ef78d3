import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/games/builtIn.js";
import { PHONE, visit } from "../support/browser.js";
import { jsonLines } from "../support/command.js";
import {
  fixture,
  playRound,
  roundsIn,
  savedRows,
  seeInView,
  seeRound,
  terminalRounds,
} from "../support/savedGames.js";

const heading = ({ page }) => expect.poll(() => page.locator("h1").allTextContents());
const link = ({ page }, name) => page.getByRole("link", { name, exact: true });

test("one tap plays each game, and looking at a game saves nothing", async () => {
  const visitor = await visit();
  for (const { rules, about } of BUILT_IN) {
    await visitor.see(about);
    await link(visitor, rules.name).click();
    await heading(visitor).toEqual([rules.name]);
    await visitor.page.goBack();
  }
  await visitor.go("Saved");
  await visitor.see("Nothing yet");
});

test("a game gets its own address at its first move, and reload, Back and Carry on lead to it", async () => {
  const visitor = await visit();
  const { page } = visitor;
  await link(visitor, "Chuck-a-luck").click();
  await playRound(visitor, 1);
  const address = page.url();
  expect(address).toMatch(/#\/game\/\w+$/);
  await page.reload();
  await seeRound(visitor, 1);
  await page.goBack();
  await visitor.go(/Carry on.*Chuck-a-luck.*1 round/);
  await playRound(visitor, 2);
  expect(page.url()).toBe(address);
});

test("on a first visit the addresses of version 0.1 lead to the same places", async () => {
  const visitor = await visit("#/table");
  await heading(visitor).toEqual(["Chuck-a-luck"]);
  await visitor.open("#/duel");
  await visitor.page.getByLabel("Your name").waitFor();
  await visitor.open("#/games");
  await heading(visitor).toEqual(["Saved games"]);
  await visitor.open("#/lab");
  await expect.poll(() => visitor.text("[aria-current=page]")).toBe("Lab");
});

test.each([
  ["#/game/nothing", "This game is not in this browser"],
  ["#/play/sicko", "sic-bo"],
  ["#/new/rules/%7B%22na", "This address is damaged"],
  ["#/new/rules/%7B%22kind%22:%22dart%22%7D", "dart"],
  ["#/nowhere", "Pick a game"],
])("%s says %s", async (address, text) => {
  await seeInView(await visit(address, PHONE), text);
});

test("rules that wait in the form survive a reload, and do not get in the way of a saved duel", async () => {
  const rules = { name: "Hal's 100% duel", kind: "duel", tries: 2 };
  const visitor = await visit(`#/new/rules/${encodeURIComponent(JSON.stringify(rules))}`);
  await visitor.page.reload();
  await heading(visitor).toEqual([rules.name]);
  await visitor.importSave(fixture("saves/v1-duel-open-turn.jsonl"));
  await heading(visitor).toEqual(["Duel with rerolls"]);
  await visitor.page.goBack();
  await visitor.page.goBack();
  await visitor.press("Start");
  await visitor.ready();
  expect(jsonLines(await visitor.exported())[0].rules).toMatchObject(rules);
});

test("a seed is taken without its spaces, is not capitalised, and can be looked up", async () => {
  const visitor = await visit("#/new/chuck-a-luck");
  expect(await visitor.page.getByLabel(/^Seed/).getAttribute("autocapitalize")).toBe("none");
  await visitor.start("chuck-a-luck", { seed: " lucky " });
  await playRound(visitor, 1);
  await playRound(visitor, 2, "field");
  expect(roundsIn(await visitor.exported())).toEqual(terminalRounds("lucky", "big", "field"));
  await visitor.press("Menu");
  expect(await visitor.page.locator(".seed").textContent()).toBe("lucky");
});

test("a fault in the form is shown in view, at its field", async () => {
  const visitor = await visit("#/new/sic-bo", { viewport: { width: 320, height: 568 } });
  const { page } = visitor;
  await page.getByLabel("Friends").check();
  for (const [label, typed, fault] of [
    ["Names, with commas between", "", "Name the players"],
    ["Names, with commas between", "Ann, ann", "is already playing"],
    ["Names, with commas between", "Ann, Big", "could be read as a bet"],
    ["Starting purse", "lots", "lots"],
    ["Starting purse", "0.50", "minimum bet"],
  ]) {
    await visitor.fill(/^Names/, "Ann, Bob");
    await visitor.fill(label, typed);
    await visitor.press("Start");
    await seeInView(visitor, fault);
    expect(await page.locator("label:has(:focus)").innerText()).toBe(label);
  }
});

/** Two taps on one point, far enough apart for the page to have changed under the second. */
async function doubleTap({ page }, control) {
  await control.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await page.locator(".screen h1").waitFor();
  }
}

test.each(["chuck-a-luck", "duel"])(
  "in %s a double press of Start, Cancel or Open stakes nothing",
  async (game) => {
    const visitor = await visit(`#/new/${game}`, PHONE);
    const { page, button } = visitor;
    // The pause after a press lasts until the test ends it, however slow the machine is.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const expectNoMoves = async () => {
      await page.clock.runFor(1000);
      expect(jsonLines(await visitor.exported())).toHaveLength(1);
      await page.clock.runFor(1000);
    };

    await doubleTap(visitor, button("Start"));
    await expectNoMoves();
    await visitor.open(`#/new/${game}`);
    await doubleTap(visitor, button("Cancel"));
    await expectNoMoves();
    await visitor.open("#/games");
    await doubleTap(visitor, link(visitor, "Open"));
    await expectNoMoves();

    await visitor.open(`#/new/${game}`);
    await page.getByLabel(/^Seed/).press("Enter");
    await page.locator(".screen h1").waitFor();
    await page.keyboard.press("Enter");
    await expectNoMoves();
    await visitor.open("#/games");
    await expect.poll(() => savedRows(visitor)).toHaveLength(2);
  },
);
