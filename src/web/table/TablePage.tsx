import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { CHUCK_A_LUCK } from "../../games/table/chuckALuckRules.js";
import { current, startTable } from "../games/current.js";
import { GameHeading } from "../games/GameParts.js";
import { NewGame } from "../games/NewGame.js";
import { CheckField } from "../parts/fields.js";
import { Table } from "./Table.js";

const showOdds = signal(false);

export function TablePage(): VNode {
  const choosing = useSignal(false);
  if (!current.table.peek()) startTable(CHUCK_A_LUCK, { source: "secure" });
  const game = current.table.value as NonNullable<typeof current.table.value>;
  const toggle = (): void => {
    choosing.value = !choosing.value;
  };
  if (choosing.value) return <NewGame rules={game.play.game.rules} onDone={toggle} canCancel />;
  return (
    <>
      <GameHeading game={game} onNew={toggle}>
        <CheckField
          label="Odds"
          checked={showOdds.value}
          onChange={(checked) => {
            showOdds.value = checked;
          }}
        />
      </GameHeading>
      <Table key={game} game={game} showOdds={showOdds.value} />
    </>
  );
}
