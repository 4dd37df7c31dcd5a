import { expect, test } from "vitest";
import { readInput } from "../../../../src/core/inspect/index.ts";

test.each([
  ['  "https://example.com/a" ', "https://example.com/a", ["spaces", "quotes"]],
  ["(<https://example.com/a_(b)>).", "https://example.com/a_(b)", ["quotes"]],
  ["«https://example.com/»", "https://example.com/", ["quotes"]],
  ["https://example.com/lo\r\n> ng?a=1&amp;b=2", "https://example.com/long?a=1&b=2", ["lineBreaks", "ampersands"]],
  ["WWW.EXAMPLE.COM/Path", "https://www.example.com/Path", ["https", "case"]],
  ["example.com:8443/a", "https://example.com:8443/a", ["https"]],
  ["example.com/?next=https://a.example", "https://example.com/?next=https://a.example", ["https"]],
  ["//cdn.example.com/app.js", "https://cdn.example.com/app.js", ["https"]],
  ["localhost:3000", "http://localhost:3000", ["http"]],
  ["10.0.0.5:8080", "http://10.0.0.5:8080", ["http"]],
  ["[::1]", "http://[::1]", ["http"]],
  ["sara@example.com", "mailto:sara@example.com", ["mailto"]],
])("reads %j", (text, url, assumptions) => {
  expect(readInput(text)).toEqual({ url, assumptions });
});

test.each([
  "https://example.com/A b",
  "tel:911",
  "about:blank",
  "mailto:A@B.example",
  "hello there.",
  "../a.html",
  "word",
])("leaves %j alone", (text) => {
  expect(readInput(text)).toEqual({ url: text, assumptions: [] });
});
