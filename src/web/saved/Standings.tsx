import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { formatNet } from "../../money/amounts.js";
import { titleOf } from "../../session/description.js";
import { placeOf } from "../../session/standings.js";
import { leaderText } from "../../session/summary.js";
import { counted, listOf } from "../../support/text.js";
import { toneOfNet } from "../../wording/blocks.js";
import { Icon } from "../parts/Icon.js";
import { catchFocus, useTitle } from "../parts/pageChange.js";
import { Sheet } from "../parts/Sheet.js";
import { goBack, replaceAddress, route } from "../route.js";
import type { GameRecord } from "../store/gameRecord.js";
import { playedText, useListing } from "./gameList.js";
import { addUp, latestNight, type Night, type Replays } from "./night.js";
import "./standings.css";

/** A wide screen holds everyone at once. These are the most people for one column, for two, and so on. */
const MOST_FOR_COLUMNS = [8, 20, 36, 72];
const NO_GAMES = "none";

function Board({ standings, currencies: [currency] }: Night): VNode {
  const columns = 1 + MOST_FOR_COLUMNS.filter((most) => standings.length > most).length;
  return (
    <div
      class="board-space"
      style={{ "--columns": columns, "--rows": Math.ceil(standings.length / columns) }}
    >
      <ol class="board">
        {standings.map((row) => {
          const place = placeOf(row, standings);
          return (
            <li
              key={row.name}
              class={place === 1 && row.net > (standings.at(-1)?.net ?? 0) ? "first" : undefined}
            >
              <span class="place">{place}</span>
              <bdi>{row.name}</bdi>
              {columns < 3 && <small>{counted(row.rounds, "round")}</small>}
              <b class={toneOfNet(row.net)}>{formatNet(row.net, currency)}</b>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Chooser({ records, chosen }: Record<"records" | "chosen", readonly GameRecord[]>): VNode {
  const toggle = (record: GameRecord): void => {
    const next = records.filter((each) => chosen.includes(each) !== (each === record));
    replaceAddress("standings", next.map(({ id }) => id).join() || NO_GAMES);
  };
  return (
    <div class="chooser">
      {records.map((record) => (
        <label class="check" key={record.id}>
          <input type="checkbox" checked={chosen.includes(record)} onChange={() => toggle(record)} />
          <span>
            {titleOf(record.description)}
            <small>
              {record.description.state} · {playedText(record)}
            </small>
          </span>
        </label>
      ))}
    </div>
  );
}

function footnote({ standings, currencies }: Night): string {
  if (standings.length === 0) return "";
  const mixed = ` These games count in ${listOf(currencies, "and")}, which are added up one for one.`;
  return leaderText(standings, currencies[0]) + (currencies.length > 1 ? mixed : "");
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** `#/standings/ID,ID`: people's results across saved games. It follows the tabs in which they are played. */
export function Standings(): VNode {
  const { detail } = route.value;
  const listing = useListing();
  const records = listing?.records ?? [];
  const chosen = detail ? records.filter(({ id }) => detail.split(",").includes(id)) : latestNight(records);
  const night = useSignal<Night | undefined>(undefined);
  const replays = useMemo((): Replays => new Map(), []);
  const isChoosing = useSignal(false);
  const choose = (open: boolean) => (): void => {
    isChoosing.value = open;
  };
  useTitle("Standings");
  useLayoutEffect(catchFocus, []);
  useLayoutEffect(() => {
    let isLatest = listing !== undefined;
    void addUp(chosen, replays).then((sum) => {
      if (isLatest) night.value = sum;
    });
    return () => {
      isLatest = false;
    };
  }, [listing, detail]);

  return (
    <main class="standings">
      <div class="standings-head">
        <button type="button" class="icon-button" aria-label="Back" onClick={goBack}>
          <Icon name="back" />
        </button>
        <h1>Standings</h1>
        <button type="button" aria-haspopup="dialog" onClick={choose(true)}>
          {chosen.length} of {counted(records.length, "game")}
        </button>
        {document.fullscreenEnabled && (
          <button type="button" class="icon-button" aria-label="Full screen" onClick={toggleFullScreen}>
            <Icon name="expand" />
          </button>
        )}
      </div>
      <div role="alert">
        {night.value?.faults.map((fault) => (
          <p class="banner" key={fault}>
            {fault}
          </p>
        ))}
      </div>
      {night.value && <Board {...night.value} />}
      <p class="standings-foot" role="status">
        {night.value && (chosen.length === 0 ? "No saved game is chosen." : footnote(night.value))}
      </p>
      {isChoosing.value && (
        <Sheet title="Games to add up" onClose={choose(false)}>
          <p class="quiet">People are matched by name. Import other tables' saves under Saved to add them.</p>
          <Chooser records={records} chosen={chosen} />
        </Sheet>
      )}
    </main>
  );
}
