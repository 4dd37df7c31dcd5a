import { createScanner } from "jsonc-parser";
import { mayHoldLink } from "../../links/index.ts";
import type { FoundLink } from "../clean-links.ts";
import type { FieldReader } from "../field.ts";
import { type Escaping, subSpan, type TextSpan } from "../text-span.ts";
import { codeLinks } from "./plain.ts";

const ESCAPES = /\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])/g;
const KEY_END = /\s*:/y;

const IN_STRING: Escaping = {
  escapes: ESCAPES,
  decode: (found) => JSON.parse(`"${found}"`),
  /** A character that the replaced text escaped, like `\/` or `\u0026`, is escaped again. */
  encode(text, written) {
    const habits = new Map(written.match(ESCAPES)?.map((found) => [JSON.parse(`"${found}"`), found]));
    return text.replace(/[^\w%.-]/gu, (sign) => habits.get(sign) ?? JSON.stringify(sign).slice(1, -1));
  },
};

interface Token {
  readonly start: number;
  readonly end: number;
  readonly isString: boolean;
}

function* tokens(text: string): Generator<Token> {
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    yield { start, end: scanner.getPosition(), isString: text[start] === '"' && !scanner.getTokenError() };
  }
}

/** True for JSON, also with comments or with one value on each line. Its start decides. */
export function looksLikeJson(start: string, isComplete: boolean): boolean {
  const body = start.replace(/^(?:\s|\/\/.*)+/, "");
  if (!/^(?:[[{]|".*"\s*$)/.test(body)) return false;
  let strings = 0;
  for (const token of tokens(body)) {
    if (token.isString) strings++;
    else if (!/^(?:[[\]{}:,]|true|false|null|-?\d[\d.eE+-]*)$/.test(body.slice(token.start, token.end)))
      return !isComplete && token.end === body.length;
  }
  // Several quoted cells are a table's row.
  return body.startsWith('"') ? strings === 1 : strings > 0;
}

export function* jsonLinks(source: TextSpan, readField: FieldReader): Generator<FoundLink> {
  const { text } = source;
  let key = "";
  let readUpTo = 0;
  for (const { start, end, isString } of tokens(text)) {
    if (text[start] === "}") key = "";
    if (!isString) continue;
    const written = text.slice(start + 1, end - 1);
    KEY_END.lastIndex = end;
    const isKey = KEY_END.test(text);
    if (isKey) key = written;
    if (isKey || !mayHoldLink(written.replaceAll("\\/", "/"))) continue;
    // Comments and keys are code. Two keys could become one.
    if (mayHoldLink(text.slice(readUpTo, start))) yield* codeLinks(subSpan(source, readUpTo, start, IN_STRING));
    yield* readField(subSpan(source, start + 1, end - 1, IN_STRING), key);
    readUpTo = end;
  }
  yield* codeLinks(subSpan(source, readUpTo, text.length, IN_STRING));
}
