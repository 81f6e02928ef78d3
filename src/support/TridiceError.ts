/** What was wrong. Programs may rely on these; the wording of messages may change. */
export type ErrorCode =
  | "bad-amount"
  | "bad-bet"
  | "bad-face"
  | "bad-option"
  | "bad-plan"
  | "bad-rules"
  | "bad-save"
  | "dice-ran-out"
  | "out-of-turn"
  | "over-limit"
  | "save-in-use"
  | "too-large";

/** The keys and list indexes that lead to a value in a rules file, such as `["bets", "big", "pays"]`. */
export type RulesPath = readonly (string | number)[];

/** A refusal that a user can cause. It is always thrown before anything has changed. */
export class TridiceError extends RangeError {
  readonly code: ErrorCode;
  /** For a fault in rules: the value at fault. It is empty when that is the whole file. */
  declare readonly path?: RulesPath;
  /** For a fault in rules: the message without its place, to show beside a form's field. */
  declare readonly reason?: string;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function refuseOption(message: string): never {
  throw new TridiceError("bad-option", message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
