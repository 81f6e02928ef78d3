import { isAlias, isMap, isScalar, isSeq, type Node, visit } from "yaml";
import type { RuleSet } from "../games/RuleSet.js";
import { decodeText } from "../support/decodeText.js";
import { grouped } from "../support/phrases.js";
import { printable, quote } from "../support/printable.js";
import { parseYaml } from "./parseYaml.js";
import { readRules } from "./readRules.js";
import { DEEPEST, type Entry, refuseAt, type Value } from "./tree.js";

export const MAX_RULES_BYTES = 256_000;

/** Both are counted with aliases expanded. The largest table that makes sense has about 45,000 values. */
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

function valueOfYaml(text: string, file: string): Value {
  const { yaml, placeOf } = parseYaml(text, file);
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  visit(yaml, {
    Node(_, node): void {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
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
    if (isScalar(node) && node.value !== null) return { shape: "text", text: String(node.source), place };
    return { shape: "nothing", place };
  };
  return convert(yaml.contents, 0, file);
}

/** YAML's `<<: *other` brings in the keys that a map does not have itself. */
function withMerges(entries: readonly Entry[]): Entry[] {
  const own = new Set(entries.map(({ key }) => key));
  return entries.flatMap((entry) =>
    entry.key === "<<" && entry.value.shape === "map"
      ? entry.value.entries.filter(({ key }) => !own.has(key))
      : [entry],
  );
}

/** Reads a rules file, YAML or JSON, from its text or its bytes. `fileName` is for messages. */
export function parseRules(file: string | Uint8Array, fileName = "rules"): RuleSet {
  const place = printable(fileName);
  if (file.length > MAX_RULES_BYTES) {
    refuseAt(
      { place },
      `This is too large for a rules file. The limit is ${grouped(MAX_RULES_BYTES)} bytes.`,
    );
  }
  const root = valueOfYaml(tidied(typeof file === "string" ? file : decodeText(file)), place);
  if (root.shape === "nothing") refuseAt(root, 'The file is empty. Start it with "extends: chuck-a-luck".');
  return readRules(root);
}
