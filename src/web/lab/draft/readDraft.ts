import type { RuleSet } from "../../../games/RuleSet.js";
import { readBetName } from "../../../rulesFile/readBet.js";
import { defineRules } from "../../../rulesFile/readRules.js";
import { refuseAt } from "../../../rulesFile/tree.js";
import { TridiceError } from "../../../support/errors.js";
import { remembered } from "../../../support/remembered.js";
import type { FieldFault } from "../parts/Binding.js";
import { nameOfBet } from "./betName.js";
import type { Draft } from "./Draft.js";
import { faultAt } from "./faultAt.js";
import { fileOf } from "./fileOf.js";

/** The rules that a draft makes, with its bets and hands in the same order, or else why it makes none. */
export interface Reading {
  readonly rules?: RuleSet;
  readonly fault?: FieldFault;
  readonly warnings: readonly string[];
}

/** In a file a bet's name is a key. It has no place of its own there, and a repeat would silently replace a bet. */
function checkBetNames(draft: Draft): void {
  const names = draft.kind === "table" ? draft.bets.map(nameOfBet) : [];
  for (const [index, name] of names.entries()) {
    const bet = { place: "rules", path: ["bets", name] };
    const field = { ...bet, path: [...bet.path, "name"] };
    readBetName({ ...field, key: name, value: { ...bet, shape: "nothing" } });
    if (names.indexOf(name) < index)
      refuseAt(bet, `Another bet is also typed as "${name}". Rename one of them.`);
  }
}

function read(draft: Draft): Reading {
  const warnings: string[] = [];
  try {
    checkBetNames(draft);
    const rules = defineRules(fileOf(draft), {
      onWarning: ({ path, reason }) => warnings.push(faultAt(draft, path, reason).text),
    });
    return { rules, warnings };
  } catch (error) {
    if (!(error instanceof TridiceError)) throw error;
    return { fault: faultAt(draft, error.path ?? [], error.reason ?? error.message), warnings: [] };
  }
}

export const readDraft = remembered(read);
