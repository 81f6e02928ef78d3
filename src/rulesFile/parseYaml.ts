import { Composer, type CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { printable } from "../support/text.js";
import { DEEPEST, refuseAt } from "./tree.js";

const NOT_KEY_AND_VALUE = 'Expected "key: value" here, with a space after the colon.';

const CLEARER: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. YAML takes spaces only.",
  BLOCK_AS_IMPLICIT_KEY:
    'Check the indentation here and on the next line, and put quotes around any text that has ": " in it.',
  TAG_RESOLVE_FAILED: 'Put quotes around text that starts with "!".',
  MULTILINE_IMPLICIT_KEY: NOT_KEY_AND_VALUE,
};

/** The parser has one code for many faults, so these go by its words. */
function inPlainWords({ code, message }: YAMLError): string {
  if (/^Implicit map keys/.test(message)) return NOT_KEY_AND_VALUE;
  const bracket = /^Flow .* end with a ([\]}])/.exec(message)?.[1];
  if (bracket) return `A closing ${bracket} is missing here, or at the end of the line before.`;
  return CLEARER[code] ?? `${printable(message.slice(0, 200))}.`;
}

/** The parser's stack also holds the document and the value in hand. */
const DEEPEST_STACK = DEEPEST + 2;

export interface ParsedYaml {
  readonly yaml: Document.Parsed;
  /** `file:line:column` for an offset in the text. */
  readonly placeOf: (offset: number) => string;
}

function isBlank({ contents }: Document.Parsed): boolean {
  return contents === null || contents.range[0] === contents.range[1];
}

/**
 * Parses one YAML document, or refuses its first fault. The stages are run by hand because
 * `parseDocument` recurses without limit, and a deep enough file can abort the process.
 */
export function parseYaml(text: string, file: string): ParsedYaml {
  const lines = new LineCounter();
  const placeOf = (offset: number): string => {
    const { line, col } = lines.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const refuse = (offset: number, cause: string): never => refuseAt({ place: placeOf(offset) }, cause);

  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        // Only the first fault is reported, and each further one is costly to record.
        if (token.type === "error") return;
      }
      if (parser.stack.length > DEEPEST_STACK) {
        refuse(parser.offset, "This is nested too deeply to be rules. Check the brackets and indentation.");
      }
    }
    yield* parser.end();
  }

  let yaml: Document.Parsed | undefined;
  for (const next of new Composer({ uniqueKeys: false, logLevel: "error" }).compose(
    tokens(),
    true,
    text.length,
  )) {
    for (const error of next.errors) refuse(error.pos[0], inPlainWords(error));
    if (yaml === undefined || isBlank(yaml)) yaml = next;
    else if (!isBlank(next))
      refuse(next.range[0], 'A rules file holds one rule set, but "---" starts another here.');
  }
  // The composer was told to give a document even for an empty file.
  return { yaml: yaml as Document.Parsed, placeOf };
}
