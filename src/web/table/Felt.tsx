import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Bet, TableRules } from "../../games/table/rules.js";
import { labelOf, payoutOn, type Spot, spotsOf, spotsOfBet } from "../../games/table/spots.js";
import type { Wager } from "../../games/table/wagers.js";
import { formatMoney, formatNet } from "../../money/formatMoney.js";
import type { TableRound } from "../../play/moves.js";
import { type OddsRow, oddsRows } from "../../wording/oddsText.js";
import { paysAndCapText, winsWhen } from "../../wording/table.js";
import { DiceRow } from "../parts/Dice.js";

interface Props {
  readonly rules: TableRules;
  readonly wagers: readonly Wager[];
  /** The round whose winning spots are lit. */
  readonly settled: TableRound | undefined;
  readonly showOdds: boolean;
  readonly onTap: (spot: Spot) => void;
}

/** A bet with many spots has a zone to itself. Neighbouring bets with one spot share theirs. */
interface Zone {
  readonly shape: "faces" | "pairs" | "totals" | "plain";
  readonly bets: Bet[];
}

const MOST_SPOTS_UNPACKED = 24;

function shapeOf(bet: Bet): Zone["shape"] {
  if (bet.when === "face") return "faces";
  if (bet.when === "two-faces") return "pairs";
  const namedForItsTotal = bet.when === "total" && !bet.triplesLose && labelOf(bet) === `Total ${bet.totals}`;
  return namedForItsTotal ? "totals" : "plain";
}

function zonesOf(rules: TableRules): Zone[] {
  const zones: Zone[] = [];
  for (const bet of rules.bets) {
    const [shape, last] = [shapeOf(bet), zones.at(-1)];
    if (last?.shape === shape && spotsOfBet(bet).length === 1) last.bets.push(bet);
    else zones.push({ shape, bets: [bet] });
  }
  return zones;
}

/** The dice drawn on a spot: as many of its face as it takes to win. */
function facesOn({ bet, faces }: Spot): readonly number[] {
  if (bet.when !== "face") return faces;
  return Array(bet.pays.findIndex((payout) => payout !== "lose") + 1).fill(faces[0]);
}

function SpotButton({
  spot,
  odds,
  rules,
  wagers,
  settled,
  onTap,
}: Props & { spot: Spot; odds?: OddsRow }): VNode {
  const { bet } = spot;
  const shape = shapeOf(bet);
  const stake = wagers.find((wager) => wager.spot === spot.name)?.stake;
  const net = settled?.bets.find((result) => result.spot === spot.name)?.net;
  const lit = settled !== undefined && payoutOn(spot, settled.dice) !== "lose";
  const badge =
    (stake && formatMoney(stake, rules.currency)) || (net !== undefined && formatNet(net, rules.currency));
  const words = [
    `${spot.label}, ${winsWhen(bet)}, pays ${paysAndCapText(rules, bet)}`,
    odds && `wins ${odds.winChance}, edge ${odds.houseEdge}`,
    lit && "won the last throw",
    badge,
  ];
  return (
    <button type="button" class={lit ? "spot lit" : "spot"} data-spot={spot.name} onClick={() => onTap(spot)}>
      <span class="unseen">{words.filter(Boolean).join(", ")}</span>
      <span class="spot-face" aria-hidden="true">
        {spot.faces.length > 0 && <DiceRow faces={facesOn(spot)} />}
        {shape === "totals" && <b>{bet.when === "total" && bet.totals[0]}</b>}
        {shape === "plain" && <b>{spot.label}</b>}
        {shape === "plain" && <small>{winsWhen(bet)}</small>}
        {spot.faces.length === 0 && <span class="pays">{paysAndCapText(rules, bet)}</span>}
        {odds && (
          <small class="spot-odds">
            <span>wins {odds.winChance}</span> <span>edge {odds.houseEdge}</span>
          </small>
        )}
        {badge && <span class={`stake ${stake ? "" : Number(net) < 0 ? "lost" : "won"}`}>{badge}</span>}
      </span>
    </button>
  );
}

/** The layout of any table, made from its rules. */
export function Felt(props: Props): VNode {
  const { rules, showOdds } = props;
  const odds = useMemo(() => (showOdds ? oddsRows(rules) : []), [rules, showOdds]);
  return (
    <div class={spotsOf(rules).length > MOST_SPOTS_UNPACKED ? "zones packed" : "zones"}>
      {zonesOf(rules).map(({ shape, bets }) => (
        <div class={`zone ${shape}`} key={bets[0].name}>
          {shape === "totals" && <h2>Total</h2>}
          {(shape === "faces" || shape === "pairs") && (
            <h2>
              {labelOf(bets[0])} <small>{winsWhen(bets[0])}</small>{" "}
              <span class="pays">{paysAndCapText(rules, bets[0])}</span>
            </h2>
          )}
          <div class="spots">
            {bets.flatMap(spotsOfBet).map((spot) => (
              <SpotButton
                key={spot.name}
                {...props}
                spot={spot}
                odds={odds.find(({ bet }) => bet === spot.bet)}
              />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
