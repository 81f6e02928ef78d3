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

/** A refusal that a user can cause. It is always thrown before anything has changed. */
export class TridiceError extends RangeError {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
