import fc from "fast-check";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";

const examples = CATALOGUE.map((rule) => rule.example[0]);
const pairsOf = (url) => url.split("#")[0].split("?")[1]?.split("&") ?? [];

export const INNOCENT = [
  "q=a%20b",
  "q=a+b",
  "flag",
  "",
  "k=%B2%E8",
  "s[]=1",
  "tt=a==",
  "=x",
  "next=/p?utm_y=1",
  "fbclid1=2",
];
export const TRACKERS = ["utm_source=a", "UTM_x", "utm_=", "fbclid=1", "gclid", "utm%5Fid=1", "msclkid=a=b"];

const pair = fc.oneof(
  fc.constantFrom(...INNOCENT),
  fc.constantFrom(...TRACKERS),
  fc.constantFrom(...examples.flatMap(pairsOf)),
);
const fragment = fc.array(fc.constantFrom("top", "/r", "?", "&", "=", "utm_a=1", "gclid=2", "id=7"), { maxLength: 6 });

/** A catalogue example's address, with some of its own pairs and some of others. */
export const catalogueUrl = fc
  .tuple(fc.constantFrom(...examples), fc.boolean(), fc.array(pair, { maxLength: 5 }), fc.option(fragment, { freq: 2 }))
  .map(([example, withOwn, others, pieces]) => {
    const pairs = [...(withOwn ? pairsOf(example) : []), ...others];
    return `${example.split(/[?#]/)[0]}${pairs.length ? `?${pairs.join("&")}` : ""}${pieces ? `#${pieces.join("")}` : ""}`;
  });
