import { expect, test } from "vitest";
import { checkNameIsFree } from "./names.js";

test("a second seat cannot have a name that differs only in letter case or spacing", () => {
  expect(() => checkNameIsFree(" ANN  lee", ["Bob", "Ann Lee"])).toThrow('"Ann Lee" is already playing');
});

test("a name that differs in its accents is free", () => {
  expect(() => checkNameIsFree("Lãn", ["Lân", "Lan"])).not.toThrow();
});
