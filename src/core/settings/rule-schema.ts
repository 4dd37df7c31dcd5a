import * as v from "valibot";
import { isPagePattern } from "../engine/index.ts";

export const text = v.pipe(v.string(), v.minLength(1), v.maxLength(1000));
const texts = v.array(text);
const filled = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.minLength(1));
/** Chromium refuses a whole rule set for one domain or path that is not plain ASCII. */
export const site = v.pipe(text, v.regex(/^(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*(?:\.\*)?|\[[0-9a-f:]+\])$/));
const path = v.pipe(text, v.regex(/^[/*][!-~]*$/), v.excludes("?"), v.excludes("#"));

const names = { params: v.optional(texts), prefixes: v.optional(texts) };
const described = {
  name: v.optional(v.string(), "Unnamed rule"),
  about: v.optional(v.string(), ""),
  sites: v.optional(filled(site)),
  hosts: v.optional(filled(site)),
  exceptSites: v.optional(filled(site)),
  paths: v.optional(filled(path)),
  when: v.optional(filled(text)),
  important: v.optional(v.boolean()),
};
const encoding = {
  until: v.optional(text),
  skip: v.optional(text),
  decode: v.optional(
    v.array(
      v.picklist([
        "percent",
        "base64",
        "json",
        "html",
        "checkPoint",
        "amp",
        "turbo",
        "disqus",
        "proofpoint2",
        "proofpoint3",
      ]),
    ),
  ),
  relative: v.optional(v.boolean()),
  scheme: v.optional(v.picklist(["http://", "https://"])),
};

const removeRule = v.strictObject({
  ...described,
  ...names,
  anyCase: v.optional(v.boolean()),
  values: v.optional(filled(text)),
  lastSegment: v.optional(text),
  kind: v.optional(v.picklist(["recipient", "affiliate"])),
});
const keepRule = v.strictObject({
  ...described,
  keep: v.union([v.picklist(["all", "recipient", "wrappers"]), v.strictObject(names)]),
  anyCase: v.optional(v.boolean()),
  against: v.optional(v.literal("lists")),
  notInTitles: v.optional(v.boolean()),
  exceptAtEnd: v.optional(texts),
});
const wrapperRule = v.strictObject({
  ...described,
  unwrap: v.variant("in", [
    v.strictObject({ in: v.literal("param"), names: filled(text), runsOn: v.optional(v.boolean()), ...encoding }),
    v.strictObject({ in: v.literal("query"), ...encoding }),
    v.strictObject({ in: v.literal("segment"), index: v.pipe(v.number(), v.integer()), ...encoding }),
    v.strictObject({ in: v.literal("rest"), after: text, ...encoding }),
  ]),
  kind: v.optional(v.picklist(["mail", "affiliate"])),
});
const pagePattern = v.pipe(text, v.check(isPagePattern));
const shapeRule = v.strictObject({
  ...described,
  only: texts,
  decoration: v.optional(texts),
  paths: v.optional(filled(pagePattern)),
});
const shortLinkRule = v.strictObject({
  ...described,
  hides: v.picklist(["target", "sharer"]),
  byScript: v.optional(v.boolean()),
});
// Choosing the kind first lets a fault name its field, which a union would not.
export const rule = v.lazy((input) => {
  const fields = Object(input);
  if ("keep" in fields) return keepRule;
  if ("only" in fields) return shapeRule;
  if ("hides" in fields) return shortLinkRule;
  return "unwrap" in fields ? wrapperRule : removeRule;
});
