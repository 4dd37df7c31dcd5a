import { mayHoldLink } from "../../links/index.ts";
import { percentEncode } from "../../url/index.ts";
import type { FoundLink } from "../clean-links.ts";
import type { FieldReader } from "../field.ts";
import { type Escaping, subSpan, type TextSpan } from "../text-span.ts";
import { guessTable, HAS_LINK, rowsOf, SEPARATORS } from "./csv-table.ts";

const doubleQuotes = (text: string): string => text.replaceAll('"', '""');

const QUOTED: Escaping = { escapes: /""/g, decode: () => '"', encode: doubleQuotes };

function unquotedEscaping(separator: string): Escaping {
  const signs = new RegExp(`[${separator}"]`, "g");
  return {
    encode(text, _written, isAll) {
      if (text.search(signs) < 0) return text;
      return isAll ? `"${doubleQuotes(text)}"` : text.replace(signs, percentEncode);
    },
  };
}

/**
 * A spreadsheet may read the file with another separator than ours, and quotes then protect nothing. So a `;=1+1` in a
 * wrapper's target must not come out as a cell of its own.
 */
function withoutOtherSeparators(url: TextSpan, others: RegExp): TextSpan {
  const { text, offsetOf } = url;
  return {
    text,
    offsetOf,
    escaped: (target, start, end) => url.escaped(target.replace(others, percentEncode), start, end),
  };
}

export function* csvLinks(source: TextSpan, readField: FieldReader): Generator<FoundLink> {
  const { text } = source;
  const { separator, width, isSure } = guessTable(text);
  const unquoted = unquotedEscaping(separator);
  const others = new RegExp(`[${SEPARATORS.filter((sign) => sign !== separator).join("")}]`, "g");
  // The widest row above the first link is the header. The others are titles.
  let header: string[] = [];
  let isAboveLinks = true;
  for (const row of rowsOf(text, separator)) {
    const cells = row.map(({ start, end }) => text.slice(start, end));
    isAboveLinks &&= !cells.some((cell) => HAS_LINK.test(cell));
    const filled = cells.findLastIndex(Boolean) + 1;
    if (isAboveLinks && filled > 0 && cells.length >= header.length) header = cells;
    // A row with a cell too many may have a link that holds the separator and lacks its quotes.
    const isTooWide = filled > (header.length > (isSure ? 1 : 0) ? header.length : width);
    for (const [column, { start, end, isQuoted }] of row.entries()) {
      if (!mayHoldLink(cells[column] ?? "")) continue;
      const cell = subSpan(source, start, end, isQuoted ? QUOTED : unquoted);
      const mayGoOn = isTooWide && !isQuoted && column < filled - 1;
      for (const { url, minLength, isBare, skip } of readField(cell, header[column] ?? ""))
        yield {
          url: withoutOtherSeparators(url, others),
          minLength,
          isBare,
          skip: skip ?? (mayGoOn ? "ambiguousEnd" : undefined),
        };
    }
  }
}
