import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BUILT_IN } from "../../games/builtIn.js";
import { unsavedGames } from "../games/openGames.js";
import { GamePicture } from "../home/GamePicture.js";
import { lastChange } from "../store/database.js";
import type { GameRecord } from "../store/gameRecord.js";
import { type Listing, listGames } from "../store/savedGames.js";

/** The stored games and this tab's unsaved ones, each once and as it stands now, the latest first. */
export async function listAll(): Promise<Listing> {
  const unsaved = unsavedGames.value.map((game) => game.stored.record());
  const { records, problem } = await listGames();
  const byId = new Map<string, GameRecord>([...records, ...unsaved].map((record) => [record.id, record]));
  return { records: [...byId.values()].sort((one, other) => other.played - one.played), problem };
}

/** `listAll`, kept up to date. It is undefined until storage has answered. */
export function useListing(): Listing | undefined {
  const listing = useSignal<Listing | undefined>(undefined);
  useLayoutEffect(() => {
    let isLatest = true;
    void listAll().then((found) => {
      if (isLatest) listing.value = found;
    });
    return () => {
      isLatest = false;
    };
  }, [lastChange.value, unsavedGames.value]);
  return listing.value;
}

export function PictureOf({ description }: GameRecord): VNode {
  return <GamePicture {...BUILT_IN.find(({ rules }) => rules.name === description.game)} />;
}

/** How a listed game stands, with a mark if this tab has moves of it that storage lacks. */
export function StateOf({ id, description: { state, status } }: GameRecord): VNode {
  const isUnsaved = unsavedGames.value.some((game) => game.stored.id.value === id);
  return (
    <p class="game-state">
      {isUnsaved && <b class="tag alarm">Not saved</b>} {status && <b class="tag">{status}</b>} {state}
    </p>
  );
}

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function playedText({ played }: GameRecord): string {
  return FORMAT.format(played);
}
