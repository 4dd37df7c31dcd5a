import { sep } from "node:path";

// Cleaning never adds or removes a line, so the lines pair up. A diff library would search for that, in quadratic time.

const CONTEXT = 3;

/** As Git writes a name that would otherwise be misread. */
function headerName(prefix: string, path: string): string {
  const name = `${prefix}/${path.replaceAll(sep, "/").replace(/^\.?\//, "")}`;
  if (/["\\\p{Cc}]/u.test(name)) return JSON.stringify(name);
  return name.includes(" ") ? `${name}\t` : name;
}

export const diffHeader = (path: string): string => `--- ${headerName("a", path)}\n+++ ${headerName("b", path)}\n`;

function marked(mark: string, line = ""): string {
  return mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);
}

/** The hunks of a unified diff. */
export function hunksOf(before: string, after: string): string {
  const [old, cleaned] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const hunks: { start: number; end: number }[] = [];
  for (const [index, line] of old.entries()) {
    if (line === cleaned[index]) continue;
    const [last, end] = [hunks.at(-1), Math.min(index + CONTEXT + 1, old.length)];
    if (last && index - CONTEXT <= last.end) last.end = end;
    else hunks.push({ start: Math.max(index - CONTEXT, 0), end });
  }
  const shown = (line: string, index: number): string =>
    line === cleaned[index] ? marked(" ", line) : marked("-", line) + marked("+", cleaned[index]);
  return hunks
    .map(({ start, end }) => {
      const range = `${start + 1},${end - start}`;
      const lines = old.slice(start, end).map((line, index) => shown(line, start + index));
      return `@@ -${range} +${range} @@\n${lines.join("")}`;
    })
    .join("");
}
