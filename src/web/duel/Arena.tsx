import type { ComponentChildren, VNode } from "preact";
import { formatMoney } from "../../money/amounts.js";
import { WholeThrows } from "../parts/WholeThrows.js";
import { toneOf } from "../play/Amount.js";
import { colourOf } from "../play/Who.js";
import { withShortNames } from "./calls.js";
import { Seat } from "./Seat.js";
import type { Scene } from "./scene.js";

interface Props {
  readonly scene: Scene;
  readonly remark: string;
  readonly call: string;
  readonly fault: string;
  readonly children: ComponentChildren;
}

/** The two seats, each one's share of the money, and between them the stake and the verdict. */
export function Arena({ scene, remark, call, fault, children }: Props): VNode {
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
