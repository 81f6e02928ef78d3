import type { VNode } from "preact";
import { nameOfFace } from "../../dice/faces.js";
import type { Seat, SeatResult } from "../../games/Game.js";
import { payoutOn } from "../../games/table/bets.js";
import type { Spot } from "../../games/table/spots.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import { paysAndCapText, winsWhen } from "../../wording/table.js";
import { DiceRow } from "../parts/Dice.js";
import { Amount, colourOf, toneOf } from "../play/labels.js";
import { shortMoney } from "./chips.js";
import { diceNeeded, type Shape } from "./layout.js";
import type { Scene } from "./scene.js";

/** One player's money on a spot: a stake that is down, or with a `net`, how it came out. */
export interface Mark {
  readonly seat: number;
  readonly stake: number;
  readonly net?: number;
}

/** Everyone's money, by the name of its spot. */
export function marksOf(holders: readonly (Seat | SeatResult)[]): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>();
  for (const [position, holder] of holders.entries()) {
    const seat = "seat" in holder ? holder.seat : position;
    for (const bet of holder.bets) marks.set(bet.spot, [...(marks.get(bet.spot) ?? []), { ...bet, seat }]);
  }
  return marks;
}

const MOST_DOTS = 12;
const MOST_WITH_AMOUNTS = 2;
const BADGE_LETTERS = 7;

export interface SpotActions {
  onAdd(spot: Spot): void;
  onTakeOff(spot: string): void;
}

interface Props extends SpotActions {
  readonly scene: Scene;
  readonly spot: Spot;
  readonly shape: Shape;
  readonly marks: readonly Mark[];
  /** Its chance and its edge, if they are wanted. */
  readonly odds?: readonly string[];
}

function markText({ rules }: Scene, { stake, net }: Mark): string {
  const sign = ["-", "", "+"][Math.sign(net ?? 0) + 1];
  return sign + shortMoney(Math.abs(net ?? stake), rules.currency, BADGE_LETTERS);
}

function Badge({ scene, mark }: { scene: Scene; mark: Mark }): VNode {
  const { seat, net } = mark;
  return (
    <span
      class={`badge ${net === undefined ? "" : toneOf(net)}`}
      style={scene.together ? colourOf(seat) : {}}
    >
      <Amount text={markText(scene, mark)} />
    </span>
  );
}

/** The other players on a spot, by their colours. A wide spot has room for the amounts of a few. */
function Others({ scene, marks }: { scene: Scene; marks: readonly Mark[] }): VNode {
  return (
    <span class={marks.length > MOST_WITH_AMOUNTS ? "others" : "others few"}>
      {marks.slice(0, MOST_DOTS).map((mark) => (
        <b key={mark.seat} style={colourOf(mark.seat)}>
          <span>{markText(scene, mark)}</span>
        </b>
      ))}
    </span>
  );
}

export function OddsLine({ odds }: { odds?: readonly string[] }): VNode | null {
  return odds ? (
    <small class="spot-odds">
      <span>{odds[0]}</span> <span>{odds[1]}</span>
    </small>
  ) : null;
}

/** A place to bet. Its badge lies inside it, where the payout was, so it hides no spot's name. */
export function SpotButton({ scene, spot, shape, marks, odds, onAdd, onTakeOff }: Props): VNode {
  const { rules, settled } = scene;
  const { bet, faces } = spot;
  const [when, pays] = [winsWhen(bet, rules.faces), paysAndCapText(rules, bet)];
  const payout = settled ? payoutOn(spot, settled.throws[0]) : "lose";
  const hasWon = payout !== "lose" && payout.win > 0;
  const own = marks.find(({ seat }) => seat === scene.seat);
  const others = marks.filter((mark) => mark !== own);
  const words = [
    `${spot.label}, ${when}, pays ${pays}`,
    ...(odds ?? []),
    hasWon && "won the last throw",
    own &&
      (own.net === undefined ? formatMoney(own.stake, rules.currency) : formatNet(own.net, rules.currency)),
  ];
  const takeOff = (event: Event): void => {
    event.preventDefault();
    onTakeOff(spot.name);
  };
  return (
    <button
      type="button"
      class={hasWon ? "spot lit" : "spot"}
      data-spot={spot.name}
      onClick={() => onAdd(spot)}
      onContextMenu={takeOff}
      onKeyDown={(event) =>
        ["Delete", "Backspace"].includes(event.key) ? takeOff(event) : onArrowKey(event)
      }
    >
      <span class="unseen">{words.filter(Boolean).join(", ")}</span>
      <span class="spot-face" aria-hidden="true">
        {faces.length > 0 ? (
          <span class="spot-dice" style={{ "--dice": diceNeeded(bet) || 2 }}>
            <DiceRow
              faces={shape === "faces" ? Array(diceNeeded(bet)).fill(faces[0]) : faces}
              named={rules.faces}
            />
          </span>
        ) : (
          <>
            <b class="spot-name">{shape === "totals" && bet.when === "total" ? bet.totals[0] : spot.label}</b>
            {shape === "named" && <small class="spot-when">{when}</small>}
            <OddsLine odds={odds} />
          </>
        )}
        {shape === "faces" && rules.faces && <b class="spot-name">{nameOfFace(faces[0], rules.faces)}</b>}
        <span class="spot-foot">
          {own && <Badge key={own.net ?? own.stake} scene={scene} mark={own} />}
          {!own && faces.length === 0 && <span class="pays">{pays}</span>}
          {others.length > 0 && <Others scene={scene} marks={others} />}
        </span>
      </span>
    </button>
  );
}

type Side = "left" | "right" | "top" | "bottom";

/** For each arrow: the side that leads, the side that trails, and which way that is along its axis. */
const ARROWS: Readonly<Record<string, readonly [Side, Side, number]>> = {
  ArrowLeft: ["left", "right", -1],
  ArrowRight: ["right", "left", 1],
  ArrowUp: ["top", "bottom", -1],
  ArrowDown: ["bottom", "top", 1],
};

/** The nearest spot that lies wholly that way. Left and right keep to the row, so they stop at its ends. */
function spotBeside(
  from: Element,
  [leading, trailing, sign]: readonly [Side, Side, number],
): HTMLElement | undefined {
  const isAcross = leading === "left" || leading === "right";
  const [low, high] = isAcross ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const here = from.getBoundingClientRect();
  return [...document.querySelectorAll<HTMLElement>("[data-spot]")]
    .map((spot) => {
      const there = spot.getBoundingClientRect();
      const ahead = (there[trailing] - here[leading]) * sign;
      const apart = Math.max(0, there[low] - here[high], here[low] - there[high]);
      const offCentre = Math.abs(there[low] + there[high] - here[low] - here[high]);
      return { spot, ahead, apart, distance: ahead + 2 * apart + offCentre / 10 };
    })
    .filter(({ ahead, apart }) => ahead > -1 && !(isAcross && apart > 0))
    .sort((one, other) => one.distance - other.distance)[0]?.spot;
}

/** Arrow keys move among the spots. */
function onArrowKey(event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
  event.preventDefault();
  spotBeside(event.currentTarget as Element, ARROWS[event.key])?.focus();
}

import "./felt.css";
