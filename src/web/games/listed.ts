import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { lastChange } from "../store/changes.js";
import type { GameRecord } from "../store/database.js";
import { type Listing, listGames } from "../store/shelf.js";
import { unsavedGames } from "./held.js";

/** The stored games and this tab's unsaved ones, each once and as it stands now, the latest first. */
export async function listAll(): Promise<Listing> {
  const unsaved = unsavedGames.value.map((game) => game.record());
  const { records, cause } = await listGames();
  const byId = new Map<string, GameRecord>([...records, ...unsaved].map((record) => [record.id, record]));
  return { records: [...byId.values()].sort((one, other) => other.played - one.played), cause };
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
