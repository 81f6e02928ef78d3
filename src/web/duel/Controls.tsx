import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { DiceGame } from "../../games/duel/DiceGame.js";
import { parseStake } from "../../games/duel/parseStake.js";
import { MIN_STAKE } from "../../games/duel/rules.js";
import type { AwaitedChoice } from "../../games/duel/turn.js";
import { formatMoney } from "../../money/formatMoney.js";
import type { Move } from "../../play/moves.js";
import { counted } from "../../support/phrases.js";
import { hintText, resultText } from "../../wording/duel.js";
import { refusalOf } from "../notices.js";
import { Fault, TextField } from "../parts/fields.js";
import { focusOnce } from "../parts/focus.js";

interface StakeProps {
  readonly game: DiceGame;
  readonly typed: Signal<string>;
  /** The limit as the purses on show have it, which gives nothing away during a throw. */
  readonly most: number;
  /** Set while dice are being shown: the button then only hurries them. */
  readonly onSkip: (() => void) | undefined;
  readonly onMove: (move: Move) => void;
}

export function StakeControl({ game, typed, most, onSkip, onMove }: StakeProps): VNode {
  const fault = useSignal("");
  const set = (text: string): void => {
    [typed.value, fault.value] = [text, ""];
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (onSkip) onSkip();
    else fault.value = refusalOf(() => onMove({ type: "stake", stake: parseStake(typed.value, game) }));
  };
  const limits = [MIN_STAKE, most].map((dollars) => formatMoney(dollars, game.rules.currency)).join(" to ");
  return (
    <form class="dock stake-form" onSubmit={submit}>
      <Fault text={fault.value} />
      <TextField
        label={`Stake, ${limits}`}
        numeric
        value={typed.value}
        invalid={fault.value !== ""}
        onChange={set}
      />
      <input
        type="range"
        aria-label="Stake slider"
        min={MIN_STAKE}
        max={most}
        value={Number(typed.value) || MIN_STAKE}
        onInput={(event) => set(event.currentTarget.value)}
      />
      <button type="button" onClick={() => set(String(most))}>
        Max
      </button>
      <button type="submit" class="primary" ref={focusOnce}>
        {onSkip ? "Skip" : "Throw"}
      </button>
    </form>
  );
}

export function choiceQuestion({ held, throwsLeft }: AwaitedChoice): string {
  return `You have ${resultText(held)} and ${counted(throwsLeft, "throw")} left. Keep it, or roll again?`;
}

export function ChoiceControl({
  game,
  awaited,
  onMove,
}: {
  game: DiceGame;
  awaited: AwaitedChoice;
  onMove: (move: Move) => void;
}): VNode {
  const hint = useSignal("");
  const showHint = (): void => {
    hint.value = hintText(game, awaited);
  };
  return (
    <div class="dock choice">
      <p role="status">{hint.value}</p>
      <button
        type="button"
        class="primary"
        ref={focusOnce}
        onClick={() => onMove({ type: "choice", choice: "keep" })}
      >
        Keep
      </button>
      <button type="button" class="primary" onClick={() => onMove({ type: "choice", choice: "roll" })}>
        Roll again
      </button>
      <button type="button" onClick={showHint}>
        Hint
      </button>
    </div>
  );
}
