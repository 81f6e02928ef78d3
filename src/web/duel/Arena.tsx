import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Combination } from "../../games/duel/Combination.js";
import type { Duel } from "../../games/duel/Duel.js";
import { SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/amounts.js";
import type { Round } from "../../session/Progress.js";
import { capitalised } from "../../support/text.js";
import { describeThrow, resultText, scoringRows } from "../../wording/duel.js";
import { bankerOf } from "../../wording/hands.js";
import { DiceRow, WholeThrows } from "../parts/Dice.js";
import { Amount, colourOf, toneOf, Who } from "../play/labels.js";
import type { Scene } from "./scene.js";
import { withShortNames } from "./scene.js";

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

/** One player: their purse, their latest throw, and under it the ones before. */
export function Seat({ scene, seat }: { scene: Scene; seat: number }): VNode {
  const { duel, settled } = scene;
  const { rules } = duel;
  const side = SIDES[seat];
  const throws = scene.turn?.[side] ?? [];
  const isToPlay = scene.toPlay === seat && scene.awaited !== "stake";
  const tumbling = isToPlay && scene.tumbling;
  const latest = tumbling ? undefined : throws.at(-1);
  const earlier = (latest ? throws.slice(0, -1) : throws).slice(-MOST_EARLIER);
  const made = throws.length + Number(tumbling);
  return (
    <div
      class={`seat ${isToPlay ? "to-play" : ""} ${settled?.winner === side ? "winner" : ""}`}
      style={colourOf(seat)}
    >
      <div class="seat-head">
        <h2>
          <Who seat={seat} name={duel.labelOf(seat)} />
        </h2>
        {bankerOf(rules) === side && <small class="banker">Banker</small>}
        <Amount id={`${side}-purse`} text={formatMoney(scene.purses[seat], rules.currency)} />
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

interface ArenaProps {
  readonly scene: Scene;
  readonly remark: string;
  readonly call: string;
  readonly fault: string;
  readonly children: ComponentChildren;
}

/** The two seats, each one's share of the money, and between them the stake and the verdict. */
export function Arena({ scene, remark, call, fault, children }: ArenaProps): VNode {
  const { duel, purses, turn, settled } = scene;
  const short = (text: string): string => withShortNames(duel, text);
  const tone = settled && !scene.together ? toneOf(settled.net) : "";
  return (
    <div class="arena cloth">
      <Seat scene={scene} seat={0} />
      <Seat scene={scene} seat={1} />
      <div class="tug" aria-hidden="true" style={colourOf(1)}>
        <span style={{ ...colourOf(0), width: `${(100 * purses[0]) / (purses[0] + purses[1])}%` }} />
      </div>
      <div class="middle">
        {turn && !settled && (
          <p class="pot">
            <small>Stake</small> <b>{formatMoney(turn.stake, duel.rules.currency)}</b>
          </p>
        )}
        <div class="said">
          {!fault && (
            <small>
              <WholeThrows text={short(remark)} />
            </small>
          )}
          {scene.awaited !== "unveiling" && (
            <p class={`verdict ${tone}`}>
              <WholeThrows text={short(call)} />
            </p>
          )}
          <p class="refusal" role="alert">
            {short(fault)}
          </p>
        </div>
        {children}
      </div>
    </div>
  );
}

const RECENT_TURNS = 6;

interface AsideProps {
  readonly duel: Duel;
  readonly rounds: readonly Round[];
  /** How many of the rounds have been shown. */
  readonly shown: number;
}

/** What each throw is worth, and who won the last turns, on a large screen. A phone has the first in its menu. */
export function Aside({ duel, rounds, shown }: AsideProps): VNode {
  const { rules } = duel;
  const rows = useMemo(() => scoringRows(rules), [rules]);
  const title = rules.hands ? "Hands, best first" : "Points";
  const recent = rounds.slice(Math.max(0, shown - RECENT_TURNS), shown).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <section class="aside points" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <ul>
        {rows.map(([thrown, worth]) => (
          <li key={thrown}>
            <b>
              <WholeThrows text={capitalised(thrown)} />
            </b>{" "}
            <small>{worth}</small>
          </li>
        ))}
      </ul>
      {recent.length > 0 && <h2>Last turns</h2>}
      <ol>
        {recent.map(({ round, results }) => {
          const winner = results.find(({ net }) => net > 0);
          return (
            <li key={round}>
              <small>{round}</small>{" "}
              {winner ? <Who seat={winner.seat} name={duel.labelOf(winner.seat)} /> : "Cancelled"}{" "}
              <b>{winner && formatMoney(winner.net, rules.currency)}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
