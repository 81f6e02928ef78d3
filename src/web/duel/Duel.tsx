import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Turn } from "../../games/duel/DiceGame.js";
import { largestStake, SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/formatMoney.js";
import type { Move } from "../../play/moves.js";
import { type DuelPlay, pursesOf } from "../../play/plays.js";
import {
  describeThrow,
  duelRulesText,
  scoringRows,
  tossText,
  verdictText,
  winnerText,
} from "../../wording/duel.js";
import { playMove } from "../games/current.js";
import type { Game } from "../games/Game.js";
import { GameOver } from "../games/GameParts.js";
import { announce } from "../notices.js";
import { PurseChart } from "../parts/PurseChart.js";
import { useReveal } from "../parts/useReveal.js";
import { useSettling } from "../parts/useSettling.js";
import { ChoiceControl, choiceQuestion, StakeControl } from "./Controls.js";
import { type Frame, framesFor } from "./frames.js";
import { Seat } from "./Seat.js";

const OPENING_STAKE = 10;

function latestTurn({ game, rounds }: DuelPlay): Turn | undefined {
  return game.getOpenTurn() ?? rounds.at(-1);
}

/** Where things stand, once all the dice are shown. */
function callOf({ game, rounds }: DuelPlay): string {
  const [awaited, last] = [game.awaiting(), rounds.at(-1)];
  if (awaited?.type === "choice") return choiceQuestion(awaited);
  return last ? verdictText(game, last) : "Name your stake and throw.";
}

function spokenText(play: DuelPlay): string {
  const { game } = play;
  const sides = SIDES.map((side) => {
    const thrown = latestTurn(play)?.[side].at(-1);
    const purse = formatMoney(game.getPlayer(side).getBalance(), game.rules.currency);
    return `${game.getLabel(side)}${thrown ? ` threw ${describeThrow(thrown)}, and` : ""} has ${purse}.`;
  });
  return [callOf(play), ...sides, game.isOver() ? winnerText(game) : ""].join(" ");
}

export function Duel({ game, onAgain }: { game: Game<DuelPlay>; onAgain: () => void }): VNode {
  const { play } = game;
  const duel = play.game;
  const { rules } = duel;
  const typed = useSignal(String(Math.min(play.rounds.at(-1)?.stake ?? OPENING_STAKE, duel.getMaxStake())));
  const reveal = useReveal<Frame>();
  const { frame } = reveal;

  const turn = latestTurn(play);
  const purses = pursesOf(play).slice(0, frame?.settles ? -1 : undefined);
  const settled = play.rounds[purses.length - 2];
  const shown = settled ? { human: settled.purse, computer: settled.computerPurse } : play.startingPurses;
  const awaited = duel.awaiting();
  const winner = frame || awaited ? undefined : play.rounds.at(-1)?.winner;
  const over = !frame && duel.isOver();
  const settling = useSettling(`${game.changes.value} ${frame === undefined}`);

  const onMove = (move: Move): void => {
    const steps = playMove(game, move);
    if (steps.length === 0) return;
    reveal.start(framesFor(steps, latestTurn(play) as Turn), () => {
      if (Number(typed.value) > duel.getMaxStake()) typed.value = String(duel.getMaxStake());
      announce(spokenText(play));
    });
  };

  return (
    <div class="play">
      <div class={settling ? "felt settling" : "felt"}>
        <div class="purses">
          {SIDES.map((side) => (
            <p key={side}>
              <span>{duel.getLabel(side)}</span>{" "}
              <b id={`${side}-purse`}>{formatMoney(shown[side], rules.currency)}</b>
            </p>
          ))}
          <div class="tug" aria-hidden="true">
            <span style={{ width: `${(100 * shown.human) / (shown.human + shown.computer)}%` }} />
          </div>
        </div>
        <div class="seats">
          {SIDES.map((side) => (
            <Seat
              key={side}
              label={duel.getLabel(side)}
              throws={turn?.[side].slice(0, frame?.shown[side]) ?? []}
              tumbling={frame?.tumbling === side}
              won={winner === side}
            />
          ))}
        </div>
        <p class="verdict">
          {turn?.toss !== undefined && <small>{tossText(duel, turn.toss)}</small>}
          {!frame && callOf(play)}
        </p>
        {over && <GameOver game={game} title={winnerText(duel)} onAgain={onAgain} />}
        {!frame && awaited?.type === "choice" ? (
          <ChoiceControl key={game.changes.value} game={duel} awaited={awaited} onMove={onMove} />
        ) : (
          !over && (
            <StakeControl
              game={duel}
              typed={typed}
              most={largestStake(rules, shown.human, shown.computer)}
              onSkip={frame && reveal.skip}
              onMove={onMove}
            />
          )
        )}
      </div>
      <div class="side">
        <section class="card">
          <h2>Your purse</h2>
          <PurseChart purses={purses} currency={rules.currency} />
        </section>
        <section class="card">
          <h2>Points</h2>
          <dl class="scoring">
            {scoringRows(rules).map(([thrown, points]) => (
              <div key={thrown}>
                <dt>{thrown}</dt>
                <dd>{points}</dd>
              </div>
            ))}
          </dl>
          <p class="quiet">{duelRulesText(rules)}</p>
        </section>
      </div>
    </div>
  );
}
