export interface SittingOptions {
  /** The same seed and answers give the same game. */
  readonly seed?: string;
  /** Faces to use in order, or `"ask"` for real dice that are typed in. */
  readonly dice?: readonly number[] | "ask";
  /** A new file to record the game in, or `false` for none. By default games at a terminal save themselves. */
  readonly save?: string | false;
  /** Moves the dialogue to stderr, and writes a line of JSON to stdout for each round. */
  readonly json?: boolean;
}
