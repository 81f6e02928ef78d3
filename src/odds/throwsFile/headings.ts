/** What the heading of a column says about it. A column with any other heading is judged by its values. */
import { looseForm, ORDINALS } from "../../support/text.js";

const THROW = "(?:d|die|dice|roll|throw|toss)";

/** The first that fits counts. Each is tried on the heading in lower case, without spaces or punctuation. */
const MEANINGS = [
  // "Die 1", "Roll B", "Second throw" or "3rd".
  ["numbered die", `${THROW}#?(?:\\d+|[a-f])|(?:${ORDINALS.join("|")}|\\d+(?:st|nd|rd|th))${THROW}?`],
  // A number of something other than pips, such as "Roll no." or "Number of sixes".
  ["label", `(?:${THROW}|trial|group|student|table|row)(?:no|nr|num|number|#|id)|(?:number|no)of.+`],
  ["die", "(?:red|blue|green|white|black|yellow|orange|purple|pink|[a-f])(?:die|dice)?|.+die"],
  ["face", "(?:die|dice)?(?:face|side|pips|spots|outcome|result|value|score)s?"],
  ["count", "(?:observed)?(?:counts?|freq|frequency|tally|times)(?:rolled|thrown|seen)?|observed"],
  ["total", ".*total.*|sum(?:of.+)?|all"],
  // These head the faces in some files, and the numbers of the rows in others.
  ["throw", `${THROW}s?|trial|number`],
  [
    "label",
    "#|n|no|nr|id|index|row|round|turn|group|team|class|period|table|student|player|name|year|grade|age|" +
      "day|week|stake|bet|net|mean|average|difference|range|sixes|expected.*|cumulative.*|relative.*|" +
      "percent.*|.*%|share|probability|(?:my|your)?(?:guess|prediction)",
  ],
] as const;

const PATTERNS = MEANINGS.map(([meaning, pattern]) => ({ meaning, pattern: new RegExp(`^(?:${pattern})$`) }));

/** Longer text is a sentence, and says nothing that is looked for here. */
const LONGEST_HEADING = 40;

export type HeadingMeaning = (typeof MEANINGS)[number][0] | "unknown";

export function meaningOf(heading: string): HeadingMeaning {
  const form = looseForm(heading.slice(0, LONGEST_HEADING)).replace(/[.:?()]/g, "");
  return PATTERNS.find(({ pattern }) => pattern.test(form))?.meaning ?? "unknown";
}

/** Whether a heading leaves no doubt that its column is a die. */
export function namesADie(heading: string): boolean {
  return ["numbered die", "die"].includes(meaningOf(heading));
}

/** Which die a heading such as "Die 2" or "Second throw" stands for, counting from 1. */
export function numberOfDie(heading: string): number | undefined {
  const ordinal = ORDINALS.findIndex((word) => looseForm(heading).startsWith(word));
  return ordinal >= 0 ? ordinal + 1 : Number(/\d+/.exec(heading)?.[0]) || undefined;
}
