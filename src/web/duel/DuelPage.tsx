import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { DUEL } from "../../games/duel/rules.js";
import { current, offeredDuel } from "../games/current.js";
import { GameHeading } from "../games/GameParts.js";
import { NewGame } from "../games/NewGame.js";
import { Duel } from "./Duel.js";

export function DuelPage(): VNode {
  /** Playing again starts from the names, like a new game, but its dice go on from where they were. */
  const choosing = useSignal<"new" | "again" | undefined>(undefined);
  const game = current.duel.value;
  const choose = (how: typeof choosing.value) => (): void => {
    [choosing.value, offeredDuel.value] = [how, undefined];
  };
  if (game && !choosing.value && !offeredDuel.value) {
    return (
      <>
        <GameHeading game={game} onNew={choose("new")} />
        <Duel key={game} game={game} onAgain={choose("again")} />
      </>
    );
  }
  const duel = game?.play.game;
  return (
    <NewGame
      rules={offeredDuel.value ?? duel?.rules ?? DUEL}
      names={duel && [duel.getPlayer("human").getName(), duel.getPlayer("computer").getName()]}
      dice={choosing.value === "again" ? game?.session.dice() : undefined}
      onDone={choose(undefined)}
      canCancel={game !== undefined}
    />
  );
}
