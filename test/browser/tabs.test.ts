import { expect, test } from "vitest";
import { app } from "../support/browser.js";
import {
  playRound,
  roundsIn,
  savedRows,
  seededGame,
  seeRound,
  terminalRounds,
} from "../support/savedGames.js";

const ELSEWHERE = "This game is open in another tab";

test("two tabs with two games each keep their own through a reload", async () => {
  const first = await seededGame();
  const second = await first.newTab(`${app.address}#/play/sic-bo`);
  await playRound(second, 1);
  for (const [tab, name] of [
    [first, "Chuck-a-luck"],
    [second, "Sic bo"],
  ]) {
    await tab.page.reload();
    await playRound(tab, 2);
    expect(await tab.text("h1")).toBe(name);
  }
});

test("one tab plays a game and the other follows, until it takes over or the first is closed", async () => {
  const first = await seededGame();
  const second = await first.newTab();
  await second.see(ELSEWHERE);
  await second.tap("small");
  await playRound(first, 2);
  await seeRound(second, 2);

  await second.press("Play here");
  await first.see(ELSEWHERE);
  await second.page.getByText("another tab").waitFor({ state: "detached" });
  await playRound(second, 3, "field");
  await second.page.close();
  await first.page.getByText(ELSEWHERE).waitFor({ state: "detached" });
  await playRound(first, 4);
  expect(roundsIn(await first.exported())).toEqual(terminalRounds(2, "big", "big", "field", "big"));
});

test("a tab that leaves a game frees it", async () => {
  const first = await seededGame();
  const second = await first.newTab();
  await second.see(ELSEWHERE);
  await first.go("All games");
  await second.page.getByText(ELSEWHERE).waitFor({ state: "detached" });
  await playRound(second, 2);
  await first.see("2 rounds");
});

test("with no locks, a tab that has missed the other's move catches up instead of writing over it", async () => {
  const first = await seededGame({
    before: () => {
      delete Navigator.prototype.locks;
      BroadcastChannel.prototype.postMessage = () => undefined;
    },
  });
  const second = await first.newTab();
  await second.ready();
  await playRound(first, 2);
  await second.tap("small");
  await second.see("moved on in another tab");
  await playRound(second, 3, "field");
  expect(roundsIn(await second.exported())).toEqual(terminalRounds(2, "big", "big", "field"));
});

test("a tab is told when its game is deleted, and the game comes back only if it is asked for", async () => {
  const first = await seededGame();
  const second = await first.newTab(`${app.address}#/games`);
  await second.press("Delete");
  await second.press("Delete for good");
  await first.see("This game has been deleted from this browser");
  await first.tap("big");
  await second.page.reload();
  await second.see("Nothing yet");

  await first.press("Keep it");
  await first.page.getByText("deleted").waitFor({ state: "detached" });
  await expect.poll(() => savedRows(second)).toEqual([expect.stringContaining("1 round")]);
  await playRound(first, 2);
  await first.page.reload();
  await first.ready();
  expect(roundsIn(await first.exported())).toEqual(terminalRounds(2, "big", "big"));
});
