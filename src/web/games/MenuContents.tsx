import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DiceSetting } from "../../session/DiceSupply.js";
import type { Progress } from "../../session/Progress.js";
import { luckOfSeat, pursesOf, summaryText } from "../../session/summary.js";
import { luckText } from "../../wording/luck.js";
import { rulesBlocks } from "../../wording/rulesText.js";
import { Blocks } from "../parts/Blocks.js";
import { PurseChart } from "../parts/PurseChart.js";
import { addressOf } from "../route.js";
import { Keeping } from "../saved/Keeping.js";
import type { OpenGame } from "./OpenGame.js";
import { exportGame } from "./openGames.js";
import { rulesAddress } from "./rulesAddress.js";
import "./menu.css";

function SoFar({ progress }: { progress: Progress }): VNode {
  const { currency } = progress.game.rules;
  const isAlone = !progress.together && progress.rounds.length > 0;
  const luck = useMemo(
    () => isAlone && luckText(luckOfSeat(progress, 0), progress.game.rules),
    [progress.lastStep],
  );
  return (
    <section>
      <h3>So far</h3>
      <p>{summaryText(progress).join(" ")}</p>
      {isAlone && <PurseChart purses={pursesOf(progress)} currency={currency} />}
      {luck && <p class="quiet">{luck}</p>}
    </section>
  );
}

function DiceText({ dice }: { dice: DiceSetting }): VNode {
  if (dice.source === "ask") return <p>You throw real dice, and enter what they show.</p>;
  if (dice.source === "given") return <p>The dice come from a list that was given with the game.</p>;
  if (dice.source === "secure") return <p>The browser throws the dice at random, with no seed.</p>;
  return (
    <p>
      The dice follow the seed <code class="seed">{dice.seed}</code>. A new game with that seed starts them
      from their first throw.
    </p>
  );
}

interface Props {
  readonly game: OpenGame;
  readonly onDone: () => void;
  readonly children?: ComponentChildren;
}

export function MenuContents({ game, onDone, children }: Props): VNode {
  const { progress, rules } = game.session;
  const id = game.stored.id.value;
  const names = game.shown.value.seats.map((_, seat) => progress.game.labelOf(seat));
  const changeDice = (): void => {
    void game.changeDice({ source: progress.hasRealDice() ? "secure" : "ask" });
    onDone();
  };
  const canChangeDice = game.canPlay && ["ask", "secure"].includes(progress.dice().source);
  return (
    <>
      <div class="menu-items">
        <a class="button" href={addressOf("new", rulesAddress(rules))}>
          New game
        </a>
        <button type="button" onClick={() => exportGame(game)}>
          Export
        </button>
        {progress.together && id && (
          <a class="button" href={addressOf("standings", id)}>
            Standings
          </a>
        )}
        <a class="button" href={addressOf("games")}>
          Saved games
        </a>
      </div>
      {children}
      <SoFar progress={progress} />
      <section>
        <h3>The dice</h3>
        <DiceText dice={progress.dice()} />
        {canChangeDice && (
          <button type="button" onClick={changeDice}>
            {progress.hasRealDice() ? "Let the browser throw" : "Use real dice"}
          </button>
        )}
      </section>
      <section>
        <h3>Keeping it</h3>
        <Keeping />
      </section>
      <section>
        <h3>How to play</h3>
        <Blocks blocks={rulesBlocks(rules, progress.together && rules.kind === "duel" ? names : undefined)} />
      </section>
    </>
  );
}
