/**
 * Reads a line of bets. The line is cut at its commas, and each part is read in every way that it
 * can be. Money goes down only when there is exactly one reading.
 */
import { foldedName, namesOfFace } from "../../dice/faces.js";
import { plainText } from "../../money/amounts.js";
import { quote } from "../../support/text.js";
import { isAmount, lineFor, readingsOf, type TypedBet } from "./betReadings.js";
import { refuse, refuseToChoose, refuseUnread } from "./betRefusals.js";
import type { TableRules } from "./rules.js";
import { betNamesOf, nameLengthAt, spotWithFaces, withPicturesNamed } from "./spotNames.js";
import { spotsOfBet } from "./spots.js";
import { asTyped, BETWEEN_BETS, splitWords, textsOf, type Word, type Words } from "./words.js";

export type { TypedBet } from "./betReadings.js";
export { facesToChoose, parseSpotFaces } from "./spotNames.js";

/** The words of each bet in a line. An `and` or a comma inside a name, as in `Black and Red`, parts nothing. */
function partsOf(rules: TableRules, line: string): Words[] {
  const words = splitWords(withPicturesNamed(rules, line));
  const parts: Word[][] = [[]];
  for (let at = 0; at < words.length; ) {
    const isBetween = BETWEEN_BETS.includes(words[at].text);
    const length = isBetween ? 1 : nameLengthAt(rules, words, at) || 1;
    if (isBetween) parts.push([]);
    else parts[parts.length - 1].push(...words.slice(at, at + length));
    at += length;
  }
  return parts.filter((part) => part.length > 0);
}

function readLine(rules: TableRules, line: string, wayOut: string): TypedBet[] {
  const parts = partsOf(rules, line);
  if (parts.length === 0) refuse("There is no bet. Name one, and an amount.");
  return parts.map((words) => {
    const readings = readingsOf(rules, words);
    if (readings.length === 1) return readings[0];
    if (readings.length > 1) refuseToChoose(rules, words, readings);
    if (parts.length > 1 && isAmount(rules, words)) {
      refuse(
        `${quote(asTyped(words))} stands alone. Keep each amount beside its bet, with only a space between.`,
      );
    }
    return refuseUnread(rules, words, wayOut);
  });
}

/** Reads a line such as `single 3 5`, `$5 on single 3`, `single:3=5` or `big 10, field 2.50`. */
export function parseNamedBets(rules: TableRules, line: string): TypedBet[] {
  const [bet] = rules.bets;
  return readLine(
    rules,
    line,
    `Name the bet, as in ${lineFor(rules, { bet, spot: spotsOfBet(bet)[0], amount: "5" })}.`,
  );
}

/** Reads a line at a prompt, where a number alone chooses that row of the menu. */
export function parseBets(rules: TableRules, line: string): TypedBet[] {
  const row = /^\d+$/.test(plainText(line)) ? rules.bets[Number(plainText(line)) - 1] : undefined;
  if (row) return [{ bet: row, spot: spotWithFaces(row, []) }];
  if (rules.bets.length === 1) return parseNamedBets(rules, line);
  return readLine(rules, line, `Give a bet's name, or only its number, from 1 to ${rules.bets.length}.`);
}

/** Whether text, such as a player's name, could be a bet on this table or the first words of one. */
export function readsAsBet(rules: TableRules, text: string): boolean {
  const words = splitWords(withPicturesNamed(rules, text));
  const start = `${foldedName(textsOf(words).join(" "))} `;
  const names = [
    ...betNamesOf(rules).map(({ name }) => name.join(" ")),
    ...(rules.faces ?? []).flatMap(namesOfFace),
  ];
  return (
    names.some((name) => `${foldedName(name)} `.startsWith(start)) ||
    isAmount(rules, words.at(-1)?.text === "on" ? words.slice(0, -1) : words) ||
    readingsOf(rules, words).length > 0
  );
}
