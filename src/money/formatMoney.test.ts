import { expect, test } from "vitest";
import { formatMoney, formatNet } from "./formatMoney.js";

test.each([
  [1000, "$", "$1,000"],
  [2.5, "£", "£2.50"],
  [0.05, "$", "$0.05"],
  [-5, "$", "-$5"],
  [-0.001, "$", "$0"],
  [10, "kr", "kr 10"],
  [10, "zł", "zł 10"],
])("%d in %s is written %s", (dollars, currency, text) => {
  expect(formatMoney(dollars, currency)).toBe(text);
});

test("a net has a sign unless it is nothing", () => {
  expect([10, -5, 0].map((net) => formatNet(net, "$"))).toEqual(["+$10", "-$5", "$0"]);
});
