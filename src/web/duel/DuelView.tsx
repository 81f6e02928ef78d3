import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { parseStake } from "../../games/duel/parseStake.js";
import { type DuelRules, largestStake } from "../../games/duel/rules.js";
import type { Move } from "../../session/Progress.js";
import { hintText, winnerText } from "../../wording/duel.js";
import type { OpenGame, Shown } from "../games/OpenGame.js";
import { announce } from "../notices.js";
import { settle } from "../parts/doubleTap.js";
import { GameOver, UndoThrow, undoneText } from "../play/controls.js";
import { Keypad } from "../play/Keypad.js";
import { Screen } from "../play/Screen.js";
import { useMoves } from "../play/useMoves.js";
import { useReveal } from "../play/useReveal.js";
import { Arena, Aside } from "./Arena.js";
import { Choice, StakeForm, useStake } from "./DuelControls.js";
import { callOf, framesOf, remarkOn, sceneOf, seatsText, turnOf, withShortNames } from "./scene.js";
import "./duel.css";
import "./controls.css";

/** Any duel, against the computer or between two people, with the program's dice or real ones. */
export function DuelView({ game }: { game: OpenGame }): VNode {
  const shown = game.shown.value;
  const { progress } = game.session;
  const moves = useMoves(game);
  const { frame, skip } = useReveal(game, (latest) => framesOf(game.rules as DuelRules, latest));
  const hint = useSignal<{ shown: Shown; text: string } | undefined>(undefined);

  const scene = sceneOf(game, frame);
  const { duel, awaited, purses, turn, turnNumber } = scene;
  const { rules, diceGame } = duel;
  const most = largestStake(rules, purses[0], purses[1]);
  const [typed, type] = useStake(turn?.stake, most);
  const call = callOf(duel, scene.together, shown);
  const player = withShortNames(duel, duel.labelOf(scene.toPlay ?? 0));
  const undone = undoneText(game);

  useEffect(() => {
    const ending = shown.awaiting.type === "over" ? winnerText(diceGame) : "";
    if (shown.steps.length > 0)
      announce([undone, call, seatsText(duel, turnOf(rules, shown), shown), ending].join(" ").trim());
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
        <Arena scene={scene} remark={undone ?? remarkOn(duel, turn)} call={call} fault={moves.fault}>
          <UndoThrow game={game} moves={moves} />
        </Arena>
        <Aside duel={duel} rounds={progress.rounds} shown={frame ? turnNumber - 1 : shown.rounds} />
        {awaited === "over" && <GameOver game={game} text={withShortNames(duel, winnerText(diceGame))} />}
        {(awaited === "toss" || awaited === "throw") && (
          <Keypad
            key={undone}
            type={awaited}
            prompt={awaited === "toss" ? "Enter the toss" : `Dice for ${player}`}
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
            who={scene.together && !frame ? player : undefined}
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
