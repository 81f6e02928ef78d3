import { expect, test } from "vitest";
import { PHONE } from "../support/browser.js";
import { designing } from "../support/lab.js";

async function typeOver(designer, label, text) {
  await designer.field(label).selectText();
  await designer.field(label).pressSequentially(text);
}

test("a removed bet comes back with Undo, and typing is undone a field at a time", async () => {
  const designer = await designing("Chuck-a-luck");
  await designer.field("Big pays").pressSequentially("25");
  await designer.unfold("Field");
  await designer.press("Remove Field");
  expect(await designer.field("Field pays").count()).toBe(0);
  await designer.press("Undo");
  expect([await designer.value("Field pays"), await designer.value("Big pays")]).toEqual(["1", "251"]);
  await designer.press("Undo");
  expect(await designer.value("Big pays")).toBe("1");
  await designer.press("Redo");
  expect(await designer.value("Big pays")).toBe("251");
});

test("Ctrl+Z brings back a removed bet before it undoes earlier typing, and Ctrl+Shift+Z redoes", async () => {
  const designer = await designing("Chuck-a-luck");
  const stateAfter = async (keys) => {
    await designer.page.keyboard.press(keys);
    return [await designer.value("Any Triple pays"), await designer.field("Field pays").count()];
  };
  await typeOver(designer, "Any Triple pays", "35");
  await designer.unfold("Field");
  await designer.press("Remove Field");
  expect(await stateAfter("Control+z")).toEqual(["35", 1]);
  await designer.field("Big pays").focus();
  expect(await stateAfter("Control+z")).toEqual(["30", 1]);
  expect(await stateAfter("Control+Shift+z")).toEqual(["35", 1]);
  expect(await stateAfter("Control+y")).toEqual(["35", 0]);
});

test("Ctrl+Z in a field of the plan undoes the typing there, and leaves the rules alone", async () => {
  const designer = await designing("Chuck-a-luck");
  await typeOver(designer, "Any Triple pays", "35");
  await designer.tab("Plan");
  await typeOver(designer, "Round limit", "9");
  await designer.page.keyboard.press("Control+z");
  expect([await designer.value("Round limit"), await designer.value("Any Triple pays")]).toEqual(["", "35"]);
});

test("typing in the same field after a look at another tab is a step of its own", async () => {
  const designer = await designing("Chuck-a-luck", PHONE);
  await typeOver(designer, "Any Triple pays", "35");
  await designer.tab("Odds");
  await designer.tab("Rules");
  await typeOver(designer, "Any Triple pays", "350");
  await designer.press("Undo");
  expect(await designer.value("Any Triple pays")).toBe("35");
});

test("the history outlasts renaming the design in the list", async () => {
  const designer = await designing("Chuck-a-luck");
  await typeOver(designer, "Any Triple pays", "35");
  await designer.go("Designs");
  await designer.press("Rename: Chuck-a-luck");
  await typeOver(designer, "Name", "Fair");
  await designer.press("Done");
  await designer.go("Fair");
  await designer.press("Undo");
  expect([await designer.value("Name"), await designer.value("Any Triple pays")]).toEqual([
    "Chuck-a-luck",
    "35",
  ]);
  await designer.press("Undo");
  expect(await designer.value("Any Triple pays")).toBe("30");
});

test("a change in another browser tab is one more step in the history", async () => {
  const designer = await designing("Chuck-a-luck");
  await typeOver(designer, "Any Triple pays", "35");
  const other = await designer.anotherTab();
  await other.fill("Big pays", "2");
  await expect.poll(() => designer.value("Big pays")).toBe("2");
  await designer.press("Undo");
  expect([await designer.value("Big pays"), await designer.value("Any Triple pays")]).toEqual(["1", "35"]);
  await designer.press("Undo");
  expect(await designer.value("Any Triple pays")).toBe("30");
});
