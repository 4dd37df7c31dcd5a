import { expandSites } from "./scope.ts";
import { isKeepRule, isShapeRule, isShortLinkRule, isWrapperRule, type Rule, type Target } from "./types.ts";

// What a written rule means under the settings. The matcher and Chromium's compiler read nothing else.

export type Source = "pause" | "own" | "builtIn" | "list";

/** The query has this name with a `=` behind it and, unless `value` is null, a value that matches that pattern. */
export interface Condition {
  readonly name: string;
  readonly value: string | null;
}

interface Scoped {
  readonly name: string;
  readonly about: string;
  readonly source: Source;
  /** The same for a list's exceptions and the rules that they hold against. Null outside lists. */
  readonly list: string | null;
  /** Spelled out. A rule with neither sites nor hosts is global, and both are then null. */
  readonly sites: readonly string[] | null;
  readonly hosts: readonly string[] | null;
  readonly exceptSites: readonly string[];
  readonly paths: readonly string[] | null;
  /** All the conditions of one of these lists must hold. */
  readonly when: readonly (readonly Condition[])[] | null;
}

export interface NameSet {
  readonly params: readonly string[];
  readonly prefixes: readonly string[];
}

export interface Removal extends Scoped, NameSet {
  readonly type: "remove";
  readonly anyCase: boolean;
  readonly values: readonly string[] | null;
  readonly lastSegment: string | null;
  /** A recipient id, which the server must get. */
  readonly recipient: boolean;
}

export interface Keep extends Scoped {
  readonly type: "keep";
  readonly keeps: "all" | "recipient" | "wrappers" | NameSet;
  /**
   * `lists`: against imported lists, page shapes and guesses. `guesses`: against the last two alone.
   * `ownList`: a list's exception, which holds against nothing but that list.
   */
  readonly against: "all" | "lists" | "guesses" | "ownList";
  /** The paths match in any letter case. */
  readonly anyCase: boolean;
  readonly notInTitles: boolean;
  /** Names that it does not spare at the very end of the query. */
  readonly exceptAtEnd: readonly string[];
  /** Only on local and private addresses. */
  readonly onlyLocal: boolean;
}

/** A wrapper that is not unwrapped is left whole: it may sign or count its own parameters. */
export interface Wrapper extends Scoped {
  readonly type: "wrapper";
  readonly target: Target;
  readonly unwraps: "always" | "onCopy" | "never";
  readonly isMail: boolean;
}

export interface Shape extends Scoped {
  readonly type: "shape";
  readonly only: NameSet;
  readonly decoration: NameSet;
  /** The written rule's `paths`, which have a syntax of their own. Null for any page. */
  readonly pages: readonly string[] | null;
}

export interface ShortLink extends Scoped {
  readonly type: "shortLink";
  readonly hides: "target" | "sharer";
  readonly byScript: boolean;
}

export type NormalRule = Removal | Keep | Wrapper | Shape | ShortLink;

export const isFromList = ({ source }: NormalRule): boolean => source === "list";
export const isNotFromList = (rule: NormalRule): boolean => !isFromList(rule);

/** What the settings say about one rule. */
export interface Standing {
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

function scopeOf(rule: Rule, source: Source, list?: number): Scoped {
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

function readNames(names: readonly string[] = []): NameSet {
  return {
    params: names.filter((name) => !name.endsWith("*")),
    prefixes: names.filter((name) => name.endsWith("*")).map((name) => name.slice(0, -1)),
  };
}

export function normalize(rule: Rule, { source, list, disabled = false, switches }: Standing): NormalRule[] {
  const scope = scopeOf(rule, source, list);
  const keep = (keeps: Keep["keeps"], against: Keep["against"]): Keep => ({
    ...scope,
    type: "keep",
    keeps,
    against: source === "list" ? "ownList" : against,
    anyCase: isKeepRule(rule) && rule.anyCase === true,
    notInTitles: isKeepRule(rule) && rule.notInTitles === true,
    exceptAtEnd: (isKeepRule(rule) && rule.exceptAtEnd) || [],
    onlyLocal: false,
  });
  if (isWrapperRule(rule)) {
    const isOff = disabled || !switches.wrappers || (rule.kind === "affiliate" && !switches.affiliate);
    const unwraps = isOff ? "never" : rule.kind === "mail" && !switches.mailWrappers ? "onCopy" : "always";
    return [{ ...scope, type: "wrapper", target: rule.unwrap, unwraps, isMail: rule.kind === "mail" }];
  }
  if (isShapeRule(rule)) {
    const [only, decoration] = [readNames(rule.only), readNames(rule.decoration)];
    return disabled ? [] : [{ ...scope, type: "shape", only, decoration, paths: null, pages: scope.paths }];
  }
  if (isShortLinkRule(rule))
    return disabled ? [] : [{ ...scope, type: "shortLink", hides: rule.hides, byScript: rule.byScript ?? false }];
  if (isKeepRule(rule)) {
    if (disabled) return [];
    // A list or a guess cannot tell which of an opt-out page's parameters names the recipient.
    if (rule.keep === "recipient") return [keep("recipient", "all"), keep("all", "lists")];
    const against = rule.against ?? "all";
    if (typeof rule.keep === "string") return [keep(rule.keep, against)];
    const kept = keep({ params: [], prefixes: [], ...rule.keep }, against);
    if (!scope.when || source === "list") return [kept];
    // A list could otherwise end the keep by removing the name in its condition.
    return [kept, keep({ params: scope.when.flat().map(({ name }) => name), prefixes: [] }, "lists")];
  }
  const names = { params: rule.params ?? [], prefixes: rule.prefixes ?? [] };
  // What the user chose to keep must not go by a side door.
  if (rule.kind === "affiliate" && !switches.affiliate) return source === "list" ? [] : [keep(names, "lists")];
  if (disabled) return [keep(names, "guesses")];
  return [
    {
      ...scope,
      type: "remove",
      ...names,
      anyCase: rule.anyCase ?? false,
      values: rule.values ?? null,
      lastSegment: rule.lastSegment ?? null,
      recipient: rule.kind === "recipient",
    },
  ];
}

/** Leaves every URL in its scope whole. */
export function exemption(name: string, scope: Partial<Pick<Keep, "sites" | "exceptSites" | "onlyLocal">>): Keep {
  const everywhere = scopeOf({ name, about: "" }, "pause");
  const hosts = scope.sites ? [] : null;
  return {
    ...everywhere,
    hosts,
    type: "keep",
    keeps: "all",
    against: "all",
    anyCase: false,
    notInTitles: false,
    exceptAtEnd: [],
    onlyLocal: false,
    ...scope,
  };
}
