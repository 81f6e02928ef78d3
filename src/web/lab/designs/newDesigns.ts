import { BUILT_IN } from "../../../games/builtIn/builtIn.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { LONGEST_NAME } from "../../../rulesFile/values.js";
import { TridiceError } from "../../../support/errors.js";
import { readStored, writeStored } from "../../storage.js";
import { draftOf } from "../draft/conversion.js";
import { newKey } from "../draft/Draft.js";
import { type Design, openingNight, openingPlan, titleOf } from "./Design.js";
import { parseLink, type Shared } from "./link.js";
import { designs, findDesign, isSaved, keep } from "./store.js";

// Whatever is opened becomes a design with a new id, so nothing ever takes the place of another.

/** The name, with a number after it if a design has it already. */
function freeName(wanted: string): string {
  const taken = new Set(designs.peek().flatMap((design) => (design.deleted ? [] : titleOf(design))));
  const stem = [...wanted].slice(0, LONGEST_NAME - 5).join("");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

export function designOf({ game: { draft }, plan, night }: Omit<Shared, "tab">, source: string): Design {
  return { id: newKey(), draft, plan, night, origin: draft, source, changedAt: Date.now(), deleted: false };
}

function add(design: Design): string {
  keep(design);
  return design.id;
}

/** Each of these gives the id of the design to open. */
export function addRules(rules: RuleSet, source: string): string {
  const game = { rules, draft: draftOf(rules) };
  return add(designOf({ game, plan: openingPlan(game), night: openingNight(game) }, source));
}

export function addBuiltIn(rules: RuleSet): string {
  return addRules({ ...rules, name: freeName(rules.name) }, rules.name);
}

/** A link that is followed again leads to the design that it made before, if that is still unchanged. */
export function addShared(shared: Shared): string {
  const design = designOf(shared, "a link");
  const contentOf = ({ id: _, changedAt: __, ...content }: Design): string => JSON.stringify(content);
  return designs.peek().find((other) => contentOf(other) === contentOf(design))?.id ?? add(design);
}

export function addCopy(design: Design): string {
  const name = freeName(titleOf(design).replace(/ \(\d+\)$/, ""));
  return add({ ...design, id: newKey(), draft: { ...design.draft, name }, changedAt: Date.now() });
}

/** Where version 0.1 kept its one design, and the one that this had replaced, each as a link. */
const SLOTS = { "lab-replaced": "the earlier lab, set aside", lab: "the earlier lab" };

/** The id comes from the link's check, so two tabs or two attempts make one design. */
function moveSlot(key: string, link: string, source: string): void {
  const id = `v1-${link.slice(link.lastIndexOf(".") + 1)}`;
  if (!findDesign(id)) {
    const shared = parseLink(link);
    const { name, kind } = shared.game.rules;
    const namesake = BUILT_IN.find(({ rules }) => rules.name === name && rules.kind === kind);
    keep({ ...designOf(shared, source), id, ...(namesake && { origin: draftOf(namesake.rules) }) });
  }
  if (isSaved(id)) writeStored(key, undefined);
}

/** Makes designs of what the earlier lab stored. Gives the slots that cannot be read, which stay as they are. */
export function moveEarlierLab(): { id: string; text: string }[] {
  return Object.entries(SLOTS).flatMap(([key, source]) => {
    const link = readStored(key);
    if (link === undefined) return [];
    try {
      moveSlot(key, link, source);
      return [];
    } catch (error) {
      if (error instanceof TridiceError) return { id: key, text: link };
      throw error;
    }
  });
}
