import { Document, visit } from "yaml";
import type { RuleSet } from "../games/RuleSet.js";
import { rulesToData } from "./rulesToData.js";

/** How many nodes lie above a single bet: the document, the file, `bets`, its map, and the bet's entry. */
const DEPTH_OF_A_BET = 5;

/** A rule set as a YAML rules file, a line to a bet. `parseRules` reads it back. */
export function formatRules(rules: RuleSet): string {
  const file = new Document(rulesToData(rules), { aliasDuplicateObjects: false });
  visit(file, {
    Collection(_, collection, path): void {
      collection.flow = path.length >= DEPTH_OF_A_BET;
    },
  });
  return file.toString({ lineWidth: 0, flowCollectionPadding: false });
}
