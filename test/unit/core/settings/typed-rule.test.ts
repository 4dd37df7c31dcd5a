import { expect, test } from "vitest";
import { asTypedRule, readTypedRule, type TypedRule } from "../../../../src/core/settings/index.ts";

const BLANK: TypedRule = { action: "remove", name: "x", site: "", path: "" };

test.each<[Partial<TypedRule>, object]>([
  [{ name: "?%24ref=" }, { params: ["$ref"] }],
  [{ action: "keep", name: "ref_*" }, { keep: { prefixes: ["ref_"] } }],
  [
    { site: "A.test", path: "café/*" },
    { sites: ["a.test"], paths: ["/caf%C3%A9/*"] },
  ],
  [{ name: "a, b_*,c" }, { params: ["a", "c"], prefixes: ["b_"] }],
  [{ site: "shop.example/item" }, { sites: ["shop.example"], paths: ["/item"] }],
  [{ site: "https://shop.example/item/*", path: "/item/*" }, { paths: ["/item/*"] }],
  [{ site: "*://*.shop.example/*", path: "/item" }, { paths: ["/item"] }],
  [{ path: "*/item" }, { paths: ["*/item"] }],
  [{ action: "unwrap", site: "a.test" }, { unwrap: { in: "param", names: ["x"] } }],
])("reads %j", (typed, rule) => {
  expect(readTypedRule({ ...BLANK, ...typed })).toMatchObject({ ok: true, rule });
});

test.each<[Partial<TypedRule>, string]>([
  [{ name: "*" }, "name"],
  [{ name: "a b" }, "name"],
  [{ name: "a=1&b=2" }, "name"],
  [{ action: "unwrap", name: "u*", site: "a.test" }, "target"],
  [{ action: "unwrap", name: "u, v", site: "a.test" }, "target"],
  [{ site: "a.test/one", path: "/two" }, "twoPaths"],
  [{ action: "unwrap" }, "site"],
  [{ site: "no site" }, "site"],
  [{ path: "/a?b" }, "path"],
])("refuses %j for its %s", (typed, fault) => {
  expect(readTypedRule({ ...BLANK, ...typed })).toEqual({ ok: false, fault });
});

test.each([
  [{ name: "ref=a,b" }, "value", "=a,b"],
  [{ action: "keep", name: "?lang=en" }, "value", "=en"],
  [{ site: "localhost:3000" }, "surplus", ":3000"],
  [{ site: "https://a.test/item?page=2" }, "surplus", "?page=2"],
])("does not widen %j in silence", (typed, fault, part) => {
  expect(readTypedRule({ ...BLANK, ...typed })).toEqual({ ok: false, fault, part });
});

test.each<TypedRule>([
  { action: "remove", name: "a, b_*", site: "a.test", path: "/caf%C3%A9/*" },
  { action: "keep", name: "a%2Cb%20%25%2A", site: "", path: "" },
  { action: "unwrap", name: "to", site: "a.test", path: "*/go" },
])("a rule goes back into the form as it came out of it (%#)", (typed) => {
  expect(asTypedRule(readTypedRule(typed).rule)).toEqual(typed);
});

test.each([
  { params: ["a"], sites: ["a.test", "b.test"] },
  { params: ["a"], when: ["b"] },
  { keep: "all", sites: ["a.test"] },
  { unwrap: { in: "query" }, sites: ["a.test"] },
  { only: [], sites: ["a.test"] },
])("the form does not offer to edit %j, of which it would lose a part", (rule) => {
  expect(asTypedRule({ name: "x", about: "", ...rule })).toBeNull();
});
