import { parseWagers } from "../../../games/table/parseBets.js";
import { STRATEGY_NAMES } from "../../../plans/strategies.js";
import { rulesToData } from "../../../rulesFile/RulesFile.js";
import { defineRules } from "../../../rulesFile/readRules.js";
import { checksumOf } from "../../../support/checksum.js";
import { attempt, TridiceError } from "../../../support/errors.js";
import { type Tab, tabNamed } from "../address.js";
import { type CheckedDraft, checkedDraftFrom, spotsById } from "../draft/CheckedDraft.js";
import { type Design, type NightForm, openingNight, type PlanForm, type WagerForm } from "./Design.js";

const VERSION = 1;

const DAMAGED = "it is damaged, perhaps cut short when it was copied.";

/** Data as `1.<JSON in base64url>.<check>`, the form of both a link and a stored design. */
export function pack(data: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${body}.${checksumOf(body)}`;
}

export function unpack(text: string): { data: unknown } | { cause: string } {
  const [version, body = "", check] = text.split(".");
  if (Number(version) > VERSION) return { cause: "it was made by a newer Tridice." };
  if (version !== String(VERSION) || checksumOf(body) !== check) return { cause: DAMAGED };
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    return { data: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { cause: DAMAGED };
  }
}

/** What a link carries. */
export interface LinkContents extends Pick<Design, "plan" | "night"> {
  readonly game: CheckedDraft;
  readonly tab: Tab;
}

type Data = Readonly<Record<string, unknown>>;

export const LONGEST_LINK = 400_000;

function refuse(cause: string): never {
  throw new TridiceError("bad-rules", `This link cannot be opened: ${cause}`);
}

/** Bets as `--bet` takes them. */
function betsText(game: CheckedDraft, bets: readonly WagerForm[]): string {
  const spots = spotsById(game);
  return bets
    .filter(({ spot, stake }) => spots.has(spot) && stake.trim() !== "")
    .map(({ spot, stake }) => `${spots.get(spot)?.name}=${stake.trim()}`)
    .join("; ");
}

/** The part of a link that follows `#/lab/`. */
export function formatLink({ game, plan, night, tab }: LinkContents): string {
  const { bets, stake, ...limits } = plan;
  const atTable = game.rules.kind === "table";
  return pack({
    rules: rulesToData(game.rules),
    plan: { bet: atTable ? betsText(game, bets) : stake, ...limits },
    night: atTable ? { ...night, bets: betsText(game, night.bets) } : undefined,
    tab,
  });
}

function textOf(value: unknown, otherwise = ""): string {
  return typeof value === "string" ? value : otherwise;
}

/** Text that cannot be read as bets is kept in the stake's field, to be put right. */
function betsIn(game: CheckedDraft, text: string): WagerForm[] {
  const { rules } = game;
  if (rules.kind === "duel" || text.trim() === "") return [];
  const ids = new Map([...spotsById(game)].map(([id, { name }]) => [name, id]));
  const wagers = attempt(() => parseWagers(rules, text));
  if (wagers instanceof TridiceError) return [{ spot: "", stake: text }];
  return wagers.map(({ spot, stake }) => ({ spot: ids.get(spot) ?? "", stake: String(stake) }));
}

function planIn(game: CheckedDraft, data: Data): PlanForm {
  const isDuel = game.rules.kind === "duel";
  return {
    bets: betsIn(game, textOf(data.bet)),
    stake: isDuel ? textOf(data.bet) : "",
    purse: textOf(data.purse),
    // Where a duel's plan gives one purse, it is for both players.
    computerPurse: isDuel ? textOf(data.computerPurse, textOf(data.purse)) : "",
    goal: isDuel ? "" : textOf(data.goal),
    rounds: textOf(data.rounds),
    maxBet: textOf(data.maxBet),
    strategies: STRATEGY_NAMES.filter(
      (name) => Array.isArray(data.strategies) && data.strategies.includes(name),
    ),
  };
}

function nightIn(game: CheckedDraft, data: Data): NightForm {
  const opening = openingNight(game);
  return {
    betting: data.betting === "known" ? "known" : "random",
    bets: typeof data.bets === "string" ? betsIn(game, data.bets) : opening.bets,
    guests: textOf(data.guests, opening.guests),
    stake: textOf(data.stake, opening.stake),
    rounds: textOf(data.rounds, opening.rounds),
    safety: textOf(data.safety, opening.safety),
  };
}

export function parseLink(text: string): LinkContents {
  if (text.length > LONGEST_LINK) refuse("it is too long.");
  const opened = unpack(text);
  if ("cause" in opened) refuse(opened.cause);
  const { rules, plan, night, tab } = Object(opened.data);
  const checked = attempt(() => defineRules(rules));
  const game = checked instanceof TridiceError ? refuse(checked.message) : checkedDraftFrom(checked);
  return {
    game,
    plan: planIn(game, Object(plan)),
    night: nightIn(game, Object(night)),
    tab: tabNamed(tab),
  };
}

/** What follows `#/lab/` in pasted text, which a mail program may have wrapped or put in brackets. */
export function linkIn(pasted: string): string {
  const text = pasted.replace(/\s/g, "");
  if (text.includes("#/lab/design/"))
    refuse("it is a design's address in another browser. Ask for the link under Share.");
  const link = /(?:^|#\/lab\/)(\d+\.[\w-]*(?:\.[\da-f]{0,8})?)/g;
  return [...text.matchAll(link)].at(-1)?.[1] ?? refuse("it is not one that the lab made.");
}
