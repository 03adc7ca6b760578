import { CST, isScalar, Lexer, LineCounter, Parser, parseDocument, visit } from "yaml";
import { quote } from "./mistake";

/** A challenge goes five deep. */
const MOST_DEPTH = 20;
const MOST_ALIASES = 100;
/** Values, punctuation and spaces. Fifty stages with narration for all 18 skills fit. */
const MOST_TOKENS = 120_000;

export type Parsed = { value: unknown } | { problem: string };

/** Stops at the first limit that is passed, before anything is built from the text. */
function pastLimits(text: string): string | undefined {
  const parser = new Parser();
  let tokens = 0;
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MOST_DEPTH) return `This file nests over ${MOST_DEPTH} levels deep.`;
    if (++tokens > MOST_TOKENS) return "This file has far more entries than a challenge can hold.";
    if (CST.tokenType(lexeme) === "alias" && ++aliases > MOST_ALIASES) {
      return `This file has more than ${MOST_ALIASES} aliases.`;
    }
  }
  return undefined;
}

/**
 * Reads YAML, and so JSON too. Every value but null comes back as the text that was typed: only
 * its field can say whether `1984` is a title or a number.
 */
export function parseText(text: string): Parsed {
  const tooMuch = pastLimits(text);
  if (tooMuch) return { problem: tooMuch };

  const lineCounter = new LineCounter();
  const at = (offset: number, message: string): string =>
    `Line ${lineCounter.linePos(offset).line}: ${message}`;
  // The library's own search for repeated keys is quadratic.
  const document = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) {
    const line = text.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
    const why =
      STRAYS.find(([stray]) => stray.test(line))?.[1] ??
      ADVICE[error.code] ??
      `This is not valid JSON or YAML (${error.message}).`;
    return { problem: at(error.pos[0], why) };
  }

  let problem: string | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = key.source ?? "";
        const line = key.range?.[0] ?? 0;
        if (seen.has(name)) problem ??= at(line, `${quote(name)} is given twice.`);
        const stray = STRAYS.find(([pattern]) => pattern.test(key.type === "PLAIN" ? name : ""));
        if (stray) problem ??= at(line, stray[1]);
        seen.add(name);
      }
    },
    Scalar(_, scalar) {
      if (["number", "boolean"].includes(typeof scalar.value)) scalar.value = scalar.source;
    },
  });
  if (problem) return { problem };

  try {
    return { value: document.toJS({ maxAliasCount: MOST_ALIASES }) };
  } catch (cause) {
    return { problem: `This file's aliases cannot be followed (${(cause as Error).message}).` };
  }
}

const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: "Check the indentation, and put quotes round any text with a colon in it.",
  MULTIPLE_DOCS: "A file holds one challenge, and a second begins here.",
  TAB_AS_INDENT: "YAML is indented with spaces, not tabs.",
};

/** What pasting from a chat, a web page or a word processor leaves where a field's name belongs. */
const STRAYS: [RegExp, string][] = [
  [/^\s*```/, "Take out the ``` lines round the challenge."],
  [/^\s*\/[/*]/, "JSON cannot hold comments."],
  [/^\s*[“”‘’„]/, 'Use straight quotes ("), not curly ones.'],
  [/^\u00a0|:\u00a0/, "This line has a no-break space. Type its spaces again."],
];
