import type { ComponentChildren, VNode } from "preact";
import { formatMoney, formatNet } from "../../money/amounts.js";
import type { Round, Step } from "../../session/Progress.js";
import { houseText, paymentsOf } from "../../session/rounds.js";
import { betResultText, throwText, wagerText } from "../../wording/table.js";
import { DiceRow } from "../parts/Dice.js";
import { Amount, toneOf } from "../play/labels.js";
import type { Scene } from "./scene.js";

const RECENT_THROWS = 8;

function Verdict({ scene: { rules, together }, round }: { scene: Scene; round: Round }): VNode {
  if (together) return <p class="verdict house">{houseText(round, rules.currency)}</p>;
  const [{ net }] = round.results;
  return (
    <p class={`verdict ${toneOf(net)}`}>
      <Amount text={formatNet(net, rules.currency)} />
    </p>
  );
}

interface Props {
  readonly scene: Scene;
  /** Said while there is no throw to tell of. */
  readonly advice: string;
  readonly fault: string;
  readonly children: ComponentChildren;
}

/** The dice and what came of them. A refusal shows here too, where it covers no spot. */
export function Tray({ scene, advice, fault, children }: Props): VNode {
  const { rules, last, tumbling } = scene;
  return (
    <div class="tray">
      <DiceRow faces={last?.throws[0].faces} named={rules.faces} tumbling={tumbling} />
      <div class="call">
        {last && <Verdict scene={scene} round={last} />}
        {!fault && !tumbling && <p>{last ? throwText(rules, last.throws[0]) : advice}</p>}
        <p class="refusal" role="alert">
          {fault}
        </p>
      </div>
      {children}
    </div>
  );
}

/** The last few throws, newest first, as a casino shows them beside the table. */
export function RecentThrows({ scene, rounds }: { scene: Scene; rounds: readonly Round[] }): VNode | null {
  const { rules } = scene;
  const recent = rounds.slice(Math.max(0, scene.rounds - RECENT_THROWS), scene.rounds).reverse();
  return recent.length === 0 ? null : (
    <section class="aside recent">
      <h2>Last throws</h2>
      <ol>
        {recent.map(({ round, throws: [dice] }) => (
          <li key={round}>
            <DiceRow faces={dice.faces} named={rules.faces} />
            <span class="unseen">{throwText(rules, dice)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What a screen reader is told of a move. */
export function spokenText({ rules, together, seats, nameOf }: Scene, { move, round }: Step): string {
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  if (move.type === "lay") {
    const bets = seats[move.seat].bets.map((bet) => wagerText(rules, bet)).join(", ") || "No bets.";
    return together ? `${nameOf(move.seat)}: ${bets}` : bets;
  }
  if (!round) return "";
  const [[dice], [{ bets, purse }]] = [round.throws, round.results];
  const results = together
    ? paymentsOf(round).map(({ action, seat, amount }) => `${action} ${nameOf(seat)} ${money(amount)}`)
    : bets.map((bet) => betResultText(rules, bet, dice));
  const ending = together ? houseText(round, rules.currency) : `Purse ${money(purse)}.`;
  return [throwText(rules, dice), ...results, ending].join(". ");
}
