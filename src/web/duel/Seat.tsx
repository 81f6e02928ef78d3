import type { VNode } from "preact";
import type { Combination } from "../../games/duel/Combination.js";
import type { TurnResult } from "../../games/duel/DiceGame.js";
import { type DuelRules, SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/formatMoney.js";
import { capitalised } from "../../support/phrases.js";
import { describeThrow, resultText } from "../../wording/duel.js";
import { bankerOf } from "../../wording/hands.js";
import { DiceRow } from "../parts/Dice.js";
import { Amount } from "../play/Amount.js";
import { colourOf, Who } from "../play/Who.js";

const MOST_EARLIER = 4;

/** What a throw is worth, over what it looks like: "4 points", "pair of 2s and a 5". */
function Score({ thrown }: { thrown: Combination }): VNode {
  const [look, ...worth] = describeThrow(thrown).split(": ");
  return (
    <>
      <b>{capitalised(worth.join(": ") || look)}</b> {worth.length > 0 && <span>{look}</span>}
    </>
  );
}

interface Props {
  readonly rules: DuelRules;
  readonly seat: number;
  readonly name: string;
  readonly purse: number;
  /** This turn's throws, as far as they have been shown. */
  readonly throws: readonly Combination[];
  readonly tumbling: boolean;
  readonly isToPlay: boolean;
  /** The turn on show, once it is settled. */
  readonly settled: TurnResult | undefined;
}

/** One player: their purse, their latest throw, and under it the ones before. */
export function Seat({ rules, seat, name, purse, throws, tumbling, isToPlay, settled }: Props): VNode {
  const latest = tumbling ? undefined : throws.at(-1);
  const earlier = (latest ? throws.slice(0, -1) : throws).slice(-MOST_EARLIER);
  const made = throws.length + Number(tumbling);
  return (
    <div
      class={`seat ${isToPlay ? "to-play" : ""} ${settled?.winner === SIDES[seat] ? "winner" : ""}`}
      style={colourOf(seat)}
    >
      <div class="seat-head">
        <h2>
          <Who seat={seat} name={name} />
        </h2>
        {bankerOf(rules) === SIDES[seat] && <small class="banker">Banker</small>}
        <Amount id={`${SIDES[seat]}-purse`} text={formatMoney(purse, rules.currency)} />
      </div>
      <div class="hand">
        <DiceRow faces={latest?.dice.faces} tumbling={tumbling} />
        <p class="score">
          {latest && <span class="unseen">{latest.dice.faces.join(", ")}: </span>}
          {latest && <Score thrown={latest} />}
          {settled && throws.length === 0 && <small>Does not throw</small>}
          <small>
            {made > 0 && `Throw ${made}${rules.tries === "unlimited" ? "" : ` of ${rules.tries}`}`}
          </small>
        </p>
      </div>
      <ol class="earlier">
        {earlier.map((thrown, at) => (
          <li key={at}>
            <DiceRow faces={thrown.dice.faces} />
            <span class="unseen">{thrown.dice.faces.join(", ")}: </span>
            <span>{thrown.isScoring() ? `gave up ${resultText(thrown)}` : "no score"}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
