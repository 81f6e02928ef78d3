export { DiceApp, type DiceAppOptions } from "./games/DiceApp.js";
export { Driver, type DriverOptions } from "./games/Driver.js";
export { simulateOnThreads, type ThreadOptions } from "./simulateOnThreads.js";
