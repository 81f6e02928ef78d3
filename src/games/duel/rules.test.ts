import { expect, test } from "vitest";
import { checkedDuel } from "./rules.js";

test("with no house rules the duel is the standard one", () => {
  const standard = { purse: 100, tries: 5, pairScore: "lesser", rerolls: false, lead: "human" };
  expect(checkedDuel()).toMatchObject(standard);
  expect(checkedDuel({ tries: undefined })).toMatchObject(standard);
});

test.each([
  [{ tries: 0 }, "from 1 to 50"],
  [{ tries: 51 }, "from 1 to 50"],
  [{ tries: 2.5 }, "from 1 to 50"],
  [{ tries: "unlimited", rerolls: true }, "rerolls cannot go with unlimited"],
  [{ purse: 0 }, "whole dollars"],
  [{ computerPurse: 2e9 }, "1,000,000,000"],
  [{ maxBet: 0.5 }, "whole dollars"],
  [{ lead: "tos" }, 'Did you mean "toss"'],
  [{ pairScore: "sum" }, "lesser or odd-die"],
  [{ reroll: true }, 'Did you mean "rerolls"'],
  [{ kind: "table" }, "not a duel's kind"],
])("the house rules %j are refused", (rules, reason) => {
  expect(() => checkedDuel(rules)).toThrow(reason);
});
