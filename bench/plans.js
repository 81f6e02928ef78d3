import { builtInRules } from "../dist/index.js";

export const rules = builtInRules("chuck-a-luck");
