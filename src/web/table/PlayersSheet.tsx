import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { nameKey } from "../../games/names.js";
import { formatMoney, formatNet, parseMoney } from "../../money/amounts.js";
import { checkJoiningName } from "../../session/names.js";
import type { Move } from "../../session/Progress.js";
import { placeOf, standingsOf } from "../../session/standings.js";
import type { OpenGame } from "../games/OpenGame.js";
import { isRepeat } from "../parts/doubleTap.js";
import { Fault, TextField } from "../parts/fields.js";
import { Sheet } from "../parts/Sheet.js";
import { toneOf, Who } from "../play/labels.js";
import { type Moves, useMoves } from "../play/useMoves.js";
import "./sheets.css";

function JoinForm({ game, moves }: { game: OpenGame; moves: Moves }): VNode {
  const { currency, purse } = game.rules;
  const typed = useSignal({ name: "", amount: "" });
  const { name, amount } = typed.value;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const join = (): Move => ({
      type: "join",
      name: checkJoiningName(game.session.progress, name),
      amount: amount.trim() ? parseMoney(amount, currency) : undefined,
    });
    if (!(await moves.attempt(() => [join()]))) return;
    typed.value = { name: "", amount: "" };
    const seat = game.shown.value.seats.findIndex((each) => nameKey(each.name) === nameKey(name));
    game.prefer("seat", seat);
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
export function PlayersSheet({ game, onClose }: { game: OpenGame; onClose: () => void }): VNode {
  const moves = useMoves(game);
  const { currency } = game.rules;
  const { progress } = game.session;
  const isOver = game.shown.value.awaiting.type === "over";
  const standings = standingsOf(progress);
  return (
    <Sheet title="Players" onClose={onClose}>
      {!isOver && <JoinForm game={game} moves={moves} />}
      <ol class="standings-list" aria-label="Standings">
        {standings.map((row) => {
          const { seat, name, present, net, purse } = row;
          const [label, action] = [progress.game.labelOf(seat), present ? "Leave" : "Rejoin"];
          const toggle = (event: MouseEvent): void => {
            if (!isRepeat(event))
              void moves.attempt(() => [present ? { type: "leave", seat } : { type: "join", name }]);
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
              {!isOver && (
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
