import { lazy } from "../parts/lazy.js";

/** Most games have no real dice, and never fetch it. */
export const Keypad = lazy(async () => (await import("./Keypad.js")).Keypad);
