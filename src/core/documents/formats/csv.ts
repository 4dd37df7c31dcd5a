import type { FoundLink } from "../clean-links.ts";
import type { FieldReader } from "../field.ts";
import { narrow, type Passage, percentEncode, type Spelling } from "../passage.ts";
import { guessTable, HAS_LINK, rowsOf, SEPARATORS } from "./csv-table.ts";

const doubleQuotes = (text: string): string => text.replaceAll('"', '""');

const QUOTED: Spelling = { escapes: /""/g, decode: () => '"', encode: doubleQuotes };

function unquotedSpelling(separator: string): Spelling {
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
function withoutOtherSeparators(url: Passage, others: RegExp): Passage {
  const { text, placeOf } = url;
  return { text, placeOf, spell: (target, start, end) => url.spell(target.replace(others, percentEncode), start, end) };
}

export function* csvLinks(source: Passage, readField: FieldReader): Generator<FoundLink> {
  const { text } = source;
  const { separator, width, isPlain } = guessTable(text);
  const unquoted = unquotedSpelling(separator);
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
    const isTooWide = filled > (header.length > (isPlain ? 1 : 0) ? header.length : width);
    for (const [column, { start, end, isQuoted }] of row.entries()) {
      if (!HAS_LINK.test(cells[column] ?? "")) continue;
      const cell = narrow(source, start, end, isQuoted ? QUOTED : unquoted);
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
