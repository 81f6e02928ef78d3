/** Names and amounts as people type them. Money must only ever be staked for the person and the sum that were meant. */
import { describe, expect, test } from "vitest";
import { expectRefusal, pursesIn, sessionOf } from "../../test/support/sessions.js";
import { defineRules } from "../rulesFile/readRules.js";
import { lookalikeNotice, splitNames } from "./names.js";

const table = (players, lines = [], game = "chuck-a-luck") => sessionOf(game, lines, { players });

const down = (session) =>
  session
    .seats()
    .flatMap(({ name, bets }) => bets.map(({ spot, stake }) => `${name} ${spot}=${stake}`.trim()))
    .join(", ");

describe("accents", () => {
  const afterLânLeft = () => table(["Lân", "Thùy"], ["lan big 10", "123", "leave Lân"]);

  test("that differ make a different person, who gets a purse of their own", () => {
    const session = afterLânLeft();
    session.send("join Lãn");
    expect(pursesIn(session)).toEqual([90, 100, 100]);
  });

  test("that differ never stake another person's purse", () => {
    expectRefusal(afterLânLeft(), "Thúy big 40", "bad-option", 'Did you mean "Thùy"?');
  });

  test.each(["thuy", "THÙY", "Thùy".normalize("NFD")])("in a bet, %j stands for Thùy", (name) => {
    expect(down(table(["Lân", "Thùy"], [`${name} big 4`]))).toBe("Thùy big=4");
  });

  test("that are left off are not guessed when two people fit", () => {
    expectRefusal(table(["Lân", "Lãn"]), "lan big 1", "bad-option", "'Lân: big 1' or 'Lãn: big 1'");
  });

  test("that are left off in a join ask who is meant", () => {
    expectRefusal(afterLânLeft(), "join Lan", "bad-option", "Do you mean Lân or someone new?");
  });

  test("that alone tell two names apart get a notice that names both", () => {
    expect(lookalikeNotice(["Zoë", "Ann", "Zoe"])).toContain('"Zoë" and "Zoe"');
    expect(lookalikeNotice(["Zoë", "Ann"])).toBeUndefined();
  });
});

describe.each([
  ["U+200B", "\u200b"],
  ["U+200E", "\u200e"],
  ["U+200F", "\u200f"],
  ["U+FEFF", "\ufeff"],
  ["U+2060", "\u2060"],
])("the invisible %s", (_, mark) => {
  test("makes no second Ann", () => {
    expect(() => table(["Ann", `Ann${mark}`])).toThrow("name of their own");
    expectRefusal(table(["Ann", "Bob"]), `join ${mark}Ann`, "bad-option", "already playing");
    expectRefusal(table(["Ann", "Bob"]), `rename bob to Ann${mark}`, "bad-option", "Someone else");
  });

  test("is no name by itself", () => {
    expectRefusal(table(["Ann"]), `join ${mark}`, "bad-option", "needs a name");
  });

  test("does not hide whose bet it is", () => {
    expect(down(table([`Ann${mark}`, "Bob"], ["ann big 1", `${mark}bob${mark} big 2`]))).toBe(
      "Ann big=1, Bob big=2",
    );
  });
});

describe("at Bầu cua, players whose names look like bets", () => {
  const players = ["Team 1", "Guest 7", "Q", "Cả", "48213", "Tom"];

  test.each([
    ["team 1 cua 5", "Team 1 single:5=5"],
    ["guest 7 5 on cua", "Guest 7 single:5=5"],
    ["q cua 1", "Q single:5=1"],
    ["cả cá 2", "Cả single:1=2"],
    ["48213 nai 3", "48213 single:6=3"],
    ["tom tom 4", "Tom single:2=4"],
    ["q cua 1, tom 2", "Q single:5=1, Q single:2=2"],
    ["q cua 1, tom nai 2", "Q single:5=1, Tom single:6=2"],
  ])("lay %j as %j", (line, laid) => {
    expect(down(table(players, [line], "bau-cua"))).toBe(laid);
  });

  test("are found by the money commands", () => {
    const session = table(players, ["rebuy team 1 20", "adjust guest 7 -3", "cashout 48213"], "bau-cua");
    expect(pursesIn(session)).toEqual([120, 97, 100, 100, 0, 100]);
  });
});

test("a line that can be read two ways is refused, and both offers work", () => {
  const players = ["Team", "Team 5"];
  expectRefusal(table(players), "team 5 single 3", "bad-option", "'Team 5: single 3' or 'Team: 5 single 3'");
  expect(down(table(players, ["Team: 5 single 3", "Team 5: single 3 1"]))).toBe(
    "Team single:3=5, Team 5 single:3=1",
  );
});

test("a first name is enough for the only Ann", () => {
  expect(down(table(["Ann Smith", "Bob"], ["ann big 10"]))).toBe("Ann Smith big=10");
});

test("a first name is not enough for one of two Anns", () => {
  expectRefusal(table(["Ann Smith", "Ann Lee"]), "ann big 10", "bad-option", "'Ann Lee: big 10'");
});

test.each([
  ["Ann, Bob and Cy", ["Ann", "Bob", "Cy"]],
  ["Ann, Bob, and Cy", ["Ann", "Bob", "Cy"]],
  ["Ann & Bob", ["Ann", "Bob"]],
  ["安、李、王", ["安", "李", "王"]],
  ["علي، سارة، عمر", ["علي", "سارة", "عمر"]],
  ["Tom and Jerry, Bob", ["Tom and Jerry", "Bob"]],
  ['"Lee, Ann"; Bob,', ["Lee, Ann", "Bob"]],
])("the list %j names %j", (list, names) => {
  expect(splitNames(list)).toEqual(names);
});

describe("an amount", () => {
  const alone = (game, purse, lines = []) => sessionOf(game, lines, { players: undefined, purse });

  test.each([
    ["small 2.5k", "small=2500"],
    ["big half", "big=2500.02"],
    ["big 50%", "big=2500.02"],
    ["big allin", "big=5000.05"],
    ["big all in", "big=5000.05"],
    ["small 1000, big half", "small=1000, big=2000.02"],
  ])("in %j is %s, from a purse of $5,000.05", (line, laid) => {
    expect(down(alone("chuck-a-luck", 5000.05, [line]))).toBe(laid);
  });

  test.each([
    ["chuck-a-luck", "big 0.05%"],
    ["duel", "5%"],
  ])("at %s is never raised to the minimum, as %j of $10 is too little", (game, line) => {
    expectRefusal(alone(game, 10), line, "bad-amount", "comes to less than");
  });

  test("that is a share of an empty purse is refused for the lack of money", () => {
    expectRefusal(table(["Ann"], ["ann big all"]), "ann small half", "over-limit", "in your purse");
  });
});

test.each([
  ["bau-cua", "🐓 8", "single:4=8"],
  ["bau-cua", "🐓8", "single:4=8"],
  ["crown-and-anchor", "♦ 3", "single:4=3"],
  ["crown-and-anchor", "♦\ufe0f 3", "single:4=3"],
])("at %s, the picture in %j is a bet on its face", (game, line, laid) => {
  expect(down(sessionOf(game, [line], { players: undefined }))).toBe(laid);
});

test("one payout for Sic bo's Triple replaces the win, and the rest still lose", () => {
  const rules = defineRules({ extends: "sic-bo", bets: { triple: { pays: "190 to 1" } } });
  const session = sessionOf("sic-bo", ["triple 3 1", "312"], { rules, players: undefined });
  expect(pursesIn(session)).toEqual([99]);
  for (const line of ["triple 3 1", "333"]) session.send(line);
  expect(pursesIn(session)).toEqual([289]);
});

test.each(["throw 3 3 2", "standings", "statement", "bets"])(
  "in the reply to %j, each row of the table has a cell under each heading",
  (line) => {
    const { text } = table(["Ann", "Bob"], ["ann big 10; bob small 5"]).send(line);
    const widths = text
      .split("\n")
      .filter((row) => row.includes(" | "))
      .map((row) => row.split(" | ").length);
    expect(widths).toEqual([widths[0], widths[0], widths[0]]);
  },
);
