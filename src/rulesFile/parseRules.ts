import { isAlias, isMap, isScalar, isSeq, type Node, type Scalar, visit } from "yaml";
import type { RuleSet } from "../games/RuleSet.js";
import { decodeText } from "../support/decodeText.js";
import { grouped, printable, quote } from "../support/text.js";
import { parseYaml } from "./parseYaml.js";
import { readRules } from "./readRules.js";
import { DEEPEST, type Entry, itemsOf, type ReadOptions, refuseAt, remarkAt, type Value } from "./tree.js";

export const MAX_RULES_BYTES = 256_000;

/** Both are counted with aliases expanded. A table of 200 bets that each list every roll has about 45,000 values. */
const MOST_VALUES = 100_000;
const MOST_CHARACTERS = 2 * MAX_RULES_BYTES;

/** Undoes what editors and web pages do to a file. Every character keeps its line and column. */
function tidied(text: string): string {
  const plain = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    // The fence around a block that was copied from Markdown.
    .replace(/^```\w* *$/gm, "");
  if (!/^\s*(\{|\/[/*])/.test(plain)) return plain;
  // JSON as editors allow it, with comments. An unclosed string matches too, or it would be scanned again.
  const stringOrComment = /"(?:[^"\\\n]|\\.)*"?|(?<=^|[\s,{}[\]])(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/g;
  return plain.replace(stringOrComment, (found) => (found[0] === '"' ? found : found.replace(/./g, " ")));
}

/** Whether YAML has dropped what looks like a part of some text: `&Co` at its start, or `#7` at its end. */
function isCutShort(node: Scalar, aliased: ReadonlySet<Node | undefined>): boolean {
  const hasLostStart = node.anchor !== undefined && !aliased.has(node);
  return (
    node.type === "PLAIN" &&
    typeof node.value === "string" &&
    (hasLostStart || /^\d/.test(node.comment ?? ""))
  );
}

function valueOfYaml(text: string, file: string, { onWarning }: ReadOptions): Value {
  const { yaml, placeOf } = parseYaml(text, file);
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  visit(yaml, {
    Node(_, node): void {
      if (node.tag?.startsWith("!")) {
        refuseAt(
          { place: placeOf(Math.max(0, text.lastIndexOf(node.tag, node.range?.[0]))) },
          `YAML takes ${quote(node.tag)} for a tag. Put quotes around text that starts with "!".`,
        );
      }
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });

  const aliased = new Set(targets.values());
  visit(yaml, {
    Pair(_, { key, value }): void {
      if (!/^(name|label|description)$/i.test(String(key)) || !isScalar(value) || !isCutShort(value, aliased))
        return;
      const reason = `This is read as ${quote(value.source)}. To keep a "&" or "#" in it, put it in quotes.`;
      onWarning?.(remarkAt({ place: placeOf(value.range?.[0] ?? 0) }, reason));
    },
  });

  let values = 0;
  let characters = 0;
  const convert = (node: unknown, depth: number, outer: string): Value => {
    const offset = (node as Node | null)?.range?.[0];
    const place = offset === undefined ? outer : placeOf(offset);
    if (isScalar(node)) characters += String(node.source).length;
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS || depth > DEEPEST) {
      refuseAt({ place }, "This is nested too deeply, or its aliases repeat too much, to be rules.");
    }
    if (isAlias(node)) {
      const target = targets.get(node) ?? refuseAt({ place }, `No anchor is named ${quote(node.source)}.`);
      return convert(target, depth, place);
    }
    if (isSeq(node))
      return { shape: "list", items: node.items.map((item) => convert(item, depth + 1, place)), place };
    if (isMap(node)) {
      const entries = node.items.map((pair): Entry => {
        const key = convert(pair.key, depth + 1, place);
        const name = isScalar(pair.key) ? String(pair.key.source) : refuseAt(key, "A key must be a word.");
        return { key: name, place: key.place, value: convert(pair.value, depth + 1, key.place) };
      });
      return { shape: "map", entries: withMerges(entries), place };
    }
    if (isScalar(node) && node.value !== null) {
      const touchesComma = node.type === "PLAIN" && text[(offset ?? 0) - 1] === ",";
      return { shape: "text", text: String(node.source), touchesComma, place };
    }
    return { shape: "nothing", place };
  };
  return convert(yaml.contents, 0, file);
}

/** YAML's `<<: *one` or `<<: [*one, *other]` brings in the keys that a map lacks. The first to have a key gives it. */
function withMerges(entries: readonly Entry[]): Entry[] {
  const taken = new Set(entries.map(({ key }) => key));
  return entries.flatMap((entry) => {
    if (entry.key !== "<<") return [entry];
    return itemsOf(entry.value).flatMap((source) => {
      if (source.shape !== "map")
        refuseAt(entry, '"<<" merges keys and values, as in <<: *one or <<: [*one, *other].');
      const lacking = source.entries.filter(({ key }) => !taken.has(key));
      for (const { key } of lacking) taken.add(key);
      return lacking;
    });
  });
}

/** Reads a rules file, YAML or JSON, from its text or its bytes. `fileName` is for messages. */
export function parseRules(
  file: string | Uint8Array,
  fileName = "rules",
  options: ReadOptions = {},
): RuleSet {
  const place = printable(fileName);
  if (file.length > MAX_RULES_BYTES) {
    refuseAt(
      { place },
      `This is too large for a rules file. The limit is ${grouped(MAX_RULES_BYTES)} bytes.`,
    );
  }
  const root = valueOfYaml(tidied(typeof file === "string" ? file : decodeText(file)), place, options);
  if (root.shape === "nothing") refuseAt(root, 'The file is empty. Start it with "extends: chuck-a-luck".');
  return readRules(root, options);
}
