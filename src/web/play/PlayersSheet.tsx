/** Everyone in a game with how they stand, and all that can be done for them between throws. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { netOf, type SeatState } from "../../games/Game.js";
import { formatMoney, parseMoney } from "../../money/amounts.js";
import type { Move } from "../../session/moves.js";
import { seatCalled } from "../../session/names.js";
import { placeOf, type SeatStanding } from "../../session/standings.js";
import type { GameView } from "../../session/view.js";
import { printable } from "../../support/text.js";
import { bound, Fault, TextField } from "../parts/fields.js";
import { Sheet } from "../parts/Sheet.js";
import { type GameProps, playsFor } from "./game.js";
import { useSending } from "./hooks.js";
import { Net, Who } from "./labels.js";
import { atOnce, ignoreRepeat, moneyTasks, PlayerTasks, type Task } from "./PlayerTasks.js";
import "./sheets.css";

function JoinForm({ game }: { game: GameProps }): VNode {
  const { currency, purse } = game.view.rules;
  const sending = useSending(game.play);
  const typed = useSignal({ name: "", amount: "" });
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { name, amount } = typed.value;
    const join = (): Move => ({
      type: "join",
      name,
      amount: amount.trim() ? parseMoney(amount, currency) : undefined,
    });
    if (sending.pending().length > 0 || !(await sending.send(() => [join()]))) return;
    typed.value = { name: "", amount: "" };
    game.frame.prefer({ seat: seatCalled(game.latest().seats, name) });
  };
  return (
    <form class="sheet-form" onSubmit={submit}>
      <TextField label="Name" {...bound(typed, "name")} />
      {game.viewer.mayHandleMoney && (
        <TextField
          label="Brings"
          numeric
          placeholder={formatMoney(purse, currency)}
          {...bound(typed, "amount")}
        />
      )}
      <button type="submit" class="primary" onClick={ignoreRepeat}>
        Join
      </button>
      <Fault text={sending.fault} />
    </form>
  );
}

/** The tasks that this viewer may do for this player. */
function tasksFor({ view, viewer }: GameProps, player: SeatStanding): Task[] {
  const { seat, name, present, gone } = player;
  const { mayHandleMoney, maySeat } = viewer;
  const { rebuy, cashOut, adjust, rename } = moneyTasks(seat, player, view.rules);
  if (view.screen === "duel") return mayHandleMoney ? [rename] : [];
  const isBanker = seat === view.banker;
  const mayPassBank = maySeat || (view.banker !== undefined && playsFor(viewer, view.banker));
  return [
    mayHandleMoney && !gone && rebuy,
    mayHandleMoney && !gone && cashOut,
    mayHandleMoney && !isBanker && adjust,
    mayHandleMoney && rename,
    mayPassBank && present && !isBanker && atOnce("Make banker", { type: "bank", seat }),
    maySeat &&
      isBanker &&
      view.screen === "table" &&
      atOnce("Let the house bank", { type: "bank", seat: null }),
    maySeat &&
      (present ? atOnce("Leave", { type: "leave", seat }) : atOnce("Rejoin", { type: "join", name })),
  ].filter((task) => task !== false);
}

function holdingText({ present, gone, purse, taken }: SeatState, currency: string): string {
  if (gone) return `cashed out ${formatMoney(taken, currency)}`;
  return `${present ? "has" : "left with"} ${formatMoney(purse, currency)}`;
}

function PlayerRow({ game, player, place }: { game: GameProps; player: SeatStanding; place: number }): VNode {
  const { banker, rules } = game.view;
  return (
    <li>
      <div class="standing">
        <span>{place}</span> <Who seat={player.seat} name={printable(player.name)} />{" "}
        {player.seat === banker && <span class="tag">Banker</span>}{" "}
        <span class="result">
          <Net net={player.net} currency={rules.currency} />{" "}
          <small>{holdingText(player, rules.currency)}</small>
        </span>
      </div>
      <PlayerTasks name={player.name} tasks={tasksFor(game, player)} play={game.play} />
    </li>
  );
}

export interface PlayersProps {
  readonly game: GameProps;
  /** The game as the screen shows it, which is behind `game.view` while dice tumble. */
  readonly shown: GameView;
  readonly onClose: () => void;
}

export function PlayersSheet({ game, shown, onClose }: PlayersProps): VNode {
  const { seats, rules, house, screen } = shown;
  const standings = seats
    .map((player, seat) => ({ ...player, seat, net: netOf(player) }))
    .filter(({ gone }) => gone !== "depart")
    .sort((one, other) => other.net - one.net);
  const isGroup = screen !== "duel";
  return (
    <Sheet title="Players" onClose={onClose}>
      {isGroup && game.viewer.maySeat && <JoinForm game={game} />}
      <ol class="standings-list" aria-label="Standings">
        {standings.map((player) => (
          <PlayerRow
            key={player.seat}
            game={{ ...game, view: shown }}
            player={player}
            place={placeOf(player, standings)}
          />
        ))}
      </ol>
      {screen === "table" && (
        <p>
          The house so far: <Net net={house} currency={rules.currency} />
        </p>
      )}
      {isGroup && game.viewer.maySeat && (
        <p class="quiet">Whoever leaves takes back their bets, and finds their purse again on coming back.</p>
      )}
    </Sheet>
  );
}
