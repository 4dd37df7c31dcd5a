import { expect, test } from "vitest";
import { readTypedRule, type TypedRule } from "../../../../src/core/settings/typed-rule.ts";

const BLANK: TypedRule = { action: "remove", name: "x", site: "", path: "" };

test.each<[Partial<TypedRule>, object]>([
  [{ name: "?%24ref=abc" }, { params: ["$ref"] }],
  [{ action: "keep", name: "ref_*" }, { keep: { prefixes: ["ref_"] } }],
  [
    { site: "A.test", path: "café/*" },
    { sites: ["a.test"], paths: ["/caf%C3%A9/*"] },
  ],
  [{ path: "*/item" }, { paths: ["*/item"] }],
  [{ action: "unwrap", site: "a.test" }, { unwrap: { in: "param", names: ["x"] } }],
])("reads %j", (typed, rule) => {
  expect(readTypedRule({ ...BLANK, ...typed })).toMatchObject({ ok: true, rule });
});

test.each<[Partial<TypedRule>, string]>([
  [{ name: "*" }, "name"],
  [{ name: "a, b" }, "name"],
  [{ name: "a=1&b=2" }, "name"],
  [{ action: "unwrap", name: "u*", site: "a.test" }, "name"],
  [{ action: "unwrap" }, "site"],
  [{ site: "no site" }, "site"],
  [{ path: "/a?b" }, "path"],
])("refuses %j for its %s", (typed, field) => {
  expect(readTypedRule({ ...BLANK, ...typed })).toEqual({ ok: false, field });
});
