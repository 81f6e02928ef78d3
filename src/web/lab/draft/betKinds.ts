import { type BetDraft, type CaseDraft, nameFromLabel, nameOfBet, newKey } from "./Draft.js";
import { PAYOUT_CAPTIONS } from "./labels.js";

export const BET_KINDS: Readonly<Record<BetDraft["when"], string>> = {
  total: "Some totals",
  face: "A face that the player picks",
  "two-faces": "Two faces that the player picks",
  "any-triple": "Any three alike",
  rolls: "Some throws",
  cases: "Cases that pay differently",
};

export function newCase(): CaseDraft {
  return { key: newKey(), when: "total", totals: [], rolls: [], pays: "1" };
}

/** Its throws are left to be chosen. */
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
    key: newKey(),
    when: bet.when === "rolls" ? "rolls" : "total",
    totals,
    rolls,
    pays: payout,
  };
  return {
    ...bet,
    when,
    pays: PAYOUT_CAPTIONS[when].map((_, index) => (when === "two-faces" && index > 0 ? "" : payout)),
    cases: when === "cases" && bet.cases.length === 0 ? [firstCase] : bet.cases,
  };
}
