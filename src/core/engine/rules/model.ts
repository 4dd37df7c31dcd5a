import type { KeepRule, Names, RemoveRule, Rule, Scope, ShapeRule, ShortLinkRule, WrapperRule } from "./schema.ts";
import { expandSites } from "./scope.ts";

// What a written rule means under the settings. The engine and Chromium's compiler read rules only in this form.
// A field that is not named here passes through as it was written.

export const isKeepRule = (rule: Rule): rule is KeepRule => "keep" in rule;
export const isWrapperRule = (rule: Rule): rule is WrapperRule => "unwrap" in rule;
export const isShapeRule = (rule: Rule): rule is ShapeRule => "only" in rule;
export const isShortLinkRule = (rule: Rule): rule is ShortLinkRule => "hides" in rule;
export const isRemoveRule = (rule: Rule): rule is RemoveRule =>
  !isKeepRule(rule) && !isWrapperRule(rule) && !isShapeRule(rule) && !isShortLinkRule(rule);

export type Source = "pause" | "own" | "builtIn" | "list";

/** The query has this name with a `=` behind it and, unless `value` is null, a value that matches that pattern. */
export interface Condition {
  readonly name: string;
  readonly value: string | null;
}

interface Scoped {
  readonly source: Source;
  /** The same for a list's exceptions and the rules that they hold against. Null outside lists. */
  readonly list: string | null;
  /** With `amazon.*` spelled out. A rule with neither sites nor hosts is global, and both are then null. */
  readonly sites: readonly string[] | null;
  readonly hosts: readonly string[] | null;
  readonly exceptSites: readonly string[];
  readonly paths: readonly string[] | null;
  /** All the conditions of one of these lists must hold. */
  readonly when: readonly (readonly Condition[])[] | null;
}

type Normal<Written, Fields> = Omit<Written, keyof Scope | keyof Fields> & Scoped & Readonly<Fields>;

export type NameSet = Required<Names>;

export type Removal = Normal<RemoveRule, NameSet & { type: "remove" }>;

export type Keep = Normal<
  KeepRule,
  {
    type: "keep";
    keep: "all" | "recipient" | "wrappers" | NameSet;
    /**
     * `lists`: against imported lists, page shapes and guesses. `guesses`: against the last two alone.
     * `ownList`: a list's exception, which holds against nothing but that list.
     */
    against: "all" | "lists" | "guesses" | "ownList";
    /** Only on local and private addresses. */
    onlyLocal?: boolean;
  }
>;

/** A wrapper that is not unwrapped is left whole: it may sign or count its own parameters. */
export type Wrapper = Normal<WrapperRule, { type: "wrapper"; unwraps: "always" | "onCopy" | "never" }>;

/** `pages` are the written rule's `paths`, which have a syntax of their own. */
export type Shape = Normal<ShapeRule, { type: "shape"; only: NameSet; decoration: NameSet; pages: readonly string[] }>;

export type ShortLink = Normal<ShortLinkRule, { type: "shortLink" }>;

export type NormalRule = Removal | Keep | Wrapper | Shape | ShortLink;

export const isFromList = ({ source }: NormalRule): boolean => source === "list";
export const isNotFromList = (rule: NormalRule): boolean => !isFromList(rule);

/** What the settings say about one rule. */
interface RuleStatus {
  readonly source: Source;
  /** The number of the list that the rule is in. */
  readonly list?: number;
  readonly disabled?: boolean;
  readonly switches: { readonly affiliate: boolean; readonly wrappers: boolean; readonly mailWrappers: boolean };
}

function readCondition(text: string): Condition {
  const equals = text.indexOf("=");
  return equals < 0 ? { name: text, value: null } : { name: text.slice(0, equals), value: text.slice(equals + 1) };
}

function scopeOf(rule: Rule, source: Source, list?: number): Scoped & Pick<Rule, "name" | "about"> {
  const { name, about, important, sites, hosts, exceptSites, paths, when } = rule;
  const isGlobal = !sites && !hosts;
  return {
    name,
    about,
    source,
    list: list === undefined ? null : `${list}${important ? " important" : ""}`,
    sites: isGlobal ? null : expandSites(sites ?? []),
    hosts: isGlobal ? null : expandSites(hosts ?? []),
    exceptSites: expandSites(exceptSites ?? []),
    paths: paths ?? null,
    when: when?.map((all) => all.split("&").map(readCondition)) ?? null,
  };
}

const nameSetOf = ({ params = [], prefixes = [] }: Names): NameSet => ({ params, prefixes });

/** A shape writes the prefix `opt_` as `opt_*`. */
function readNames(names: readonly string[] = []): NameSet {
  return {
    params: names.filter((name) => !name.endsWith("*")),
    prefixes: names.filter((name) => name.endsWith("*")).map((name) => name.slice(0, -1)),
  };
}

function normalizeKeep(rule: KeepRule, scope: Scoped): Keep[] {
  const keeping = (keep: Keep["keep"], against: Keep["against"]): Keep => ({
    ...rule,
    ...scope,
    type: "keep",
    keep,
    against: scope.source === "list" ? "ownList" : against,
  });
  // A list or a guess cannot tell which of an opt-out page's parameters names the recipient, so they may take none.
  if (rule.keep === "recipient") return [keeping("recipient", "all"), keeping("all", "lists")];
  const against = rule.against ?? "all";
  if (typeof rule.keep === "string") return [keeping(rule.keep, against)];
  const kept = keeping(nameSetOf(rule.keep), against);
  if (!scope.when || scope.source === "list") return [kept];
  // If `y` is kept beside `x`, a list that removed `x` would expose `y`. So `x` is kept from lists.
  return [kept, keeping(nameSetOf({ params: scope.when.flat().map(({ name }) => name) }), "lists")];
}

export function normalizeRule(rule: Rule, { source, list, disabled = false, switches }: RuleStatus): NormalRule[] {
  const scope = scopeOf(rule, source, list);
  if (isWrapperRule(rule)) {
    const isOff = disabled || !switches.wrappers || (rule.kind === "affiliate" && !switches.affiliate);
    const unwraps = isOff ? "never" : rule.kind === "mail" && !switches.mailWrappers ? "onCopy" : "always";
    return [{ ...rule, ...scope, type: "wrapper", unwraps }];
  }
  if (isRemoveRule(rule)) {
    const names = nameSetOf(rule);
    // A name that the user chose to keep must not be removed by a list or a guess instead.
    if (rule.kind === "affiliate" && !switches.affiliate)
      return source === "list" ? [] : [{ ...scope, type: "keep", keep: names, against: "lists" }];
    if (disabled) return [{ ...scope, type: "keep", keep: names, against: "guesses" }];
    return [{ ...rule, ...scope, ...names, type: "remove" }];
  }
  if (disabled) return [];
  if (isKeepRule(rule)) return normalizeKeep(rule, scope);
  if (isShortLinkRule(rule)) return [{ ...rule, ...scope, type: "shortLink" }];
  const [only, decoration] = [readNames(rule.only), readNames(rule.decoration)];
  return [{ ...rule, ...scope, type: "shape", only, decoration, paths: null, pages: rule.paths ?? ["/**"] }];
}

/** A keep rule that leaves every URL in its scope whole. */
export function exemption(name: string, scope: Scope): Keep {
  return { ...scopeOf({ name, about: "", ...scope }, "pause"), type: "keep", keep: "all", against: "all" };
}
