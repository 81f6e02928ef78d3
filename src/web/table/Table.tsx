import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { sumOfDollars } from "../../money/cents.js";
import { formatMoney, formatNet } from "../../money/formatMoney.js";
import type { TableRound } from "../../play/moves.js";
import { pursesOf, type TablePlay } from "../../play/plays.js";
import type { TableRules } from "../../table/rules.js";
import type { Spot } from "../../table/spots.js";
import type { Wager } from "../../table/wagers.js";
import { betResultText, describeTableThrow, tableRulesText, wagerText } from "../../text/table.js";
import { playMove, startTable } from "../games/current.js";
import type { Game } from "../games/Game.js";
import { GameOver } from "../games/GameParts.js";
import { announce, refusalOf } from "../notices.js";
import { DiceRow } from "../parts/Dice.js";
import { PurseChart } from "../parts/PurseChart.js";
import { useReveal } from "../parts/useReveal.js";
import { chipsFor } from "./chips.js";
import { CHIP_COUNT, type Chip, Dock } from "./Dock.js";
import { Felt } from "./Felt.js";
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
  const chip = useSignal<Chip>(
    chipsFor(rules, CHIP_COUNT).find((value) => value >= rules.purse / 25 && value <= rules.purse) ??
      rules.minBet,
  );
  /** Each state of the bets being laid, for undo. */
  const layouts = useSignal<readonly (readonly Wager[])[]>([]);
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
  const tap = ({ name }: Spot): void => {
    const stake = chip.value === "max" ? play.game.getMaxStake(name, wagers) || rules.minBet : chip.value;
    act(() => lay([...wagers, { spot: name, stake }]))();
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

  return (
    <div class="play">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys pressed on the controls inside it. */}
      <div class="felt" onKeyDown={onTableKey}>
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
        {over && (
          <GameOver
            game={game}
            title="The purse cannot cover another bet"
            onAgain={() => startTable(rules, game.session.dice()).save()}
          />
        )}
        <Felt
          rules={rules}
          wagers={thrown?.bets ?? wagers}
          settled={thrown || wagers.length > 0 ? undefined : last}
          showOdds={showOdds}
          onTap={tap}
        />
        {!over && (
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
          On the table, arrow keys move between spots. <kbd>T</kbd> throws, <kbd>U</kbd> undoes, <kbd>C</kbd>{" "}
          clears and <kbd>R</kbd> repeats.
        </p>
      </div>
    </div>
  );
}
