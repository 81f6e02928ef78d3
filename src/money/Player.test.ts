import { expect, test } from "vitest";
import { Player } from "./Player.js";

test("a player has a name and starts with $100", () => {
  const ann = new Player("Ann");
  expect([ann.getName(), ann.getBalance()]).toEqual(["Ann", 100]);
});

test("ten transfers of $0.10 move exactly $1", () => {
  const [ann, bob] = [new Player("Ann", 1), new Player("Bob", 0)];
  for (let turn = 0; turn < 10; turn++) ann.transferTo(bob, 0.1);
  expect([ann.getBalance(), bob.getBalance()]).toEqual([0, 1]);
});

test.each([100.01, -1, NaN, Infinity, 0.001, "5"])("a transfer of %s changes neither purse", (amount) => {
  const [ann, bob] = [new Player("Ann"), new Player("Bob")];
  expect(() => ann.transferTo(bob, amount)).toThrow(RangeError);
  expect([ann.getBalance(), bob.getBalance()]).toEqual([100, 100]);
});

test("a player cannot pay themselves", () => {
  const ann = new Player("Ann");
  expect(() => ann.transferTo(ann, 1)).toThrow("their own purse");
});

test("a transfer into a full purse changes neither", () => {
  const [ann, bob] = [new Player("Ann"), new Player("Bob", 1e13)];
  expect(() => ann.transferTo(bob, 1)).toThrow("no purse holds more");
  expect([ann.getBalance(), bob.getBalance()]).toEqual([100, 1e13]);
});

test("reset starts the purse afresh, and a refused one leaves it", () => {
  const ann = new Player("Ann", 3);
  ann.reset(250);
  expect(() => ann.reset(-1)).toThrow(RangeError);
  expect(ann.getBalance()).toBe(250);
});

test("a player reads as text and as JSON", () => {
  const ann = new Player("Ann", 2.5);
  expect([String(ann), JSON.stringify(ann)]).toEqual(["Ann (2.5)", '{"name":"Ann","balance":2.5}']);
});
