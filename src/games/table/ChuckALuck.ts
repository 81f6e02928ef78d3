import type { Dice } from "../../dice/Dice.js";
import { checkFace } from "../../dice/faces.js";
import { quote } from "../../support/printable.js";
import { TridiceError } from "../../support/TridiceError.js";
import { BET_NAMES, CHUCK_A_LUCK, ODDS } from "./chuckALuckRules.js";
import { netPerDollar } from "./payouts.js";
import { findSpot, nameOfSpot, payoutOn } from "./spots.js";

const NO_MONEY = 0;

function checkAmount(amount: number): void {
  if (Number.isFinite(amount) && amount >= NO_MONEY) return;
  throw new TridiceError("bad-amount", `A bet is a finite amount from 0 up, not ${quote(amount)}.`);
}

function unknownBetType(betType: number): TridiceError {
  const known = `${ChuckALuck.SINGLE} (SINGLE) to ${ChuckALuck.FIELD} (FIELD)`;
  return new TridiceError("bad-bet", `${quote(betType)} is not a bet type. They run from ${known}.`);
}

function netOn(spotName: string, dice: Dice, amount: number): number {
  const net = amount * netPerDollar(payoutOn(findSpot(CHUCK_A_LUCK, spotName), dice));
  // A lost stake of 0 would otherwise come out as -0.
  return net === NO_MONEY ? NO_MONEY : net;
}

/** Chuck-a-luck's bets and what they pay. Used without `new`. */
// biome-ignore lint/complexity/noStaticOnlyClass: the class and its static form are the published design.
export class ChuckALuck {
  static readonly SINGLE = 1;
  static readonly TRIPLE = 2;
  static readonly BIG = 3;
  static readonly SMALL = 4;
  static readonly FIELD = 5;

  static readonly SINGLE_ONE_ODDS: number = ODDS.singleOne;
  static readonly SINGLE_TWO_ODDS: number = ODDS.singleTwo;
  static readonly SINGLE_THREE_ODDS: number = ODDS.singleThree;
  static readonly TRIPLE_ODDS: number = ODDS.triple;
  static readonly BIG_ODDS: number = ODDS.big;
  static readonly SMALL_ODDS: number = ODDS.small;
  static readonly FIELD_ODDS: number = ODDS.field;

  /**
   * The change in the purse, unrounded: the stake times the odds on a win, minus the stake on a loss.
   *
   * @param number The chosen face for `SINGLE`. The other bets ignore it.
   * @throws RangeError for an unknown bet type, a face outside 1 to 6, or a negative or non-finite amount.
   */
  static calculatePayout(dice: Dice, betType: number, number: number, betAmount: number): number {
    checkAmount(betAmount);
    let spotName: string;
    switch (betType) {
      case ChuckALuck.SINGLE:
        spotName = nameOfSpot(BET_NAMES.single, [checkFace(number)]);
        break;
      case ChuckALuck.TRIPLE:
        spotName = BET_NAMES.triple;
        break;
      case ChuckALuck.BIG:
        spotName = BET_NAMES.big;
        break;
      case ChuckALuck.SMALL:
        spotName = BET_NAMES.small;
        break;
      case ChuckALuck.FIELD:
        spotName = BET_NAMES.field;
        break;
      default:
        throw unknownBetType(betType);
    }
    return netOn(spotName, dice, betAmount);
  }
}
