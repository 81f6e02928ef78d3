import type { VNode } from "preact";
import { totalOf } from "../../games/table/Table.js";
import { Action, inheritFocus } from "../play/Action.js";
import { missingFromLast } from "./betting.js";
import { shortMoney } from "./chips.js";
import type { Scene } from "./scene.js";
import type { Betting } from "./useBetting.js";

interface Props {
  readonly scene: Scene;
  readonly betting: Betting;
  readonly hasRealDice: boolean;
  readonly onThrow: () => void;
  /** The chips. */
  readonly children: VNode;
}

/** The chips and the buttons. */
export function Dock({ scene, betting, hasRealDice, onThrow, children }: Props): VNode {
  const { rules, seats, seat, tumbling } = scene;
  const player = seat === undefined ? undefined : seats[seat];
  const staked = tumbling ? 0 : totalOf(seats.flatMap(({ bets }) => bets));
  const canRepeat = tumbling || (player !== undefined && missingFromLast(player).length > 0);
  return (
    <div class="dock">
      {children}
      <div class="buttons">
        <Action label="Undo" shortcut="U" usable={betting.canUndo} onPress={betting.undo} />
        <Action
          label="Clear"
          shortcut="C"
          usable={!tumbling && !!player?.bets.length}
          onPress={betting.clear}
        />
        <Action label="Repeat" shortcut="R" usable={canRepeat} onPress={betting.repeat} />
        <button type="button" class="primary" aria-keyshortcuts="T" ref={inheritFocus} onClick={onThrow}>
          {hasRealDice ? "Enter dice" : "Throw"}
          {staked > 0 && !hasRealDice && <small> {shortMoney(staked, rules.currency, 7)}</small>}
        </button>
      </div>
    </div>
  );
}
