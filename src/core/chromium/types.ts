export type Action =
  | { readonly type: "allow" }
  | {
      readonly type: "redirect";
      readonly redirect:
        | { readonly regexSubstitution: string }
        | { readonly transform: { readonly queryTransform: { readonly removeParams: readonly string[] } } };
    };

export interface Domains {
  readonly requestDomains?: readonly string[];
  readonly excludedRequestDomains?: readonly string[];
}

/** A declarativeNetRequest rule before it gets its id and the conditions that all share. */
export interface Draft {
  readonly priority: number;
  readonly action: Action;
  readonly condition: Domains & {
    readonly urlFilter?: string;
    readonly regexFilter?: string;
    readonly initiatorDomains?: readonly string[];
    readonly domainType?: "thirdParty";
    readonly isUrlFilterCaseSensitive?: boolean;
  };
}

export interface DnrRule extends Draft {
  readonly id: number;
  readonly condition: Draft["condition"] & {
    readonly resourceTypes: readonly ["main_frame"];
    readonly requestMethods: readonly ["get"];
    readonly isUrlFilterCaseSensitive: boolean;
  };
}

/** Drafts that stand or fall together, and the names of the rules that they serve. */
export interface Bundle {
  readonly drafts: readonly Draft[];
  readonly serves: readonly string[];
}

export type GapReason =
  /** A name, path, value or condition cannot be written in Chromium's rules. */
  | "tooComplex"
  /** Chromium's limits were used up. */
  | "noRoom"
  /** No regex was left for queries with a bare flag or an empty pair. The rule applies to all others. */
  | "besideBareFlag"
  /** Where a keep rule spares part of what this rule removes, more of it stays. */
  | "keptNearby"
  /** A keep rule that spares more than it says. */
  | "keepsMore";

/** Where Chromium leaves a tracker that the core would remove. */
export interface Gap {
  readonly rule: string;
  readonly reason: GapReason;
  /** The one name or prefix that it is about, if the rule's others are not affected. */
  readonly name?: string;
}

export type ReportGap = (rule: string, reason: GapReason, name?: string) => void;

/**
 * In each ruleset, Chromium takes the best matching regex rule and the best other rule. The highest of them all wins.
 * A redirect that changes nothing counts as no match, but still hides the lower rules of its own kind and ruleset.
 */
export const PRIORITY = {
  keepAll: 3900,
  unwrap: 3800,
  guard: 3700,
  /** Cuts a click id behind a signature, and so stands between the signed links' guard and all the others. */
  appendedId: 3660,
  signed: 3650,
  listUnwrap: 3600,
  besideKeptName: 3400,
  keptName: 3300,
  listCondition: 3250,
  /** Above every other removal, which could take away the parameter that a condition asks for. */
  conditional: 3200,
  crowded: 3100,
  lastSegment: 3000,
  /** Matches only when it changes something, so it hides nothing. */
  exact: 2900,
  exactByPage: 2800,
  path: 2700,
  global: 2600,
  /** Matches every regular query and changes nothing, so that the next three see only irregular ones. */
  regular: 2500,
  irregularExact: 2400,
  irregularByPage: 2300,
  /** Allows the URL, because the rules below would damage it. */
  irregular: 2200,
  /** Plus the domain's depth. These are the only removals that are not regex rules. */
  site: 2001,
} as const;

/** Above every compiled rule. */
export const TOP_PRIORITY = 10_000;

/** Taken off the priorities of the lists' removals, which puts them and their keep rules below all the others. */
export const LIST_PRIORITY_OFFSET = 2000;

export const ALLOW: Action = { type: "allow" };

export function domainsOf(sites: readonly string[] | null, excluded: readonly string[]): Domains {
  return {
    ...(sites && { requestDomains: sites }),
    ...(excluded.length > 0 && { excludedRequestDomains: excluded }),
  };
}

export function removeParams(names: readonly string[]): Action {
  return { type: "redirect", redirect: { transform: { queryTransform: { removeParams: [...new Set(names)] } } } };
}

export function substitute(regexSubstitution: string): Action {
  return { type: "redirect", redirect: { regexSubstitution } };
}
