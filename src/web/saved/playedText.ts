import type { GameRecord } from "../store/database.js";

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function playedText({ played }: GameRecord): string {
  return FORMAT.format(played);
}
