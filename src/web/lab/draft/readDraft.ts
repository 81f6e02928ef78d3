import type { RuleSet } from "../../../games/RuleSet.js";
import { defineRules } from "../../../rulesFile/readRules.js";
import { TridiceError } from "../../../support/TridiceError.js";
import type { FieldFault } from "../parts/Binding.js";
import { remembered } from "../parts/remembered.js";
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

/** In a file's data the second of two such bets would silently take the place of the first. */
function twinFault(draft: Draft): FieldFault | undefined {
  const names = draft.kind === "table" ? draft.bets.map(nameOfBet) : [];
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin === undefined) return undefined;
  return faultAt(draft, ["bets", twin], `Another bet is also typed as "${twin}". Rename one of them.`);
}

function read(draft: Draft): Reading {
  const warnings: string[] = [];
  const fault = twinFault(draft);
  if (fault) return { fault, warnings };
  try {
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
