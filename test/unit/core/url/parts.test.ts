import fc from "fast-check";
import { expect, test } from "vitest";
import { format, parse } from "../../../../src/core/index.ts";
import { nastyText, SEEDED } from "./arbitraries.ts";

test("format(parse(x)) is x", () => {
  fc.assert(
    fc.property(nastyText, (text) => format(parse(text)) === text),
    { ...SEEDED, numRuns: 20_000 },
  );
});

test("keeps every part as it is written", () => {
  expect(parse(" HTTPS://a%40b:p@ss@Example.COM:0443/a%2Fb?x=1==&&flag&e=#f?g#h\n")).toEqual({
    leading: " ",
    scheme: "HTTPS",
    slashes: "//",
    user: "a%40b",
    password: "p@ss",
    host: "Example.COM",
    port: "0443",
    path: "/a%2Fb",
    query: [
      { name: "x", value: "1==" },
      { name: "", value: null },
      { name: "flag", value: null },
      { name: "e", value: "" },
    ],
    fragment: "f?g#h",
    trailing: "\n",
  });
});

test.each([
  ["https://[2001:db8::7]:8080", { host: "[2001:db8::7]", port: "8080", path: "" }],
  ["https://example.com:port/", { host: "example.com", port: "port" }],
  ["https:\\\\good.example\\@evil.example", { host: "good.example", user: null }],
  ["file:///etc/hosts", { host: "", path: "/etc/hosts" }],
  ["mailto:John.Doe@example.com", { scheme: "mailto", host: null, path: "John.Doe@example.com" }],
  ["//cdn.example.com/app.js", { scheme: null, host: "cdn.example.com" }],
  ["../a?", { scheme: null, path: "../a", query: [{ name: "", value: null }], fragment: null }],
])("splits %s where a browser does", (text, parts) => {
  expect(parse(text)).toMatchObject(parts);
});
