import * as v from "valibot";
import { isPagePattern } from "./page-pattern.ts";

// A rule as it is written in the catalogue and in the settings. Its types are inferred from this schema.
// A new field does nothing until the engine reads it: see docs/rules.md#add-a-field.

export const shortText = v.pipe(v.string(), v.minLength(1), v.maxLength(1000));
/** Chromium refuses a whole ruleset for one domain or path that is not plain ASCII. */
export const siteName = v.pipe(shortText, v.regex(/^(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*(?:\.\*)?|\[[0-9a-f:]+\])$/));
const pathPattern = v.pipe(shortText, v.regex(/^[/*][!-~]*$/), v.excludes("?"), v.excludes("#"));

const texts = v.pipe(v.array(shortText), v.readonly());
const oneOrMore = (item: v.GenericSchema<string>) => v.pipe(v.array(item), v.minLength(1), v.readonly());
const flag = v.optional(v.boolean());

/** Where a rule applies. A rule without any of these applies everywhere. */
const scope = {
  /** Lower-case ASCII domains, each with its subdomains. `amazon.*` stands for the brand's listed country domains. */
  sites: v.optional(oneOrMore(siteName)),
  /** Exact hosts, without their subdomains. With `sites`, a rule applies on both. */
  hosts: v.optional(oneOrMore(siteName)),
  exceptSites: v.optional(oneOrMore(siteName)),
  /** Whole paths as they are sent, case-sensitive. `*` matches any text: `/search`, `/item/*`. */
  paths: v.optional(oneOrMore(pathPattern)),
  /**
   * Only if the query meets one of these conditions. `code` asks for that name with a `=` behind it, `code&state`
   * for both, and `source=rss` for a value that matches a pattern, as in `values`.
   */
  when: v.optional(oneOrMore(shortText)),
};

const everyRule = {
  /** Unique in the catalogue. Settings turn a rule off by its name, so a released one goes into `FORMER_NAMES`. */
  name: v.optional(v.string(), "Unnamed rule"),
  about: v.optional(v.string(), ""),
  ...scope,
  /** In a list: an exception holds only against removals whose `important` is the same as its own. */
  important: flag,
};

/** Parameter names, decoded: `$deep_link` also matches `%24deep_link`. */
const names = v.strictObject({ params: v.optional(texts), prefixes: v.optional(texts) });

const removeRule = v.strictObject({
  ...everyRule,
  ...names.entries,
  /** The prefixes, written in lower case, match in any letter case. */
  anyCase: flag,
  /** Only where the decoded value matches one of these: text with `*` for any text, `{domain}` or `{token}`. */
  values: v.optional(oneOrMore(shortText)),
  /** Cuts the last path segment if it starts with this text, like Amazon's `/ref=`. */
  lastSegment: v.optional(shortText),
  /** Recipient ids go only on copy. Affiliate tags go only if the user asks for it. */
  kind: v.optional(v.picklist(["recipient", "affiliate"])),
});

/** Wins over every removal, or in a list over that list's own. Without `when`, it also stops an unwrap. */
const keepRule = v.strictObject({
  ...everyRule,
  /**
   * `all` leaves the URL whole, and `recipient` spares the recipient ids. With `wrappers`, a link that leads into this
   * scope is opened through its wrappers, and only a copy loses them.
   */
  keep: v.union([v.picklist(["all", "recipient", "wrappers"]), names]),
  /** The paths, written in lower case, match in any letter case. */
  anyCase: flag,
  /** Holds only against imported lists, page shapes and guesses. */
  against: v.optional(v.literal("lists")),
  /** The paths do not match words in a story's title, like `/ring-raises-its-subscription-price`. */
  notInTitles: flag,
  /** Names that `all` does not spare at the very end of the query, where another site has appended them. */
  exceptAtEnd: v.optional(texts),
});

const decoding = v.picklist([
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
]);

const everyTarget = {
  /** The target ends before the last occurrence of this text, where a signature follows. */
  until: v.optional(shortText),
  /** Text that stands before the encoded target, like Bing's `a1`. */
  skip: v.optional(shortText),
  /** Applied in order. The default is one `percent`, or none if a `query` or `rest` target is not escaped. */
  decode: v.optional(v.pipe(v.array(decoding), v.readonly())),
  /** A target that starts with one slash is on the wrapper's own host. */
  relative: flag,
  /** Put before a target that is written without its scheme. */
  scheme: v.optional(v.picklist(["http://", "https://"])),
};

const target = v.variant("in", [
  // The first of these parameters that holds a URL. With `runsOn`, the target in `?to=https://a.example/?b=1&c=2` has `c`.
  v.strictObject({ in: v.literal("param"), names: oneOrMore(shortText), runsOn: flag, ...everyTarget }),
  // The whole query, as in `/out?https://a.example/`.
  v.strictObject({ in: v.literal("query"), ...everyTarget }),
  // One path segment: 0 is the first, and -1 the last.
  v.strictObject({ in: v.literal("segment"), index: v.pipe(v.number(), v.integer()), ...everyTarget }),
  // Everything behind the first `after` in the path, with the query and the fragment.
  v.strictObject({ in: v.literal("rest"), after: shortText, ...everyTarget }),
]);

const wrapperRule = v.strictObject({
  ...everyRule,
  unwrap: target,
  /** Mail wrappers and security scanners are unwrapped only on copy, and affiliate ones only if the user asks. */
  kind: v.optional(v.picklist(["mail", "affiliate"])),
});

/** A known kind of page. A copy of its link keeps only the parameters that the page needs. */
const shapeRule = v.strictObject({
  ...everyRule,
  /** The names that choose the content. A final `*` matches any text. */
  only: texts,
  /** Names that a copy keeps and the shortest link does not, like the search that led to a product. */
  decoration: v.optional(texts),
  /**
   * Tighter than other rules' paths: `*` stays inside one segment, `{digits}` is a number, a final `/**` is any further
   * path or none, and one trailing slash is optional. Brackets mark what the shortest link does not need.
   * The first pattern that matches counts.
   */
  paths: v.optional(oneOrMore(v.pipe(shortText, v.check(isPagePattern)))),
});

/** A link whose target only its server knows. */
const shortLinkRule = v.strictObject({
  ...everyRule,
  /** `sharer`: it hides the target, and also tells who shared or received it. */
  hides: v.picklist(["target", "sharer"]),
  /** Only a script on its page leads on, so asking its host is of no use. */
  byScript: flag,
});

/** Choosing the kind first lets an error name the bad field, which a union would not. */
export const ruleSchema = v.lazy((input) => {
  const fields = Object(input);
  if ("keep" in fields) return keepRule;
  if ("only" in fields) return shapeRule;
  if ("hides" in fields) return shortLinkRule;
  return "unwrap" in fields ? wrapperRule : removeRule;
});

export type Rule = v.InferOutput<typeof ruleSchema>;
export type RemoveRule = v.InferOutput<typeof removeRule>;
export type KeepRule = v.InferOutput<typeof keepRule>;
export type WrapperRule = v.InferOutput<typeof wrapperRule>;
export type ShapeRule = v.InferOutput<typeof shapeRule>;
export type ShortLinkRule = v.InferOutput<typeof shortLinkRule>;
export type Scope = Pick<RemoveRule, keyof typeof scope>;
export type Names = v.InferOutput<typeof names>;
export type Target = v.InferOutput<typeof target>;
export type Decoding = v.InferOutput<typeof decoding>;

export type CatalogueRule = Rule & {
  /** An input, its copy with affiliate rules on and, if it differs, its shortest link. It runs as a test. */
  readonly example: readonly [input: string, copy: string, shortest?: string];
};
