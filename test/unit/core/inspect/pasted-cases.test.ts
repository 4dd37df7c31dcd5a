import { expect, test } from "vitest";
import { explain } from "../../../../src/core/index.ts";
import { compareDestinations } from "../../../../src/core/inspect/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { readFixture } from "../catalogue/support.ts";

test.each(readFixture("pasted.jsonl"))("$why $text", ({ text, expect: expected }) => {
  const explained = explain(text);
  expect({ ...explained, warns: explained.warnings.length > 0 }).toMatchObject(expected);
});

test.each([
  ["https://bit.ly/a1", "https://shop.example/", "unknown"],
  ["https://bit.ly/a1", "https://bit.ly/A1", "unknown"],
  ["https://bit.ly/a1?utm_source=x", "https://bit.ly/a1", "samePage"],
  ["https://eur01.safelinks.protection.outlook.com/?url=AAbb", "https://shop.example/", "unknown"],
  ["https://youtu.be/abc?si=1&t=5", "https://www.youtube.com/watch?v=abc&t=5", "samePage"],
  ["https://youtu.be/abc", "https://www.youtube.com/watch?v=def", "sameOrigin"],
  ["https://mail.example/#inbox/A", "https://mail.example/#sent/B", "otherFragment"],
  ["https://mail.example/#inbox", "https://mail.example/#sent", "otherFragment"],
  ["https://shop.example/#reviews", "https://shop.example/", "samePage"],
  ["https://shop.example/#:~:text=a", "https://shop.example/", "samePage"],
])("the inspector compares %s and %s as %s", (a, b, relation) => {
  expect(compareDestinations(cleanerFor(), a, b).relation).toBe(relation);
});

test.each(["user=ann&pass=global", "pass=hunter2", "password=global"])("%s still holds a password", (query) => {
  expect(explain(`https://a.example/?${query}`).warnings).toMatchObject([{ kind: "password" }]);
});
