// Control codes, line separators and the marks that reverse the direction of the text after them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Spells out the characters that a terminal would obey, so that a user's text stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character: string): string => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** A value as a message names it: printable, short, and in quotes if it is text. */
export function quote(value: unknown): string {
  const characters = [...String(value).slice(0, 4 * LONGEST_QUOTE)];
  const cut = characters.length > LONGEST_QUOTE ? "..." : "";
  const shown = printable(characters.slice(0, LONGEST_QUOTE).join("")) + cut;
  return typeof value === "string" ? `"${shown}"` : shown;
}
