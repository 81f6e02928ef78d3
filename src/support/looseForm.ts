/** A keyword with letter case, spaces and dashes left out, so that `max_bet` is `maxBet`. */
export function looseForm(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_–-]/g, "");
}
