import { BUILT_IN } from "../../../games/builtIn/builtIn.js";
import { TridiceError } from "../../../support/errors.js";
import { readStored, writeStored } from "../../storage.js";
import { draftOf } from "../draft/draftOf.js";
import { designOf } from "./create.js";
import { parseLink } from "./link.js";
import { findDesign, isSaved, keep } from "./store.js";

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
