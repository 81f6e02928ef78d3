import { ALL_ROLLS } from "../../dice/Dice.js";
import { toCents } from "../../money/cents.js";
import { type RulesPath, TridiceError } from "../../support/errors.js";
import { grouped, quote, suggest } from "../../support/text.js";
import {
  checkEach,
  checkObject,
  checkRolls,
  checkRule,
  checkText,
  ifGiven,
  refuseRule,
  withoutGaps,
} from "../checking.js";
import { payoutOn } from "./payoutOn.js";
import { bestOdds, MAX_ODDS, type Odds, oddsOf, type Payout } from "./payouts.js";
import { type Bet, type Case, type Condition, HIGHEST_TOTAL, LOWEST_TOTAL } from "./rules.js";
import { spotsOfBet } from "./spots.js";

// As an object's keys, so that the compiler notices a kind of bet that is missing.
export const CONDITIONS = Object.keys({
  face: true,
  "two-faces": true,
  "any-triple": true,
  total: true,
  rolls: true,
  cases: true,
} satisfies Record<Condition["when"], true>) as readonly Condition["when"][];

/** Enough for a case for each roll. */
export const MAX_CASES = 56;

/** Odds have at most four decimals, so this makes them whole. */
const ODDS_SCALE = 10_000;

/** The odds in lowest terms. `named` is how a refusal speaks of them. */
export function checkOdds({ win, stake }: Odds, named = `${win} to ${stake}`): Odds {
  const refuse = (fault: string): never => {
    throw new TridiceError("bad-rules", `Odds of ${named} ${fault}.`);
  };
  if (win < 0 || stake < 0) refuse("are negative. A win pays 0 or more");
  if (stake === 0) refuse("have a stake of 0");
  if (win / stake > MAX_ODDS) refuse(`are above the limit of ${grouped(MAX_ODDS)} to 1`);
  const scale = Number.isInteger(win) && Number.isInteger(stake) ? 1 : ODDS_SCALE;
  const odds = oddsOf(Math.round(win * scale), Math.round(stake * scale));
  const isExact = Math.abs(odds.win / odds.stake - win / stake) < 1e-9;
  return isExact && Math.max(odds.win, odds.stake) < 1e9 ? odds : refuse("have too many digits");
}

function checkWin(path: RulesPath, odds: Odds): Odds {
  if (Number.isFinite(odds?.win) && Number.isFinite(odds.stake))
    return checkRule(path, () => checkOdds(odds));
  return refuseRule(
    path,
    "In a rule set, odds are written { win: 30, stake: 1 }. A rules file has them as 30.",
  );
}

function checkPayout(path: RulesPath, payout: Payout): Payout {
  return payout === "lose" ? payout : checkWin(path, payout);
}

export function checkTotal(total: number): number {
  if (Number.isInteger(total) && total >= LOWEST_TOTAL && total <= HIGHEST_TOTAL) return total;
  throw new TridiceError(
    "bad-rules",
    `Three dice cannot total ${quote(total)}. Totals run from ${LOWEST_TOTAL} to ${HIGHEST_TOTAL}.`,
  );
}

function checkTotals(path: RulesPath, given: readonly number[]): number[] {
  const totals = checkEach(path, given, (_, total) => checkRule(path, () => checkTotal(total)));
  return [...new Set(totals)].sort((a, b) => a - b);
}

function checkCase(path: RulesPath, given: Case): Case {
  const totals = ifGiven([...path, "totals"], checkObject(path, given, "a case").totals, checkTotals);
  const rolls = ifGiven([...path, "rolls"], given.rolls, checkRolls);
  if (!totals && !rolls) refuseRule(path, 'This case has no condition. Give it "totals" or "rolls".');
  if (totals && rolls) refuseRule(path, 'A case has "totals" or "rolls", not both. Make it two cases.');
  return withoutGaps({ totals, rolls, pays: checkPayout([...path, "pays"], given.pays) });
}

function checkPayouts(path: RulesPath, payouts: readonly Payout[], count: number, wanted: string): Payout[] {
  if (payouts?.length === count) return checkEach(path, payouts, checkPayout);
  const hint = payouts?.length > count ? " A number with a comma in it needs quotes." : "";
  return refuseRule(path, `${wanted}.${hint}`);
}

function checkCondition(path: RulesPath, bet: Bet): Condition {
  const at = (key: string): RulesPath => [...path, key];
  switch (bet.when) {
    case "face": {
      const wanted = "A face bet has three payouts, for one, two and three dice, such as [1, 2, 10]";
      const [one, two, three] = checkPayouts(at("pays"), bet.pays, 3, wanted);
      return { when: bet.when, pays: [one, two, three] };
    }
    case "two-faces": {
      if (!bet.tiers) return { when: bet.when, pays: checkWin(at("pays"), bet.pays) };
      const wanted =
        "A two-faces bet has one payout, or a second for when either face shows twice, as in [6, 10]";
      const [once, twice] = checkPayouts(at("pays"), bet.tiers, 2, wanted);
      const areAlike = once !== "lose" && JSON.stringify(once) === JSON.stringify(twice);
      return { when: bet.when, tiers: areAlike ? undefined : [once, twice], pays: bestOdds([once, twice]) };
    }
    case "any-triple":
      return { when: bet.when, pays: checkWin(at("pays"), bet.pays) };
    case "total": {
      const totals = checkTotals(at("totals"), bet.totals);
      return {
        when: bet.when,
        totals,
        triplesLose: Boolean(bet.triplesLose),
        pays: checkWin(at("pays"), bet.pays),
      };
    }
    case "rolls":
      return {
        when: bet.when,
        rolls: checkRolls(at("rolls"), bet.rolls),
        pays: checkWin(at("pays"), bet.pays),
      };
    case "cases": {
      const cases = checkEach(at("cases"), bet.cases, checkCase);
      if (cases.length > MAX_CASES) refuseRule(at("cases"), `A bet has at most ${MAX_CASES} cases.`);
      return { when: bet.when, cases, pays: bestOdds(cases.map(({ pays }) => pays)) };
    }
    default: {
      const { when } = bet satisfies never as Bet;
      return refuseRule(at("when"), `when cannot be ${quote(when)}. ${suggest(String(when), CONDITIONS)}`);
    }
  }
}

export function checkAmount(path: RulesPath, dollars: number): number {
  return checkRule(path, () => toCents(dollars)) > 0
    ? dollars
    : refuseRule(path, `${path.at(-1)} must be above 0.`);
}

export function checkCap(path: RulesPath, dollars: number | undefined): number | undefined {
  return dollars === Infinity ? undefined : ifGiven(path, dollars, checkAmount);
}

function checkBet(place: RulesPath, given: Bet): Bet {
  const name = checkText([...place, "name"], checkObject(place, given, "a bet").name);
  const path = ["bets", name];
  const bet: Bet = withoutGaps({
    name,
    label: ifGiven([...path, "label"], given.label, checkText),
    description: ifGiven([...path, "description"], given.description, checkText),
    ...checkCondition(path, given),
    maxBet: checkCap([...path, "maxBet"], given.maxBet),
  });
  const [spot] = spotsOfBet(bet);
  if (ALL_ROLLS.some((dice) => payoutOn(spot, dice) !== "lose")) return bet;
  return refuseRule(path, `${quote(name)} loses on every throw.`);
}

/** Checked copies of a table's bets. */
export function checkedBets(given: readonly Bet[]): Bet[] {
  if (given?.length === 0) refuseRule(["bets"], 'A table needs at least one bet under "bets".');
  if (!Array.isArray(given))
    refuseRule(["bets"], "In a rule set, bets is a list. Give a rules file's data to defineRules.");
  const names = new Set<string>();
  return checkEach(["bets"], given, checkBet).map((bet) => {
    if (names.has(bet.name)) refuseRule(["bets", bet.name], `Two bets are named ${quote(bet.name)}.`);
    names.add(bet.name);
    return bet;
  });
}
