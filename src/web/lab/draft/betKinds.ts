import type { Bet } from "../../../games/table/bets.js";
import { newId } from "../../storage.js";
import { type BetDraft, type CaseDraft, nameFromLabel, nameOfBet } from "./Draft.js";

/** The fields of a bet that say when it wins. */
export type ConditionField = "totals" | "triplesLose" | "rolls" | "cases";

/** What the form shows for one kind of bet. */
interface BetForm {
  /** Its line in the "Wins on" list. */
  readonly title: string;
  readonly fields: readonly ConditionField[];
  /** A caption for each of its payouts. A single payout needs no words. */
  readonly captions: readonly string[];
  /** Whether the payouts after the first may be left empty, to pay the same as the first. */
  readonly mayPayAlike?: boolean;
}

export const BET_FORMS: Readonly<Record<Bet["when"], BetForm>> = {
  total: { title: "Some totals", fields: ["totals", "triplesLose"], captions: [""] },
  face: {
    title: "A face that the player picks",
    fields: [],
    captions: ["one die", "two dice", "three dice"],
  },
  "two-faces": {
    title: "Two faces that the player picks",
    fields: [],
    captions: ["once each", "one twice"],
    mayPayAlike: true,
  },
  "any-triple": { title: "Any three alike", fields: [], captions: [""] },
  rolls: { title: "Some throws", fields: ["rolls"], captions: [""] },
  cases: { title: "Cases that pay differently", fields: ["cases"], captions: [] },
};

export function newCase(): CaseDraft {
  return { key: newId(), when: "total", totals: [], rolls: [], pays: "1" };
}

/** A bet with a name that no other has. The designer still has to choose its totals. */
export function newBet(others: readonly BetDraft[]): BetDraft {
  const names = others.map(nameOfBet);
  let label = "New bet";
  for (let number = 2; names.includes(nameFromLabel(label)); number++) label = `New bet ${number}`;
  return {
    ...newCase(),
    label,
    name: "",
    pays: ["1"],
    triplesLose: false,
    cases: [],
    maxBet: "",
    description: "",
  };
}

/** The bet as another kind, which starts from the payout and the throws that it had. */
export function withKind(bet: BetDraft, when: BetDraft["when"]): BetDraft {
  const payout = bet.pays.find((text) => text !== "lose") ?? "1";
  const { totals, rolls } = bet;
  const firstCase: CaseDraft = {
    key: newId(),
    when: bet.when === "rolls" ? "rolls" : "total",
    totals,
    rolls,
    pays: payout,
  };
  return {
    ...bet,
    when,
    pays: BET_FORMS[when].captions.map((_, index) =>
      BET_FORMS[when].mayPayAlike && index > 0 ? "" : payout,
    ),
    cases: when === "cases" && bet.cases.length === 0 ? [firstCase] : bet.cases,
  };
}
