import { expect, test } from "vitest";
import { isInView } from "../support/browser.js";
import { designing, visitLab } from "../support/lab.js";

/** What shows that each tab has finished its work. */
const TABS = {
  Odds: /exactly|house edge is/,
  Plan: "Where it ends",
  Throws: "close in",
  House: "what the house gains",
  Card: "Print the card",
};

function sized(width, height, options) {
  return { viewport: { width, height }, ...options };
}

/** Calls `check` on each of the lab's pages, with every kind of field unfolded. */
async function tour(designer, check) {
  const eachTab = async (game, names) => {
    for (const name of names) {
      await designer.tab(name);
      await designer.see(TABS[name]);
      if (name === "Odds" && game === "a table") await designer.choose("Show the working for", "Single 6");
      if (name === "Throws") {
        await designer.press("Throw the dice");
        await designer.see("After 10,000 throws");
      }
      await check(`${game}, ${name}`);
    }
  };
  await designer.startFrom("Sic bo");
  await designer.unfold("Money");
  await designer.unfold("Faces");
  await designer.tick("Name the faces");
  await designer.unfold("Big");
  await designer.choose("Wins on", "Cases that pay differently");
  await check("a fault in a table's rules");
  await designer.tick("Name the faces", false);
  await designer.fill("Tune to an edge of", "5");
  await designer.loadDice([3246, 3449, 2897, 2841, 3635, 3932]);
  await designer.fill("Name", "W".repeat(60));
  await check("a table's rules");
  await eachTab("a table", Object.keys(TABS));
  await designer.press("Share");
  await check("sharing");
  await designer.press("Close");

  await designer.startFrom("Chinchirorin");
  await designer.tick("Rerolls");
  await designer.unfold("Three alike");
  await check("a duel's rules");
  await eachTab("a duel", ["Odds", "Card"]);
  await designer.toList();
  await designer.press("Copy: Chinchirorin");
  await designer.press("Delete: Chinchirorin");
  await check("the list");
}

function overflowOf({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll(".lab, .pane, .data, .sheet-body")]
      .filter((box) => box.scrollWidth > (box.matches(".lab") ? innerWidth : box.clientWidth))
      .map(({ className }) => className),
  );
}

/** The text under 12 px, counting the captions that a stacked table draws before its cells. */
function tinyText({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll(".lab :not(svg *)")]
      .filter((element) => element.checkVisibility() && element.textContent !== "")
      .filter((element) =>
        [null, "::before"].some((part) => Number.parseFloat(getComputedStyle(element, part).fontSize) < 12),
      )
      .map(({ outerHTML }) => outerHTML.slice(0, 80)),
  );
}

test.each([
  [320, "dark"],
  [1280, "light"],
])(
  "at %i px in %s, no page of the lab has an axe violation, scrolls sideways or has text under 12 px",
  async (width, colorScheme) => {
    const designer = await visitLab("#/lab", sized(width, 700, { colorScheme }));
    await tour(designer, async (place) => {
      expect.soft(await designer.axeFaults(), place).toEqual([]);
      expect.soft(await overflowOf(designer), place).toEqual([]);
      expect.soft(await tinyText(designer), place).toEqual([]);
      expect
        .soft(await designer.page.evaluate(() => document.documentElement.scrollWidth), place)
        .toBe(width);
    });
  },
);

test("on a phone with text at 200%, nothing scrolls sideways and the tabs are in view", async () => {
  const designer = await visitLab("#/lab", sized(320, 568));
  await designer.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await tour(designer, async (place) => {
    expect.soft(await overflowOf(designer), place).toEqual([]);
    if (["sharing", "the list"].includes(place)) return;
    for (const tab of await designer.page.locator(".tabs button").all())
      expect.soft(await isInView(tab), place).toBe(true);
  });
});

test("on a phone the figure that an edit changes is in view with its field", async () => {
  const designer = await designing("Sic bo", sized(320, 568));
  const edit = async (label, text, figure, shown) => {
    await designer.fill(label, text);
    const changed = designer.page.locator(figure, { hasText: shown });
    await changed.waitFor();
    expect([await isInView(designer.field(label)), await isInView(changed)], label).toEqual([true, true]);
  };
  // 3 rolls at 70 to 1 against 213.
  await edit("Total 17 pays", "70", ".edge", "1.39%");
  await designer.tab("House");
  await edit("Safety", "50", ".readout", /Float\s*\$/);
  await designer.startFrom("Duel");
  await edit("Computer's purse", "300", ".readout", "25.00%");
  await designer.tab("Plan");
  await edit("Largest stake", "10", ".readout", "25.00%");
});
