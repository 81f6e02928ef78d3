import { expect, test } from "vitest";
import { builtInRules } from "../games/builtIn.js";
import { Session } from "./Session.js";
import { roundsBefore, viewOf } from "./view.js";

function played(game, options, ...lines) {
  const session = Session.start({ rules: builtInRules(game), ...options });
  for (const line of lines) session.send(line);
  return session;
}

const diceOf = (faces) => [...faces.replaceAll(" ", "")].map(Number);

test.each([
  [
    "a table",
    played("sic-bo", { seed: "secret", players: ["Ann", "Bob"] }, "ann big 5", "throw", "bob small 1"),
  ],
  ["a duel with unlimited tries", played("cee-lo", { dice: "ask" }, "5", "1 2 4")],
  ["a duel at a choice", played("duel-reroll", { dice: diceOf("1 334 456 456") }, "5")],
  ["a cancelled turn", played("duel", { dice: diceOf("456 456 123 123") }, "5")],
])("the view of %s survives JSON, and has no seed", (_, { progress }) => {
  const text = JSON.stringify(viewOf(progress));
  expect(JSON.parse(text)).toEqual(viewOf(progress));
  expect(text).not.toContain("secret");
});

test("the dice that are still to come make no difference to a view", () => {
  const [one, other] = ["456 111", "456 666"].map((faces) =>
    played("chuck-a-luck", { dice: diceOf(faces) }, "big 5"),
  );
  expect(viewOf(one.progress)).toEqual(viewOf(other.progress));
});

test("a bet changes one seat, and nothing else", () => {
  const session = played(
    "bau-cua",
    { dice: "ask", players: ["Ann", "Bob", "Cy"] },
    "ann cua 5",
    "throw 1 2 3",
  );
  const before = viewOf(session.progress);
  session.apply({ type: "lay", seat: 1, bets: [{ spot: "single:2", stake: 7 }] });
  const bob = { ...before.seats[1], stake: 7, bets: [{ spot: "single:2", stake: 7 }] };
  expect(viewOf(session.progress)).toEqual({ ...before, seats: before.seats.with(1, bob) });
});

test("a view is no larger after 90 rounds than after 10", () => {
  const sizeAfter = (rounds) => {
    const dice = diceOf("456 123".repeat(rounds));
    return JSON.stringify(viewOf(played("chuck-a-luck", { dice }, ...Array(rounds).fill("big 5")).progress))
      .length;
  };
  expect(sizeAfter(90)).toBe(sizeAfter(10));
});

test("a turn's throws are in the order in which they were made, each with its seat", () => {
  const { progress } = played("duel-reroll", { dice: diceOf("2 124 456 124 124 124 124 124") }, "5");
  expect(viewOf(progress).last).toMatchObject({
    toss: 2,
    stake: 5,
    throws: [
      { seat: 1, faces: [1, 2, 4] },
      { seat: 1, faces: [4, 5, 6] },
      ...Array(5).fill({ seat: 0, faces: [1, 2, 4] }),
    ],
  });
});

test("past rounds come 20 at a time, newest first", () => {
  const { progress } = played("chuck-a-luck", { seed: "1" }, ...Array(25).fill("big 1"));
  const ends = (before) => [0, -1].map((at) => roundsBefore(progress, before).at(at)?.round);
  expect([ends(26), ends(1000), ends(6), ends(1), ends(-3)]).toEqual([
    [25, 6],
    [25, 6],
    [5, 1],
    [undefined, undefined],
    [undefined, undefined],
  ]);
});
