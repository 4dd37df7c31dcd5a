interface Cell {
  /** Inside its quotes, if it has them. */
  readonly start: number;
  readonly end: number;
  readonly isQuoted: boolean;
}

/** What a table's first rows say about one separator. */
interface TableGuess {
  readonly separator: string;
  /** The commonest number of cells in a row with a link. */
  readonly width: number;
  readonly score: number;
  /** It has a header or regular rows, so it is surely a table and not prose with commas. */
  readonly isSure: boolean;
}

/** The earlier one wins a tie, since links and numbers hold the later ones more often. */
export const SEPARATORS = ["\t", ";", ",", "|"];
export const SAMPLE_LENGTH = 65_536;
const STARTS_LINK = /^(?:https?:|(?:[\w-]+\.)+[a-z]{2,24}[/?])/i;
export const HAS_LINK = new RegExp(`https?:|${STARTS_LINK.source}`, "i");

/** The offset of the quote that closes a cell, or -1. A doubled one does not. */
function closingQuote(text: string, from: number): number {
  let offset = text.indexOf('"', from);
  while (offset >= 0 && text[offset + 1] === '"') offset = text.indexOf('"', offset + 2);
  return offset;
}

/** RFC 4180, with any line end. A stray quote is part of its cell. */
export function* rowsOf(text: string, separator: string): Generator<Cell[]> {
  const opener = / *"/y;
  const closer = new RegExp(`" *(?=[${separator}\r\n]|$)`, "y");
  const cellEnd = new RegExp(`[${separator}\r\n]|$`, "g");
  let row: Cell[] = [];
  for (let start = text.startsWith("\ufeff") ? 1 : 0; start <= text.length; ) {
    opener.lastIndex = cellEnd.lastIndex = start;
    const quote = opener.test(text) ? closingQuote(text, opener.lastIndex) : -1;
    closer.lastIndex = quote;
    const isQuoted = quote >= 0 && closer.test(text);
    const end = isQuoted ? closer.lastIndex : (cellEnd.exec(text)?.index ?? text.length);
    row.push(isQuoted ? { start: opener.lastIndex, end: quote, isQuoted } : { start, end, isQuoted });
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    if (text[end] === separator) continue;
    yield row;
    row = [];
  }
}

function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

type Row = readonly string[];

const share = (rows: readonly Row[], test: (row: Row) => boolean): number =>
  rows.filter(test).length / Math.max(rows.length, 1);

/** Prose has a space behind its commas, or the end of the line. */
const isHeader = (row: Row): boolean =>
  row.length > 1 && row.at(-1) !== "" && !row.some((cell) => cell.startsWith(" "));

/** True for rows like `https://a.example/,Ann Lee`. False for a list of links like `https://a.example/?ids=a,b`. */
function isLinkBeforeCells(rows: readonly Row[]): boolean {
  return (
    rows.every(([link = "", next = ""]) => /^https?:\S*$/i.test(link) && !/[?&]\w+=/.test(next)) &&
    rows.some(([, next = ""]) => /^[^a-z ]|^[a-z]+ /.test(next))
  );
}

function judge(sample: string, separator: string): TableGuess {
  const rows = [...rowsOf(sample, separator)]
    .map((row) => row.map(({ start, end }) => sample.slice(start, end)))
    .filter((row) => row.some((cell) => cell.trim()));
  const hasLink = (row: Row): boolean => row.some((cell) => HAS_LINK.test(cell));
  const above = rows.slice(0, Math.max(rows.findIndex(hasLink), 0));
  const linkRows = rows.some(hasLink) ? rows.filter(hasLink) : rows;
  const width = commonest(linkRows.map((row) => row.length));
  const fits = (row: Row): boolean => row.length === width;
  const startsCell = share(linkRows, (row) => row.slice(1).some((cell) => STARTS_LINK.test(cell)));
  const score = share(linkRows, fits) + startsCell + (above.some(fits) ? 1 : 0);
  if (width < 2 || (separator === "|" && score <= 1)) return { separator, width, score: 0, isSure: false };
  const isRegular = share(rows.slice(above.length), fits) >= 0.75;
  const hasCells =
    linkRows.length > 1 && (startsCell > 0.5 || isLinkBeforeCells(linkRows)) && rows.every(([first]) => first !== "");
  const isSure = isRegular ? hasCells || above.filter(fits).some(isHeader) : hasCells && isHeader(rows[0] ?? []);
  return { separator, width, score, isSure };
}

export function guessTable(text: string): TableGuess {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // Excel obeys a first line like `sep=;`.
  const stated = /^\ufeff?"?sep=([\t;,|])/i.exec(sample)?.[1];
  if (stated) return { ...judge(sample, stated), isSure: true };
  const guesses = SEPARATORS.filter((sign) => sample.includes(sign)).map((sign) => judge(sample, sign));
  const [best] = guesses.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return best ?? { separator: ",", width: 1, score: 0, isSure: false };
}
