import type Fraction from "fraction.js";
import { grouped } from "../support/text.js";

/** "4.63%". A chance that is neither none nor all is never rounded to look so. */
export function percent(share: number): string {
  const size = Math.abs(share);
  if (size > 0 && size < 0.00005) return share > 0 ? "<0.01%" : ">-0.01%";
  if (share > 0.99995 && share < 1) return ">99.99%";
  return `${(100 * share).toFixed(2)}%`;
}

/** "1,234.5", with no zeros at the end. */
export function decimal(value: number, places: number): string {
  const [whole, part = ""] = Math.abs(value).toFixed(places).split(".");
  const digits = `${grouped(Number(whole))}.${part}`.replace(/\.?0*$/, "");
  return value < 0 && digits !== "0" ? `-${digits}` : digits;
}

/** "5/108", or `undefined` if it has too many digits to tell a reader anything. */
export function shortFraction(value: Fraction, longest = 24): string | undefined {
  const text = value.toFraction();
  return text.length > longest ? undefined : text;
}
