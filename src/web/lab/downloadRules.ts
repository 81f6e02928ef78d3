import type { RuleSet } from "../../games/RuleSet.js";
import { download } from "../download.js";

/** The YAML library is large, so it is fetched only when it is needed. */
export async function downloadRules(rules: RuleSet): Promise<void> {
  const { formatRules } = await import("../../rulesFile/formatRules.js");
  download(rules.name, "yaml", formatRules(rules));
}
