import { checkOdds } from "../games/table/checkedBets.js";
import { type Odds, oddsOf } from "../games/table/payouts.js";
import { plainText } from "../money/amounts.js";
import { TridiceError } from "../support/errors.js";
import { quote } from "../support/text.js";

/** Makes a whole number of four decimals, and of halves, thirds, quarters and the like. */
const SCALE = 30_000;

/** Captures the whole part, the decimals, and the two numbers of a fraction such as ½. */
const NUMBER = String.raw`([1-9]\d{0,2}(?:,\d{3})+|\d{1,9})(?:[.,](\d{1,4})|\s+(\d)[/⁄]([2-68]))?`;
const WRITTEN_ODDS = new RegExp(
  String.raw`^${NUMBER}(?:(?:[\s-]*(to|for|:|/)[\s-]*|\s*[-‐‑–—−]\s*)${NUMBER})?$`,
);

function scaled([whole, decimals = "0", top = "0", bottom = "1"]: readonly (string | undefined)[]): number {
  const fraction = Number(`0.${decimals}`) + Number(top) / Number(bottom);
  return Number((whole ?? "1").replaceAll(",", "")) * SCALE + Math.round(fraction * SCALE);
}

/** Reads `30`, `8.5`, `8½`, `30 to 1`, `30:1`, `30-1`, `3/2`, `31 for 1`, `evens` or `push`. */
export function parseOdds(text: string): Odds {
  const refuse = (fault: string): never => {
    throw new TridiceError("bad-rules", `Odds of ${quote(text)} ${fault}.`);
  };
  // 8½ becomes 8 1⁄2.
  const written = plainText(text).replace(
    /(?:(\d) ?)?([¼-¾⅓-⅞])/g,
    (_, whole = "0", fraction: string) => `${whole} ${fraction.normalize("NFKC")}`,
  );
  if (/^(evens?|even money)$/.test(written)) return oddsOf(1);
  if (written === "push") return oddsOf(0);
  if (/(?<![\d,])[1-9]\d{0,2}\.000(?!\d)/.test(written))
    refuse("are ambiguous. Write them without the point");
  const unsigned = written.replace(/^[-−–]\s*/, "");
  const parts = WRITTEN_ODDS.exec(unsigned);
  if (!parts) return refuse("cannot be read. Write them as 30, 8.5, 30 to 1, 3/2, evens or 31 for 1");

  const stake = scaled(parts.slice(6));
  const win = scaled(parts.slice(1)) - (parts[5] === "for" ? stake : 0);
  if (win < 0) refuse('are negative: "for" counts the stake as part of the payout');
  return checkOdds({ win: unsigned === written ? win : -1, stake }, quote(text));
}
