import { Document, isCollection, visit } from "yaml";
import type { RuleSet } from "../games/RuleSet.js";
import { rulesToData } from "./rulesToData.js";

/** A rule set as a YAML rules file, with a line for each bet, case, hand and face. `parseRules` reads it back. */
export function formatRules(rules: RuleSet): string {
  const data = rulesToData(rules);
  const file = new Document(data, { aliasDuplicateObjects: false });
  visit(file, {
    Collection(_, collection): void {
      collection.flow = true;
    },
  });
  const names = data.kind === "table" ? Object.keys(data.bets) : [];
  const withCases = names.filter((name) => file.hasIn(["bets", name, "cases"]));
  const overSeveralLines = [
    [],
    ["faces"],
    ["hands"],
    ["bets"],
    ...withCases.flatMap((name) => [
      ["bets", name],
      ["bets", name, "cases"],
    ]),
  ];
  for (const node of overSeveralLines.map((path) => file.getIn(path))) {
    if (isCollection(node)) node.flow = false;
  }
  return file.toString({ lineWidth: 0, flowCollectionPadding: false });
}
