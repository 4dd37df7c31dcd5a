import { describe, expect, test } from "vitest";
import type { CleanResult } from "../../../../src/core/engine/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { hasShared, readShared } from "./support.ts";

const cleaner = cleanerFor();

const escapeText = (text: string) => text.replace(/[^\w]/g, "\\$&");

/** Whether the result is its source less the reported cuts, and at most the separators beside them. */
function keepsOtherBytes(input: string, { url, changes }: CleanResult): boolean {
  const lastWrapper = changes.findLastIndex((change) => change.kind === "wrapper");
  const wrapper = changes[lastWrapper];
  const source = wrapper?.kind === "wrapper" ? wrapper.target : input;
  const kept: string[] = [];
  let position = 0;
  for (const { start, text } of changes.slice(lastWrapper + 1)) {
    if (start < position || !source.startsWith(text, start)) return false;
    kept.push(source.slice(position, start));
    position = start + text.length;
  }
  kept.push(source.slice(position));
  if (kept.length === 1) return url === source;
  // Each separator that touches a cut may go, and no other byte. None may be added.
  const optional = (separators: string) => [...separators].map((separator) => `\\${separator}?`).join("");
  const pieces = kept.map((piece, index) => {
    const head = index > 0 ? (/^[/&]*/.exec(piece)?.[0] ?? "") : "";
    const tail = index < kept.length - 1 ? (/[/?#&]*$/.exec(piece.slice(head.length))?.[0] ?? "") : "";
    return optional(head) + escapeText(piece.slice(head.length, piece.length - tail.length)) + optional(tail);
  });
  return new RegExp(`^${pieces.join("")}$`).test(url) && keepsOtherPairs(source, url, changes.slice(lastWrapper + 1));
}

/** The query's pairs are still apart and in the query, so that no separator went that was needed. */
function keepsOtherPairs(source: string, url: string, cuts: CleanResult["changes"]): boolean {
  const pairsOf = (link: string) => (/^[^?#]*\?([^#]*)/.exec(link)?.[1] ?? "").split("&").filter(Boolean);
  const cut = cuts.filter(({ kind }) => kind === "query").map(({ text }) => text);
  const expected = pairsOf(source).filter((pair) => !cut.includes(pair));
  return pairsOf(url).join("&") === expected.join("&");
}

test("the check of kept bytes can fail", () => {
  const input = "https://a.example/p?a=%41&gclid=1&b=2#top";
  const result = cleaner.clean(input);
  expect(keepsOtherBytes(input, result)).toBe(true);
  for (const damaged of ["?a=A&b=2#top", "?a=%41b=2#top", "?a=%41&b=2", "?b=2&a=%41#top"]) {
    expect(keepsOtherBytes(input, { ...result, url: `https://a.example/p${damaged}` }), damaged).toBe(false);
  }
});

describe.runIf(hasShared("the corpus tests")).each(["general.txt", "tracked.txt"])("%s", (file) => {
  test.each(["navigate", "copy", "shortest"] as const)(
    "on %s no kept byte changes, and cleaning twice equals once",
    (context) => {
      const faults = readShared(`corpus/${file}`)
        .trim()
        .split("\n")
        .filter((input) => {
          const result = cleaner.clean(input, context);
          return !keepsOtherBytes(input, result) || cleaner.clean(result.url, context).url !== result.url;
        });
      expect(faults).toEqual([]);
    },
  );
});

describe.runIf(hasShared("the needed parameters"))("needed.jsonl", () => {
  const TRACKERS = "&utm_source=newsletter&fbclid=x";

  /** `teapot` stands where a search term or an id goes. */
  const formsOf = (url) =>
    ["teapot", "red+teapot", "8f2b6c1d9e7a4b3c55aa"]
      .map((value) => url.replaceAll("teapot", value))
      .flatMap((form) => [form, form.replace(/#|$/, `${TRACKERS}$&`)]);

  test.each(["navigate", "copy", "shortest"] as const)(
    "on %s no URL loses a parameter that it needs",
    (context) => {
      const rows = readShared("corpus/needed.jsonl").trim().split("\n");
      const losses = rows.flatMap((row) => {
        const { url, needs } = JSON.parse(row);
        const isLoss = (change) => change.kind === "wrapper" || needs.includes(change.name);
        return formsOf(url).filter((form) => cleaner.clean(form, context).changes.some(isLoss));
      });
      expect(losses).toEqual([]);
    },
    60_000,
  );
});
