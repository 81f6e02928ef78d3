import { BUILT_IN } from "../../../games/builtIn.js";
import { LONGEST_NAME } from "../../../games/keys.js";
import type { RuleSet } from "../../../games/RuleSet.js";
import { attempt, TridiceError } from "../../../support/errors.js";
import { newId, readStored, writeStored } from "../../storage.js";
import { checkedDraftFrom } from "../draft/CheckedDraft.js";
import { draftOf } from "../draft/conversion.js";
import { type Design, designTitle, openingNight, openingPlan } from "./Design.js";
import { type LinkContents, parseLink } from "./link.js";
import { designs, findDesign, isSaved, storeDesign } from "./store.js";

// Whatever is opened becomes a design with a new id, so nothing ever takes the place of another.

/** The name, with a number after it if a design has it already. */
function freeName(wanted: string): string {
  const taken = new Set(designs.peek().flatMap((design) => (design.deleted ? [] : designTitle(design))));
  const stem = [...wanted].slice(0, LONGEST_NAME - 5).join("");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

function designOf({ game: { draft }, plan, night }: Omit<LinkContents, "tab">, source: string): Design {
  return { id: newId(), draft, plan, night, origin: draft, source, changedAt: Date.now(), deleted: false };
}

function add(design: Design): string {
  storeDesign(design);
  return design.id;
}

/** Each of these gives the id of the design to open. */
export function addRules(rules: RuleSet, source: string): string {
  const game = checkedDraftFrom(rules);
  return add(designOf({ game, plan: openingPlan(game), night: openingNight(game) }, source));
}

export function addBuiltIn(rules: RuleSet): string {
  return addRules({ ...rules, name: freeName(rules.name) }, rules.name);
}

/** A link that is followed again leads to the design that it made before, if that is still unchanged. */
export function addLinked(contents: LinkContents): string {
  const design = designOf(contents, "a link");
  const contentOf = ({ id: _, changedAt: __, ...content }: Design): string => JSON.stringify(content);
  return designs.peek().find((other) => contentOf(other) === contentOf(design))?.id ?? add(design);
}

export function addCopy(design: Design): string {
  const name = freeName(designTitle(design).replace(/ \(\d+\)$/, ""));
  return add({ ...design, id: newId(), draft: { ...design.draft, name }, changedAt: Date.now() });
}

/** A link found in local storage under one of these keys is moved into a design, with this as its source. */
const LINK_KEYS = { "lab-replaced": "the earlier lab, set aside", lab: "the earlier lab" };

/** The design's id comes from the link's checksum, so two tabs or two attempts make only one design. */
function moveStoredLink(key: string, link: string, source: string): void {
  const id = `v1-${link.slice(link.lastIndexOf(".") + 1)}`;
  if (!findDesign(id)) {
    const contents = parseLink(link);
    const { name, kind } = contents.game.rules;
    const namesake = BUILT_IN.find(({ rules }) => rules.name === name && rules.kind === kind);
    storeDesign({ ...designOf(contents, source), id, ...(namesake && { origin: draftOf(namesake.rules) }) });
  }
  if (isSaved(id)) writeStored(key, undefined);
}

/** Returns the links that cannot be read. Those are left where they are. */
export function moveStoredLinks(): { id: string; text: string }[] {
  return Object.entries(LINK_KEYS).flatMap(([key, source]) => {
    const link = readStored(key);
    if (link === undefined) return [];
    return attempt(() => moveStoredLink(key, link, source)) instanceof TridiceError
      ? { id: key, text: link }
      : [];
  });
}
