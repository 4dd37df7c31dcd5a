import fc from "fast-check";
import { expect, test } from "vitest";
import { readList } from "../../../../src/core/lists/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { settingsWith } from "../support.ts";

const SITES = ["a.test", "www.youtube.com", "www.amazon.com", "l.facebook.com"];
const PATHS = [
  "/",
  "/watch",
  "/l.php",
  "/dp/B08N5WRWNW/ref=a",
  "/login/x=1",
  "/news/a-title-in-words",
  "/page&x=1&gclid=7",
];
const ARCHIVED = "https://web.archive.org/web/1/https://b.test/?a=1";
const PAIRS = [
  ...["utm_source=t1", "fbclid=t2", "mc_eid=t3", "si=t4", "zq_campaign=spring", "zq_medium=email", "src=newsletter"],
  ...["x=1", "y=2", "v=abc", "flag", "u=1", `u=${encodeURIComponent("https://b.test/?x=3&gclid=t5")}`, ARCHIVED],
];
const NAMES = ["x", "y", "u", "v", "si", "utm_source", "fbclid", "mc_eid", "zq_medium", "src"];

const some = (items) => fc.uniqueArray(fc.constantFrom(...items), { minLength: 1, maxLength: 3 });
const scope = {
  sites: some(SITES),
  paths: some(["/*", "*/*", "/watch", "/l*"]),
  when: some(NAMES),
  important: fc.boolean(),
};
const kind = fc.constantFrom("affiliate", "recipient");
const keep = fc.oneof(fc.constantFrom("all", "recipient", "wrappers"), fc.record({ params: some(NAMES) }));
const unwrap = fc.constantFrom({ in: "param", names: ["u"] }, { in: "query" }, { in: "rest", after: "/" });

/** Any rule that the settings file allows. The first field is the one that gives its kind. */
const anyRule = fc.oneof(
  ...[
    { params: some(NAMES), kind },
    { prefixes: some(["utm_", "zq_", "x"]) },
    { lastSegment: fc.constantFrom("x=", "ref=", "a-title", "watch") },
    { keep },
    { unwrap, kind: fc.constantFrom("mail", "affiliate") },
    { only: some([...NAMES, "*"]) },
    { hides: fc.constant("target") },
  ].map((body) => fc.record({ ...body, ...scope }, { requiredKeys: Object.keys(body).slice(0, 1) })),
);
const anyLine = fc
  .tuple(
    fc.constantFrom("", "@@"),
    fc.constantFrom("", "||a.test^", "||youtube.com/watch", "?x=", String.raw`/^https?:\/\/www\.[^/]*\/.+[?&]y=/`),
    fc.constantFrom("", ...NAMES.map((name) => `=${name}`), "=/^utm_/"),
    fc.constantFrom("", ",important", ",third-party"),
  )
  .map(([mark, pattern, value, option]) => `${mark}${pattern}$removeparam${value}${option}`);
const anyList = fc
  .oneof(
    fc.array(anyRule, { maxLength: 5 }),
    fc.array(anyLine, { minLength: 1, maxLength: 5 }).map((lines) => readList(lines.join("\n"), "List").rules),
  )
  .map((rules) => ({ name: "List", rules: rules.map((rule) => ({ name: "List", about: "", ...rule })) }));
const anyUrl = fc
  .tuple(fc.constantFrom(...SITES), fc.constantFrom(...PATHS), fc.shuffledSubarray(PAIRS, { maxLength: 5 }))
  .map(([site, path, pairs]) => `https://${site}${path}?${pairs.join("&")}`);

test("no list, whatever it holds, makes a link less clean than it is without that list", () => {
  const other = { name: "Other", rules: [{ name: "Other", about: "", params: ["y"] }] };
  const without = cleanerFor(settingsWith({ lists: [other] }));
  fc.assert(
    fc.property(anyList, fc.array(anyUrl, { minLength: 30, maxLength: 30 }), (list, urls) => {
      const withList = cleanerFor(settingsWith({ lists: [list, other] }));
      for (const context of ["navigate", "copy", "shortest"])
        for (const url of urls) {
          const before = without.clean(url, context);
          const gone = before.changes.map(({ text }) => text).filter((text) => !before.url.includes(text));
          const after = withList.clean(url, context).url;
          expect(
            gone.filter((text) => after.includes(text)),
            `${context} ${url}`,
          ).toEqual([]);
        }
    }),
    { seed: 19, numRuns: 120 },
  );
}, 30_000);
