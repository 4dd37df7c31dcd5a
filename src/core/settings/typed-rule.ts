import { isKeepRule, isWrapperRule, type Names, type Rule, type Scope } from "../engine/index.ts";
import { parseUrl, percentDecode } from "../url/index.ts";
import { fingerprint } from "./items.ts";
import { ownKeepRule, ownRemoveRule, ownWrapperRule } from "./own-rules.ts";
import { readTypedAddress } from "./typed-site.ts";

/** A rule as it stands in the form. An empty site or path means any. */
export interface TypedRule {
  readonly action: "remove" | "keep" | "unwrap";
  readonly name: string;
  readonly site: string;
  readonly path: string;
}

/**
 * `twoPaths`: the site has a path behind it, and the path field holds another.
 * `value` and `surplus`: the rule would be wider than what was typed, as with `ref=abc` or `localhost:3000`.
 */
export type TypedRuleFault = "name" | "target" | "site" | "path" | "twoPaths" | "value" | "surplus";

type TypedRuleReading =
  | { readonly ok: true; readonly rule: Rule }
  | { readonly ok: false; readonly fault: TypedRuleFault; readonly part?: string };

const MAX_LENGTH = 1000;

/** Names between commas: `ref`, also as it is copied out of a link (`?ref=`), or the prefix `ref_*`. */
function readTypedNames(typed: string): Names | null {
  const params: string[] = [];
  const prefixes: string[] = [];
  // Behind an equals sign, a comma is part of the value.
  for (const part of typed.includes("=") ? [typed] : typed.split(/[,،，]/)) {
    const [, written, star] = /^[?&]?([^\s=&?#*,]+)(\*?)(?:=[^&]*)?$/.exec(part.trim()) ?? [];
    if (!written || written.length > MAX_LENGTH) return null;
    (star ? prefixes : params).push(percentDecode(written) ?? written);
  }
  return { ...(params.length > 0 && { params }), ...(prefixes.length > 0 && { prefixes }) };
}

/** The path as a browser would send it. */
function readTypedPath(typed: string): string | null {
  if (/[?#]|:\/\//.test(typed)) return null;
  const path = parseUrl(`http://host/${typed.replace(/^\//, "")}`)?.pathname;
  if (!path || path.length > MAX_LENGTH) return null;
  return typed.startsWith("*") ? path.slice(1) : path;
}

export function readTypedRule(typed: TypedRule): TypedRuleReading {
  const names = readTypedNames(typed.name);
  const isWrapper = typed.action === "unwrap";
  if (isWrapper && (names?.params?.length !== 1 || names.prefixes)) return { ok: false, fault: "target" };
  if (!names) return { ok: false, fault: "name" };
  const [value] = /=.+/s.exec(typed.name.trim()) ?? [];
  if (value) return { ok: false, fault: "value", part: value };
  // A wrapper on every site would skip any page that merely takes a link, like a share or sign-in page.
  const address = typed.site.trim() || isWrapper ? readTypedAddress(typed.site) : undefined;
  if (address === null) return { ok: false, fault: "site" };
  if (address?.surplus) return { ok: false, fault: "surplus", part: address.surplus };
  const typedPath = typed.path.trim() || address?.path;
  const path = typedPath ? readTypedPath(typedPath) : undefined;
  if (path === null) return { ok: false, fault: "path" };
  if (address?.path && address.path !== path) return { ok: false, fault: "twoPaths" };
  const scope: Scope = { ...(address && { sites: [address.site] }), ...(path && { paths: [path] }) };
  if (isWrapper) return { ok: true, rule: ownWrapperRule({ in: "param", names: names.params ?? [] }, scope) };
  return { ok: true, rule: (typed.action === "keep" ? ownKeepRule : ownRemoveRule)(names, scope) };
}

function typeNames({ params = [], prefixes = [] }: Names): string {
  const escapeSigns = (name: string): string =>
    name.replace(/[\s=&?#,،，%]/g, encodeURIComponent).replaceAll("*", "%2A");
  return [...params.map(escapeSigns), ...prefixes.map((prefix) => `${escapeSigns(prefix)}*`)].join(", ");
}

/** The rule in the form's terms, or null if the form cannot say all of it. */
export function asTypedRule(rule: Rule): TypedRule | null {
  const [action, names]: [TypedRule["action"], unknown] = isKeepRule(rule)
    ? ["keep", rule.keep]
    : isWrapperRule(rule)
      ? ["unwrap", { params: "names" in rule.unwrap ? rule.unwrap.names : [] }]
      : ["remove", rule];
  const typed = { action, name: typeNames(Object(names)), site: rule.sites?.[0] ?? "", path: rule.paths?.[0] ?? "" };
  const reading = readTypedRule(typed);
  const meaning = (each: Rule): string => fingerprint({ ...each, name: "", about: "" });
  return reading.ok && meaning(reading.rule) === meaning(rule) ? typed : null;
}
