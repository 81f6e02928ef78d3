import type { RuleSet } from "../../games/RuleSet.js";
import { STRATEGIES } from "../../plans/Plan.js";
import { Sealer } from "../../play/journal/Sealer.js";
import { defineRules } from "../../rulesFile/readRules.js";
import { rulesToData } from "../../rulesFile/rulesToData.js";
import { TridiceError } from "../../support/TridiceError.js";

export const PLAN_FIELDS = ["bet", "purse", "goal", "rounds", "maxBet"] as const;

/** The plan as it stands in its form. An empty field is left out of the plan. */
export type PlanForm = Readonly<Record<(typeof PLAN_FIELDS)[number], string>> & {
  readonly strategies: readonly string[];
};

export const TABS = ["Odds", "Plan", "Throws", "House", "Card"] as const;
export type Tab = (typeof TABS)[number];

export interface Shared {
  readonly tab: Tab;
  readonly rules: RuleSet;
  readonly plan: PlanForm;
}

const VERSION = 1;
const LONGEST_LINK = 400_000;

function refuse(cause: string): never {
  throw new TridiceError("bad-rules", `This link cannot be opened: ${cause}`);
}

/** `1.<JSON in base64url>.<check>`, for the fragment after `#/lab/`. */
export function formatLink({ rules, plan, tab }: Shared): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ rules: rulesToData(rules), plan, tab }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${body}.${new Sealer("").seal(body)}`;
}

function readPlan(data: Record<string, unknown> | undefined): PlanForm {
  const fields = PLAN_FIELDS.map((key) => [key, typeof data?.[key] === "string" ? data[key] : ""]);
  const strategies = STRATEGIES.filter(
    (name) => Array.isArray(data?.strategies) && data.strategies.includes(name),
  );
  return { ...Object.fromEntries(fields), strategies };
}

export function parseLink(detail: string): Shared {
  const damaged = "it is damaged, perhaps cut short when it was copied.";
  if (detail.length > LONGEST_LINK) refuse("it is too long.");
  const [version, body = "", check] = detail.split(".");
  if (Number(version) > VERSION) refuse("it was made by a newer Tridice.");
  if (version !== String(VERSION) || new Sealer("").seal(body) !== check) refuse(damaged);
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const data = JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
    return {
      rules: defineRules(data.rules),
      plan: readPlan(data.plan),
      tab: TABS.find((tab) => tab === data.tab) ?? "Odds",
    };
  } catch (error) {
    return refuse(error instanceof TridiceError ? error.message : damaged);
  }
}
