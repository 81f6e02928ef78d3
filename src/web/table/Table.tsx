import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { TableRules } from "../../games/table/rules.js";
import type { Spot } from "../../games/table/spots.js";
import type { Wager } from "../../games/table/wagers.js";
import { sumOfDollars } from "../../money/cents.js";
import { formatMoney, formatNet } from "../../money/formatMoney.js";
import type { TableRound } from "../../play/moves.js";
import { pursesOf, type TablePlay } from "../../play/plays.js";
import { TridiceError } from "../../support/TridiceError.js";
import { betResultText, describeTableThrow, tableRulesText, wagerText } from "../../wording/table.js";
import { playMove, startTable } from "../games/current.js";
import type { Game } from "../games/Game.js";
import { GameOver } from "../games/GameParts.js";
import { announce, refusalOf } from "../notices.js";
import { DiceRow } from "../parts/Dice.js";
import { PurseChart } from "../parts/PurseChart.js";
import { useReveal } from "../parts/useReveal.js";
import { useSettling } from "../parts/useSettling.js";
import { Dock } from "./Dock.js";
import { Felt } from "./Felt.js";
import { handAt } from "./hand.js";
import { onTableKey } from "./keys.js";

const TUMBLE_MILLISECONDS = 700;

function roundText(rules: TableRules, { dice, bets, purse }: TableRound): string {
  const results = bets.map((bet) => betResultText(rules, bet, dice)).join(". ");
  return `${dice.faces.join(", ")}: ${describeTableThrow(dice)}. ${results}. Purse ${formatMoney(purse, rules.currency)}.`;
}

function Results({ rules, round }: { rules: TableRules; round: TableRound | undefined }): VNode {
  return (
    <section class="card results">
      <h2>{round ? `Round ${round.round}: ${round.dice}` : "How to play"}</h2>
      {round ? (
        <ul>
          {round.bets.map((bet) => (
            <li key={bet.spot} class={bet.net < 0 ? "loss" : "gain"}>
              {betResultText(rules, bet, round.dice)}
            </li>
          ))}
        </ul>
      ) : (
        <p class="quiet">{tableRulesText(rules)}</p>
      )}
    </section>
  );
}

export function Table({ game, showOdds }: { game: Game<TablePlay>; showOdds: boolean }): VNode {
  const { play } = game;
  const { rules } = play.game;
  const { chip, layouts } = handAt(play);
  const fault = useSignal("");
  const reveal = useReveal<TableRound>();

  const thrown = reveal.frame;
  const wagers = layouts.value.at(-1) ?? [];
  const purses = pursesOf(play).slice(0, thrown?.round);
  const last = play.rounds[purses.length - 2];
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);

  const act = (work: () => void) => (): void => {
    reveal.skip();
    fault.value = refusalOf(work);
  };
  const lay = (next: readonly Wager[], earlier = layouts.value): void => {
    const checked = next.length > 0 ? play.game.checkBets(next) : [];
    layouts.value = [...earlier, checked];
    announce(checked.map((wager) => wagerText(rules, wager)).join(", ") || "No bets.");
  };
  const tap = ({ name, label }: Spot): void => {
    const stake = chip.value === "max" ? play.game.getMaxStake(name, wagers) : chip.value;
    if (stake === 0) throw new TridiceError("over-limit", `No more can go on ${label}.`);
    lay([...wagers, { spot: name, stake }]);
  };
  const throwDice = (): void => {
    const round = playMove(game, { type: "bets", bets: wagers }).at(-1)?.round as TableRound | undefined;
    layouts.value = [];
    if (round) reveal.start([[round, TUMBLE_MILLISECONDS]], () => announce(roundText(rules, round)));
  };
  const actions = {
    undo: act(() => lay(layouts.value.at(-2) ?? [], layouts.value.slice(0, -2))),
    clear: act(() => lay([])),
    repeat: act(() => lay(play.rounds.at(-1)?.bets ?? [])),
    throw: thrown ? reveal.skip : act(throwDice),
  };
  const over = !thrown && play.next() === "over";
  const settling = useSettling(`${play.rounds.length} ${thrown === undefined}`);
  useEffect(() => {
    addEventListener("keydown", onTableKey);
    return () => removeEventListener("keydown", onTableKey);
  }, []);

  return (
    <div class="play">
      <div class={settling ? "felt settling" : "felt"}>
        <div class="tray">
          <DiceRow faces={last?.dice.faces} tumbling={thrown !== undefined} />
          <p class="call">
            {!thrown && last && (
              <>
                <b>{formatNet(last.net, rules.currency)}</b> {describeTableThrow(last.dice)}
              </>
            )}
            {!thrown && !last && "Pick a chip, tap a spot"}
          </p>
          <p class="purse">
            Purse <b id="purse">{money(purses[purses.length - 1])}</b>
          </p>
        </div>
        <Felt
          rules={rules}
          wagers={thrown?.bets ?? wagers}
          settled={thrown || wagers.length > 0 ? undefined : last}
          showOdds={showOdds}
          onTap={(spot) => act(() => tap(spot))()}
        />
        {over ? (
          <GameOver
            game={game}
            title="The purse cannot cover another bet"
            onAgain={() => startTable(rules, game.session.dice()).save()}
          />
        ) : (
          <Dock
            rules={rules}
            chip={chip}
            fault={fault.value}
            staked={sumOfDollars(wagers.map(({ stake }) => stake))}
            canUndo={layouts.value.length > 1 || wagers.length > 0}
            canRepeat={play.rounds.length > 0}
            actions={actions}
          />
        )}
      </div>
      <div class="side">
        <Results rules={rules} round={last} />
        <section class="card">
          <h2>Your purse</h2>
          <PurseChart purses={purses} currency={rules.currency} />
        </section>
        <p class="quiet keys">
          Arrow keys move between spots. <kbd>T</kbd> throws, <kbd>U</kbd> undoes, <kbd>C</kbd> clears and{" "}
          <kbd>R</kbd> repeats.
        </p>
      </div>
    </div>
  );
}
