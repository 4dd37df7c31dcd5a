import { expect, test } from "vitest";
import { resolve } from "../../../../src/core/index.ts";

const BASE = "https://docs.example.com/guide/start/index.html?lang=en";

test.each([
  ["./setup/linux.html", "https://docs.example.com/guide/start/setup/linux.html"],
  ["../api/json.html", "https://docs.example.com/guide/api/json.html"],
  ["//cdn.example.com/app.js", "https://cdn.example.com/app.js"],
  ["?lang=fa", "https://docs.example.com/guide/start/index.html?lang=fa"],
  ["#top", "https://docs.example.com/guide/start/index.html?lang=en#top"],
  ["//example.com:port/", null],
])("%s", (reference, result) => {
  expect(resolve(BASE, reference)).toBe(result);
});

test("an invalid base gives null", () => {
  expect(resolve("docs", "a")).toBeNull();
});
