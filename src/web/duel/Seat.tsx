import type { VNode } from "preact";
import type { Combination } from "../../games/duel/Combination.js";
import { describeThrow } from "../../wording/duel.js";
import { DiceRow } from "../parts/Dice.js";

interface Props {
  readonly label: string;
  /** This turn's throws, as far as they have been shown. */
  readonly throws: readonly Combination[];
  readonly tumbling: boolean;
  readonly won: boolean;
}

/** One player's dice: the latest throw large, and the earlier ones listed under it. */
export function Seat({ label, throws, tumbling, won }: Props): VNode {
  const latest = tumbling ? undefined : throws.at(-1);
  const earlier = latest ? throws.slice(0, -1) : throws;
  return (
    <div class={won ? "seat lit" : "seat"}>
      <h2>{label}</h2>
      <DiceRow faces={latest?.dice.faces} tumbling={tumbling} />
      <p class="score">
        {latest && <span class="unseen">{latest.dice.faces.join(", ")}: </span>}
        {latest && describeThrow(latest)}
      </p>
      <ol class="earlier">
        {earlier.map((thrown, at) => (
          <li key={at}>
            <DiceRow faces={thrown.dice.faces} />
            <span class="unseen">{thrown.dice.faces.join(", ")}: </span>
            {thrown.isScoring() ? `${thrown.getScore()}, given up` : describeThrow(thrown)}
          </li>
        ))}
      </ol>
    </div>
  );
}
