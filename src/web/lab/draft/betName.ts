import { LONGEST_BET_NAME } from "../../../rulesFile/readBet.js";
import type { BetDraft } from "./Draft.js";

/** The name that follows from a label: "Any Triple" gives `any-triple`, and "13" gives `bet-13`. */
export function nameFromLabel(label: string): string {
  const words: string[] =
    label
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = (words.some((word) => /\p{L}/u.test(word)) ? words : ["bet", ...words]).join("-");
  return name.slice(0, LONGEST_BET_NAME).replace(/[-\p{Cs}]+$/u, "");
}

/** What the bet is called in a rules file and at a prompt. */
export function nameOfBet({ name, label }: BetDraft): string {
  return name.trim().normalize("NFC").toLowerCase() || nameFromLabel(label);
}
