import { expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { explainerOf } from "../../../../src/options/rules/why-kept.ts";
import { settingsWith } from "../../core/support.ts";

const SAFE_LINK = "eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example%2F";
const keep = { name: "Mine", about: "", keep: { params: ["gclid"] } };
const list = {
  name: "L",
  rules: [{ params: ["zq"] }, { keep: "all", sites: ["a.example"] }].map((rule) => ({ name: "L", about: "", ...rule })),
};

test.each([
  ["a.example/?code=1&state=2", "copy", {}, ["keepRule Sign-in requests"]],
  ["a.example/?sig=a1b2&utm_source=x", "navigate", {}, ["keepRule Signed links"]],
  ["a.example/unsubscribe?mkt_tok=1", "copy", {}, ["keepRule Opt-out and web-view pages"]],
  ["a.example/?gclid=1&fbclid=1", "copy", { ownRules: [keep] }, ["keepRule Mine"]],
  ["a.example/?fbclid=1", "copy", { ownRules: [keep] }, []],
  ["a.example/?zq=1", "copy", { lists: [list] }, ["keepRule L"]],
  ["a.example/?fbclid=1", "navigate", { disabledRules: ["Meta click id"] }, ["ruleOff Meta click id"]],
  ["www.amazon.com/dp/B01?tag=a-20", "copy", {}, ["switchOff affiliate"]],
  [SAFE_LINK, "navigate", {}, ["switchOff mailWrappers"]],
  [SAFE_LINK, "copy", { switches: { wrappers: false } }, ["switchOff wrappers"]],
  ["localhost/?gclid=1", "copy", { switches: { spareLocal: true } }, ["switchOn spareLocal"]],
  ["a.example/?mkt_tok=1", "navigate", {}, ["onlyCopies"]],
])("why %s keeps something on %s, under %j", (address, context, settings, expected) => {
  const reasons = explainerOf(cleanerFor(settingsWith(settings)))(`https://${address}`, context);
  expect(reasons.map(({ cause, name = "" }) => `${cause} ${name}`.trim())).toEqual(expected);
});
