import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Duel } from "../../games/duel/Duel.js";
import { parseStake } from "../../games/duel/parseStake.js";
import { largestStake, SIDES } from "../../games/duel/rules.js";
import { formatMoney } from "../../money/formatMoney.js";
import type { Move } from "../../session/Progress.js";
import { hintText, winnerText } from "../../wording/duel.js";
import type { OpenGame, Shown } from "../games/OpenGame.js";
import { announce } from "../notices.js";
import { settle } from "../parts/settle.js";
import { toneOf } from "../play/Amount.js";
import { GameOver } from "../play/GameOver.js";
import { Keypad } from "../play/LazyKeypad.js";
import { Screen } from "../play/Screen.js";
import { UndoThrow, undoneText } from "../play/UndoThrow.js";
import { useMoves } from "../play/useMoves.js";
import { useReveal } from "../play/useReveal.js";
import { colourOf } from "../play/Who.js";
import { Aside } from "./Aside.js";
import { Choice } from "./Choice.js";
import { callOf, remarkOn, seatsText, withShortNames } from "./calls.js";
import { framesOf, turnOf } from "./frames.js";
import { Seat } from "./Seat.js";
import { StakeForm } from "./StakeForm.js";
import { useStake } from "./useStake.js";
import "./duel.css";

/** Any duel, against the computer or between two people, with the program's dice or real ones. */
export function DuelView({ game }: { game: OpenGame }): VNode {
  const shown = game.shown.value;
  const { progress } = game.session;
  const duel = progress.game as Duel;
  const { rules, diceGame } = duel;
  const moves = useMoves(game);
  const { frame, skip } = useReveal(game, (latest) => framesOf(rules, latest));
  const hint = useSignal<{ shown: Shown; text: string } | undefined>(undefined);

  const turn = turnOf(rules, shown);
  const purses = (frame ? shown.steps[0].seats : shown.seats).map(({ purse }) => purse);
  const most = largestStake(rules, purses[0], purses[1]);
  const [typed, type] = useStake(turn?.stake, most);
  const awaited = frame ? "reveal" : shown.awaiting.type;
  const toPlay = frame ? SIDES.indexOf(frame.side) : shown.awaiting.seat;
  const settled = awaited === "stake" || awaited === "over" ? shown.lastRound?.turn : undefined;
  const turnNumber = shown.rounds + Number(shown.openSteps.length > 0 || shown.rounds === 0);
  const call = callOf(duel, progress.together, shown);
  const undone = undoneText(game);
  const short = (text: string): string => withShortNames(duel, text);

  useEffect(() => {
    const ending = shown.awaiting.type === "over" ? winnerText(diceGame) : "";
    if (shown.steps.length > 0)
      announce([undone, call, seatsText(duel, turn, shown), ending].join(" ").trim());
  }, [shown]);
  // When the show ends, the button under the finger changes from Skip to one that stakes or chooses.
  useLayoutEffect(() => (frame ? settle : undefined), [frame === undefined]);

  const play = (build: () => Move): void =>
    void moves.attempt(() => {
      const move = build();
      settle();
      return [move];
    });
  const showHint = (): void => {
    const choice = diceGame.awaiting();
    if (choice?.type === "choice") hint.value = { shown, text: hintText(diceGame, choice) };
  };
  const stakeAction = progress.hasRealDice() ? "Start the turn" : "Throw";

  return (
    <Screen game={game} status={<span class="turn-count">Turn {turnNumber}</span>}>
      <div class="stage duel-stage">
        <div class="arena cloth">
          {SIDES.map((side, seat) => (
            <Seat
              key={side}
              rules={rules}
              seat={seat}
              name={duel.labelOf(seat)}
              purse={purses[seat]}
              throws={turn?.[side].slice(0, frame?.thrown[side]) ?? []}
              tumbling={frame?.side === side && frame.tumbling}
              isToPlay={toPlay === seat && awaited !== "stake"}
              settled={settled}
            />
          ))}
          <div class="tug" aria-hidden="true" style={colourOf(1)}>
            <span style={{ ...colourOf(0), width: `${(100 * purses[0]) / (purses[0] + purses[1])}%` }} />
          </div>
          <div class="middle">
            {turn && !settled && (
              <p class="pot">
                <small>Stake</small> <b>{formatMoney(turn.stake, rules.currency)}</b>
              </p>
            )}
            <div class="said">
              {!moves.fault && <small>{short(undone ?? remarkOn(duel, turn))}</small>}
              {!frame && (
                <p class={`verdict ${settled && !progress.together ? toneOf(settled.net) : ""}`}>
                  {short(call)}
                </p>
              )}
              <p class="refusal" role="alert">
                {short(moves.fault)}
              </p>
            </div>
            <UndoThrow game={game} moves={moves} />
          </div>
        </div>
        <Aside duel={duel} rounds={progress.rounds} shown={frame ? turnNumber - 1 : shown.rounds} />
        {awaited === "over" && <GameOver game={game} text={short(winnerText(diceGame))} />}
        {(awaited === "toss" || awaited === "throw") && (
          <Keypad
            key={shown}
            type={awaited}
            prompt={awaited === "toss" ? "Enter the toss" : short(`Dice for ${duel.labelOf(toPlay ?? 0)}`)}
            onEntered={(move) => play(() => move)}
          />
        )}
        {awaited === "choice" && (
          <Choice
            hint={hint.value?.shown === shown ? hint.value.text : undefined}
            onHint={showHint}
            onChoose={(choice) => play(() => ({ type: "choice", choice }))}
          />
        )}
        {(awaited === "stake" || frame) && (
          <StakeForm
            currency={rules.currency}
            who={progress.together && !frame ? short(duel.labelOf(toPlay ?? 0)) : undefined}
            typed={typed}
            most={most}
            invalid={moves.fault !== ""}
            action={frame ? "Skip" : stakeAction}
            onType={(text) => {
              type(text);
              moves.setFault("");
            }}
            onSubmit={
              frame ? skip : () => play(() => ({ type: "stake", stake: parseStake(typed, diceGame) }))
            }
          />
        )}
      </div>
    </Screen>
  );
}
