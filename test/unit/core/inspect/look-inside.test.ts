import { expect, test } from "vitest";
import * as inside from "../../../../src/core/inspect/look-inside.ts";

const { lookInside } = inside;
const base64 = (text: string): string => Buffer.from(text).toString("base64url");

test.each([
  ["https://example.com/?a=x%20y", "url", [["a", "x y"]]],
  ["/inbox?id=7", "query", [["id", "7"]]],
  [
    "a=1&b=2",
    "query",
    [
      ["a", "1"],
      ["b", "2"],
    ],
  ],
  [
    '{"id": 1234567890123456789012, "s": "a\\",:]", "l": [1, {}]}',
    "json",
    [
      ["id", "1234567890123456789012"],
      ["s", 'a",:]'],
      ["l", "[1, {}]"],
    ],
  ],
  [
    "[true, null]",
    "json",
    [
      ["0", "true"],
      ["1", "null"],
    ],
  ],
  [base64("sara@example.com"), "base64", [[null, "sara@example.com"]]],
  [base64("سلام دنیا"), "base64", [[null, "سلام دنیا"]]],
  ["aGVsbG8=", "base64", [[null, "hello"]]],
  ["1700000000", "timestamp", [[null, "2023-11-14T22:13:20Z"]]],
  ["1700000000123", "timestamp", [[null, "2023-11-14T22:13:20.123Z"]]],
  ["a%20b", "encoded", [[null, "a b"]]],
])("opens %s", (value, kind, entries) => {
  const found = lookInside(value);
  expect([found?.kind, found?.entries.map((entry) => [entry.name, entry.value])]).toEqual([kind, entries]);
});

test("opens a JWT down to its times", () => {
  const jwt = lookInside(`${base64('{"alg":"none"}')}.${base64('{"exp":1700000000}')}.c2ln`);
  expect(jwt?.kind).toBe("jwt");
  expect(jwt?.entries[1]?.inside?.entries[0]).toMatchObject({ name: "exp", inside: { kind: "timestamp" } });
});

test.each(["newsletter", "facebook", "12345678", "9999999999", "100%", "{broken", "dQw4w9WgXcQ", "note: this", ""])(
  "%j is plain",
  (value) => {
    expect(lookInside(value)).toBeNull();
  },
);

test("is bounded in depth, in entries and in length", () => {
  let depth = 0;
  for (let node = lookInside(`%${"25".repeat(50)}`); node; node = node.entries[0]?.inside ?? null) depth++;
  expect(depth).toBe(inside.MAX_INSIDE_DEPTH);
  expect(lookInside(JSON.stringify(Array(1000).fill([1])))?.omitted).toBe(1000 - inside.MAX_INSIDE_ENTRIES);
  expect(lookInside(JSON.stringify(["a".repeat(inside.MAX_INSIDE_LENGTH)]))).toBeNull();
});
