import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { TableRules } from "../../games/table/rules.js";
import { totalOf } from "../../games/table/Table.js";
import { formatMoney } from "../../money/amounts.js";
import { lazy } from "../parts/lazy.js";
import { Action, inheritFocus } from "../play/controls.js";
import { Amount } from "../play/labels.js";
import type { Betting } from "./betting.js";
import { missingFromLast } from "./betting.js";
import { type Chip, shortMoney } from "./chips.js";
import type { Scene } from "./scene.js";

import "./chips.css";

const CHIP_LETTERS = 5;

interface RackProps {
  readonly rules: TableRules;
  readonly chips: readonly number[];
  readonly chosen: Chip;
  readonly onChoose: (chip: Chip) => void;
  readonly onOther: () => void;
}

/** The usual chips, Max, and one that takes any amount that is typed. */
export function ChipRack({ rules, chips, chosen, onChoose, onOther }: RackProps): VNode {
  const offered: Chip[] = [...chips, "max"];
  const isOwn = !offered.includes(chosen);
  const nameOf = (chip: Chip): string => (chip === "max" ? "Max" : formatMoney(chip, rules.currency));
  const faceOf = (chip: Chip): string =>
    chip === "max" ? "Max" : shortMoney(chip, rules.currency, CHIP_LETTERS);
  return (
    <div class="chips">
      <fieldset aria-label="Chip">
        {offered.map((chip) => (
          <label class={chip === chosen ? "chip chosen" : "chip"} key={chip}>
            <input
              type="radio"
              name="chip"
              aria-label={nameOf(chip)}
              checked={chip === chosen}
              onChange={() => onChoose(chip)}
            />
            <Amount text={faceOf(chip)} />
          </label>
        ))}
      </fieldset>
      <button
        type="button"
        class={isOwn ? "chip chosen" : "chip"}
        aria-label={isOwn ? `Other amount, now ${nameOf(chosen)}` : "Other amount"}
        aria-haspopup="dialog"
        onClick={onOther}
      >
        <Amount text={isOwn ? faceOf(chosen) : "Other"} />
      </button>
    </div>
  );
}

const AmountSheet = lazy(async () => (await import("./AmountSheet.js")).AmountSheet);

const TOTAL_LETTERS = 7;

interface DockProps {
  readonly scene: Scene;
  readonly betting: Betting;
  readonly hasRealDice: boolean;
  readonly onChip: (chip: Chip) => void;
  readonly onThrow: () => void;
}

/** The chips and the buttons. */
export function Dock({ scene, betting, hasRealDice, onChip, onThrow }: DockProps): VNode {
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
