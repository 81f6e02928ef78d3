import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findSpot } from "../../games/table/spots.js";
import { totalOf } from "../../games/table/Table.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import type { Round } from "../../session/Progress.js";
import { paymentsOf } from "../../session/rounds.js";
import { betResultText, wagerText } from "../../wording/table.js";
import { isRepeat } from "../parts/doubleTap.js";
import { toneOf, Who } from "../play/labels.js";
import { isCrowded } from "./layout.js";
import type { Scene } from "./scene.js";
import { useScrollCue } from "./useScrollCue.js";

/** A longer ledger leaves out the details, to show more rows. */
const MOST_IN_FULL = 6;

/** The chosen player's bets, each a button that takes it off. */
function ownBets({ rules, player, tumbling }: Scene, onTakeOff: (spot: string) => void): VNode[] {
  return player.bets.map((bet) => (
    <li key={bet.spot} class="own">
      <button
        type="button"
        aria-label={`Take off ${wagerText(rules, bet)}`}
        disabled={tumbling}
        // The next bet slides under the finger, and a double tap must not take that one too.
        onClick={(event) => !isRepeat(event) && onTakeOff(bet.spot)}
      >
        <span>{findSpot(rules, bet.spot).label}</span> <b>{formatMoney(bet.stake, rules.currency)}</b>
      </button>
    </li>
  ));
}

function othersBets({ rules, seats, seat: chosen, nameOf }: Scene): VNode[] {
  return seats.flatMap(({ bets }, seat) =>
    seat === chosen || bets.length === 0 ? (
      []
    ) : (
      <li key={seat}>
        <Who seat={seat} name={nameOf(seat)} /> <b>{formatMoney(totalOf(bets), rules.currency)}</b>
        <small class="detail">{bets.map((bet) => wagerText(rules, bet)).join(", ")}</small>
      </li>
    ),
  );
}

function ownResults({ rules }: Scene, { results: [{ bets }], throws: [dice] }: Round): VNode[] {
  return bets
    .toSorted((one, other) => other.net - one.net)
    .map((bet) => (
      <li key={bet.spot} class="result">
        <span>{findSpot(rules, bet.spot).label}</span>{" "}
        <b class={toneOf(bet.net)}>{formatNet(bet.net, rules.currency)}</b>
        <small class="detail">{betResultText(rules, bet, dice).replace(/: [^:]*$/, "")}</small>
      </li>
    ));
}

/** Whom the dealer pays, and whom they collect from. */
function payments({ rules, nameOf }: Scene, round: Round): VNode[] {
  return paymentsOf(round).map(({ action, seat, amount, net, bets }) => (
    <li key={seat}>
      <b class={toneOf(net)}>{action}</b> <Who seat={seat} name={nameOf(seat)} />{" "}
      <b class={toneOf(net)}>{formatMoney(amount, rules.currency)}</b>
      <small class="detail">
        {bets
          .map((bet) => `${findSpot(rules, bet.spot).label} ${formatNet(bet.net, rules.currency)}`)
          .join(", ")}
      </small>
    </li>
  ));
}

/**
 * How many entries the ledger needs room for: every player, and each bet on a felt that may scroll
 * it out of view. It never goes down, as that would move the spots under a finger.
 */
export function useLedgerRoom({ rules, seats, player }: Scene): number {
  const most = useRef(0);
  const bets = isCrowded(rules) ? Math.max(player.bets.length, player.lastBets.length) : 0;
  const players = seats.filter(({ present }) => present).length;
  most.current = Math.max(most.current, players + 1, bets);
  return most.current;
}

/** The bets that are down, and then their results. */
export function Ledger({ scene, onTakeOff }: { scene: Scene; onTakeOff: (spot: string) => void }): VNode {
  const { settled, together, rounds } = scene;
  const ledger = useRef<HTMLElement>(null);
  useScrollCue(ledger);
  const takeOff = (spot: string): void => {
    // The button that has the focus is about to go.
    ledger.current?.focus({ preventScroll: true });
    onTakeOff(spot);
  };
  const results = together ? payments : ownResults;
  const rows = settled ? results(scene, settled) : [...ownBets(scene, takeOff), ...othersBets(scene)];
  const title = settled ? `Round ${settled.round}: results` : `Round ${rounds + 1}: bets`;
  const length = rows.length > MOST_IN_FULL ? "long" : "";
  useLayoutEffect(() => ledger.current?.scrollTo(0, 0), [title]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <section class={`ledger ${length}`} aria-label={title} tabIndex={0} ref={ledger}>
      <h2>{title}</h2>
      {rows.length > 0 ? <ul>{rows}</ul> : <p>No bets are down.</p>}
    </section>
  );
}
