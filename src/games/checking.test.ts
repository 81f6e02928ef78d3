import { expect, test } from "vitest";
import { checkRule } from "./checking.js";

test("an error that is not a refusal is not passed off as a fault in the rules", () => {
  const crash = () => {
    throw new TypeError("a bug");
  };
  expect(() => checkRule(["purse"], crash)).toThrow(TypeError);
});
