import { describe, expect, test } from "vitest";
import { cleanCopy, linksInSelection } from "../../../../src/background/clipboard/copy-text.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";

const TRACKED = "https://shop.example/item?id=1&utm_source=x";
const CLEAN = "https://shop.example/item?id=1";
const { clean } = cleanerFor();
const copied = (text, scope) =>
  cleanCopy({ formats: { "text/plain": text }, scope }, clean)?.changed["text/plain"] ?? text;

describe("a page's copy", () => {
  test.each([
    "URL",
    "Look at this: URL",
    'Check out "Dune - Part Two" on Shop! URL via @shop',
    "curling tonight? (URL)",
    "Price < 5 €, rating = 4.5\nURL\n#deal",
    "【标题】URL，快来看",
    "[Title](URL)",
    "این را ببین: URL",
    "How to use grep -r in Linux URL",
    "how to use grep -r in linux URL",
    "$ 20 off URL",
    "git rebase -i explained: URL",
    "docker run --rm, and why\nURL",
    "Wind -chill or not - URL",
  ])("is a caption: %s", (text) => {
    expect(copied(text.replace("URL", TRACKED), "caption")).toBe(text.replace("URL", CLEAN));
  });

  test.each([
    "curl URL",
    "$ open URL",
    "mytool --url URL",
    "gh api -X GET URL",
    "Start-Process -FilePath URL",
    "aria2c 'URL' -o file",
    "mytool fetch \\\n  URL",
    "URL\nhttps://b.example/?gclid=1",
    "Link\r\nURL\r\nhttps://b.example/\r\n",
    "Spring URL\nSummer https://shop.example/item?id=1&utm_source=y",
    'fetch("URL")',
    "link = 'URL'",
    '{"link": "URL"}',
    "ENDPOINT=URL",
    "site:\n  url: URL",
    '<iframe src="URL"></iframe>',
    "Call `URL` to start",
    "Ann\tURL\t12",
    "URL&user={{id}}",
  ])("is code or a table: %s", (text) => {
    expect(copied(text.replace("URL", TRACKED), "caption")).toBe(text.replace("URL", TRACKED));
  });

  test("is a share although its text and its link name the same page", () => {
    const formats = { "text/plain": `Look: ${TRACKED}`, "text/uri-list": `${CLEAN}&utm_source=y` };
    const { changed } = cleanCopy({ formats, scope: "caption" }, clean);
    expect(changed).toEqual({ "text/plain": `Look: ${CLEAN}`, "text/uri-list": CLEAN });
  });

  test("has its HTML cleaned in its own spelling, and its own formats left", () => {
    const html = (query) => `<a href="https://a.example/?${query}">Title</a>`;
    const formats = {
      "text/plain": "Title",
      "text/html": html("a=1&amp;gclid=2&amp;b=3"),
      "application/x-own": TRACKED,
    };
    expect(cleanCopy({ formats, scope: "caption" }, clean).changed).toEqual({ "text/html": html("a=1&amp;b=3") });
  });

  test("gets no markup from a wrapper's target", () => {
    const wrapped = `https://www.google.com/url?q=${encodeURIComponent(`https://a.example/?q="'><b>`)}`;
    const formats = { "text/plain": wrapped, "text/html": `<a href="${wrapped}">Title</a>` };
    const { changed } = cleanCopy({ formats, scope: "caption" }, clean);
    expect(changed["text/html"]).toMatch(/^<a href="https:\/\/a\.example\/[^"<>]*">Title<\/a>$/);
  });
});

test.each([
  ["https://maps.example/@52.52,13.40?utm_source=x", "https://maps.example/@52.52,13.40"],
  ["https://a.example/?id=5&utm_campaign=mother's_day", "https://a.example/?id=5"],
  ["https://wiki.example/Law_(physics)?utm_source=x", "https://wiki.example/Law_(physics)"],
  [`${CLEAN}&utm_campaign={{campaign.name}}`, CLEAN],
  [`${CLEAN}&utm_campaign={{campaign.name}}&set={{adset.id}}`, `${CLEAN}&set={{adset.id}}`],
  [`${TRACKED}&user={{id}}`, `${TRACKED}&user={{id}}`],
  [`${TRACKED}&q=Inc.`, `${CLEAN}&q=Inc.`],
  [`${TRACKED}&q=Yahoo!`, `${CLEAN}&q=Yahoo!`],
  [`${TRACKED}&q=why?`, `${CLEAN}&q=why?`],
  [`${TRACKED}&q=wait...`, `${CLEAN}&q=wait...`],
  [`${TRACKED}&q=1)`, `${CLEAN}&q=1)`],
  [` ${TRACKED}\n`, ` ${CLEAN}\n`],
  [`See ${TRACKED}`, `See ${TRACKED}`],
  [`${TRACKED}，请看`, `${TRACKED}，请看`],
  [`${TRACKED},${TRACKED}`, `${TRACKED},${TRACKED}`],
])("the user's copy of %j is %j", (text, expected) => {
  expect(copied(text, "link")).toBe(expected);
});

test.each([
  ["shop.example/item?gclid=1", [], ["https://shop.example/item?gclid=1"]],
  ["notes.txt", [], []],
  [`${CLEAN} and ${CLEAN}`, [], [CLEAN]],
  [`Offer, then ${CLEAN}`, [{ url: "https://a.example/", label: "Offer" }], ["https://a.example/", CLEAN]],
  [
    "https://a.example/lo…",
    [{ url: "https://a.example/long", label: "https://a.example/lo…" }],
    ["https://a.example/long"],
  ],
  [`${CLEAN} or ${CLEAN}2`, [{ url: `${CLEAN}2`, label: `${CLEAN}2` }], [CLEAN, `${CLEAN}2`]],
])("the links in the selection %j", (text, hyperlinks, expected) => {
  expect(linksInSelection({ text, hyperlinks }).map(({ url }) => url)).toEqual(expected);
});
