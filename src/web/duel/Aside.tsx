import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Duel } from "../../games/duel/Duel.js";
import { formatMoney } from "../../money/amounts.js";
import type { Round } from "../../session/Progress.js";
import { capitalised } from "../../support/text.js";
import { scoringRows } from "../../wording/duel.js";
import { WholeThrows } from "../parts/WholeThrows.js";
import { Who } from "../play/Who.js";

const RECENT_TURNS = 6;

interface Props {
  readonly duel: Duel;
  readonly rounds: readonly Round[];
  /** How many of the rounds have been shown. */
  readonly shown: number;
}

/** What each throw is worth, and who won the last turns, on a large screen. A phone has the first in its menu. */
export function Aside({ duel, rounds, shown }: Props): VNode {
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
