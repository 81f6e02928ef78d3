export { CHUCK_A_LUCK } from "./ChuckALuck.js";
