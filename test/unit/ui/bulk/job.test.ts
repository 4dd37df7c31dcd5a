import { expect, test } from "vitest";
import { runJob } from "../../../../src/ui/bulk/job.ts";
import { settingsWith } from "../../core/support.ts";

const run = (text, choices = { dropsDuplicates: true }, settings = {}) =>
  runJob({ source: { text }, settings: settingsWith(settings), choices }, () => {});

test("a list has most of its links on lines of their own", () => {
  expect(run("\ufeffhttps://a.test/\r\n\r\n  http://b.test/ \r\n").isList).toBe(true);
  expect(run("url\nhttps://a.test/\nhttps://b.test/").isList).toBe(true);
  expect(run("https://a.test/\nsee https://b.test/").isList).toBe(false);
});

test("duplicates go by their canonical form, and the other lines stay as written", () => {
  const list = "\ufeffhttps://A.test/%7e\r\n\r\n https://a.test:443/~?gclid=1 \r\nhttps://a.test/~/\n";
  expect(run(list)).toMatchObject({ text: "\ufeffhttps://A.test/%7e\r\n\r\nhttps://a.test/~/\n", duplicates: 1 });
});

test.each([
  ["#inbox/AAA", "#inbox/BBB"],
  ["#gid=1", "#gid=2"],
  ["", "#top"],
  ["#a,1", "#a,2"],
  ["?utm_source=a,b", "?utm_source=a,c"],
])("%s and %s are no duplicates", (first, second) => {
  expect(run(`https://a.test/${first}\nhttps://a.test/${second}`).duplicates).toBe(0);
});

test("the user's rules decide what is a duplicate", () => {
  const list = "https://a.test/?utm_source=a\nhttps://a.test/?utm_source=b\n";
  const ownRules = [{ name: "keep", about: "", sites: ["a.test"], keep: { params: ["utm_source"] } }];
  expect(run(list).text).toBe("https://a.test/\n");
  expect(run(list, undefined, { ownRules }).text).toBe(list);
});

test("a listed change points into its own link, and a skipped link has its line", () => {
  expect(run("a https://a.test/?gclid=1\r\n`https://a.test/?gclid=2`", {})).toMatchObject({
    format: "markdown",
    changed: [{ original: "https://a.test/?gclid=1", changes: [{ start: 16, text: "gclid=1" }] }],
    skipped: [{ text: "https://a.test/?gclid=2", line: 2, reason: "code" }],
  });
});
