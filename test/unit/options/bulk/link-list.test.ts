import { expect, test } from "vitest";
import { isLinkList, withoutDuplicates } from "../../../../src/options/bulk/link-list.ts";

test("a list has one link on each line that is not blank", () => {
  expect(isLinkList("\ufeffhttps://a.test/\r\n\r\n  http://b.test/ \r\n")).toBe(true);
  expect(isLinkList("https://a.test/\nsee https://b.test/")).toBe(false);
});

test("duplicates go by their canonical form, and the other lines stay as written", () => {
  const list = "\ufeffhttps://A.test/%7e\r\n\r\nhttps://a.test:443/~#top\r\nhttps://a.test/~/\n";
  expect(withoutDuplicates(list)).toEqual({
    text: "\ufeffhttps://A.test/%7e\r\n\r\nhttps://a.test/~/\n",
    duplicates: 1,
  });
});

test("rows that differ in a cell behind a fragment are no duplicates", () => {
  expect(withoutDuplicates("https://a.test/#a,1\nhttps://a.test/#a,2").duplicates).toBe(0);
});
