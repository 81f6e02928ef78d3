import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { totalOf } from "../../games/table/Table.js";
import { lazy } from "../parts/lazy.js";
import { Action, inheritFocus } from "../play/Action.js";
import { missingFromLast } from "./betting.js";
import { ChipRack } from "./ChipRack.js";
import { type Chip, shortMoney } from "./chips.js";
import type { Scene } from "./scene.js";
import type { Betting } from "./useBetting.js";

const AmountSheet = lazy(async () => (await import("./AmountSheet.js")).AmountSheet);

const TOTAL_LETTERS = 7;

interface Props {
  readonly scene: Scene;
  readonly betting: Betting;
  readonly hasRealDice: boolean;
  readonly onChip: (chip: Chip) => void;
  readonly onThrow: () => void;
}

/** The chips and the buttons. */
export function Dock({ scene, betting, hasRealDice, onChip, onThrow }: Props): VNode {
  const { rules, seats, player, tumbling } = scene;
  const staked = tumbling ? 0 : totalOf(seats.flatMap(({ bets }) => bets));
  const isTyping = useSignal(false);
  const setTyping = (typing: boolean) => (): void => {
    isTyping.value = typing;
  };
  return (
    <>
      <div class="dock">
        <ChipRack
          rules={rules}
          chips={scene.chips}
          chosen={scene.chip}
          onChoose={onChip}
          onOther={setTyping(true)}
        />
        <div class="buttons">
          <Action label="Undo" shortcut="U" usable={betting.canUndo} onPress={betting.undo} />
          <Action
            label="Clear"
            shortcut="C"
            usable={!tumbling && player.bets.length > 0}
            onPress={betting.clear}
          />
          <Action
            label="Repeat"
            shortcut="R"
            usable={tumbling || missingFromLast(player).length > 0}
            onPress={betting.repeat}
          />
          <button type="button" class="primary" aria-keyshortcuts="T" ref={inheritFocus} onClick={onThrow}>
            {hasRealDice ? "Enter dice" : "Throw"}
            {staked > 0 && !hasRealDice && (
              <small> {shortMoney(staked, rules.currency, TOTAL_LETTERS)}</small>
            )}
          </button>
        </div>
      </div>
      {isTyping.value && <AmountSheet rules={rules} onChoose={onChip} onClose={setTyping(false)} />}
    </>
  );
}
