import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { nameKey } from "../../games/names.js";
import { formatMoney, formatNet, parseMoney } from "../../money/amounts.js";
import type { Move } from "../../session/moves.js";
import { checkPlayerName } from "../../session/names.js";
import { placeOf } from "../../session/standings.js";
import { isRepeat } from "../parts/doubleTap.js";
import { Fault, TextField } from "../parts/fields.js";
import { Sheet } from "../parts/Sheet.js";
import type { GameProps } from "./game.js";
import { type Moves, useMoves } from "./hooks.js";
import { toneOf, Who } from "./labels.js";
import "./sheets.css";

function JoinForm({ game, moves }: { game: GameProps; moves: Moves }): VNode {
  const { currency, purse } = game.view.rules;
  const typed = useSignal({ name: "", amount: "" });
  const { name, amount } = typed.value;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const join = (): Move => ({
      type: "join",
      name: checkPlayerName(
        name,
        game.view.seats.flatMap((seat) => (seat.present ? seat.name : [])),
      ),
      amount: amount.trim() ? parseMoney(amount, currency) : undefined,
    });
    if (!(await moves.play(() => [join()]))) return;
    typed.value = { name: "", amount: "" };
    const seat = game.latest().seats.findIndex((each) => nameKey(each.name) === nameKey(name));
    game.frame.prefer({ seat });
  };
  const change = (key: "name" | "amount") => (text: string) => {
    typed.value = { ...typed.value, [key]: text };
  };
  return (
    <form class="sheet-form" onSubmit={submit}>
      <TextField label="Name" value={name} onChange={change("name")} />
      <TextField
        label="Brings"
        numeric
        placeholder={formatMoney(purse, currency)}
        value={amount}
        onChange={change("amount")}
      />
      <button type="submit" class="primary" onClick={(event) => isRepeat(event) && event.preventDefault()}>
        Join
      </button>
      <Fault text={moves.fault} />
    </form>
  );
}

/** The standings of this table, and where players join and leave it. */
export function PlayersSheet({
  game,
  seats,
  onClose,
}: {
  game: GameProps;
  seats: GameProps["view"]["seats"];
  onClose: () => void;
}): VNode {
  const moves = useMoves(game);
  const { currency } = game.view.rules;
  const isOver = game.view.awaiting.type === "over";
  const standings = seats
    .map((each, seat) => ({ ...each, seat, rounds: 0, net: each.purse - each.brought }))
    .sort((one, other) => other.net - one.net);
  return (
    <Sheet title="Players" onClose={onClose}>
      {game.viewer.maySeat && game.view.rules.kind === "table" && !isOver && (
        <JoinForm game={game} moves={moves} />
      )}
      <ol class="standings-list" aria-label="Standings">
        {standings.map((row) => {
          const { seat, name, present, net, purse } = row;
          const [label, action] = [name, present ? "Leave" : "Rejoin"];
          const toggle = (event: MouseEvent): void => {
            if (!isRepeat(event))
              void moves.play(() => [present ? { type: "leave", seat } : { type: "join", name }]);
          };
          return (
            <li key={seat}>
              <span>{placeOf(row, standings)}</span> <Who seat={seat} name={label} />{" "}
              <span class="result">
                <b class={toneOf(net)}>{formatNet(net, currency)}</b>{" "}
                <small>
                  {present ? "has" : "left with"} {formatMoney(purse, currency)}
                </small>
              </span>
              {game.viewer.maySeat && game.view.rules.kind === "table" && !isOver && (
                <button type="button" aria-label={`${action}: ${label}`} onClick={toggle}>
                  {action}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <p class="quiet">Whoever leaves takes back their bets, and finds their purse again on coming back.</p>
    </Sheet>
  );
}
