import fc from "fast-check";

export const SEEDED = { seed: 20_261_225, numRuns: 2000 };

const PIECES =
  String.raw`http: HTTPS: file: mailto: // / \ ? # & = @ : [ ] . .. % %2 %2B %20 %7e %B2 %E4%B8%AD %25 + a B 0 8080
  example.com xn-- 0x7f ::1 &amp; " eyJ token= 中 سلام 😀`.split(/\s+/);

const piece = fc.constantFrom(...PIECES, " ", "\n", "\t", "\0", "\ud800", "\u202e");

/** Text that is dense with delimiters, escapes and broken characters. */
export const nastyText: fc.Arbitrary<string> = fc.oneof(
  fc.array(piece, { maxLength: 16 }).map((pieces) => pieces.join("")),
  fc.array(piece, { maxLength: 16 }).map((pieces) => `https://example.com/${pieces.join("")}`),
  fc.string({ unit: "binary" }),
);

/** Pairs that a careless editor would spell anew. */
export const rawPairs: fc.Arbitrary<string[]> = fc.array(
  fc.constantFrom("a=%2B", "b=x+y", "c=x%20y", "flag", "", "k=%B2%E8", "s[]=1", "t=a==", "e=", "中=文", "p=100%"),
  { maxLength: 8 },
);
