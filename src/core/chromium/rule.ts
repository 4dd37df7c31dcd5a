import type { NormalRule } from "../engine/index.ts";

/**
 * The order of Chromium's rules, from the top. docs/chromium-rules.md follows one URL through it.
 *
 * Of each ruleset, Chromium takes the best matching regex rule and the best other rule, and the highest of those wins.
 * A redirect that changes nothing does not count, but it still hides the lower rules of its own kind and ruleset.
 */
export const PRIORITY = {
  /** Allows a paused site, or a page that a keep rule leaves whole. */
  keepAll: 2900,
  /** Sends a wrapper to the unwrap page. */
  unwrap: 2800,
  /** Allows a wrapper that is not skipped, and a URL that is kept for a parameter, like a sign-in's `?code=…&state=…`. */
  guard: 2700,
  /** Cuts the click id from `?sig=ab12&fbclid=1`. */
  behindSignature: 2600,
  /** Allows a signed URL. */
  signed: 2500,
  /** Removals that depend on another parameter, before a lower rule can take that parameter away. */
  conditional: 2400,
  /** Allows a URL in which a keep rule spares a name, since no rule can say "remove this, except here". */
  keptName: 2300,
  /** Cuts prefixes like `utm_`, values and path segments, byte for byte. These match only if they change something. */
  cut: 2200,
  /** Sends a value that no regex can judge, like `ref=news.museum`, to the unwrap page. */
  value: 2190,
  /** Removes the names of one path, like those of Google's `/search`. */
  path: 2180,
  /** Removes the global names. It matches every query without a bare flag, and so hides the next rules from those. */
  global: 2170,
  /** In `?flag&si=1`: cuts `utm_*`, `fbclid` and `gclid`, and sends other trackers to the unwrap page. */
  besideBareFlag: 2160,
  /** Allows a query with a bare flag, which the next rules would damage. */
  bareFlag: 2150,
  /** Removes a site's names. The domain's depth is added, so that `m.shop.example` comes before `shop.example`. */
  site: 2000,
} as const;

/** Taken off the priorities of the lists' rules, which puts them below all the others. */
export const LIST_PRIORITY_OFFSET = 1000;

/** Above every compiled rule. */
export const TOP_PRIORITY = 10_000;

export type Action =
  | { readonly type: "allow" }
  | {
      readonly type: "redirect";
      readonly redirect:
        | { readonly regexSubstitution: string }
        | { readonly transform: { readonly queryTransform: { readonly removeParams: readonly string[] } } };
    };

export interface DnrCondition {
  readonly requestDomains?: readonly string[];
  readonly excludedRequestDomains?: readonly string[];
  readonly urlFilter?: string;
  readonly regexFilter?: string;
  readonly initiatorDomains?: readonly string[];
  readonly domainType?: "thirdParty";
  readonly isUrlFilterCaseSensitive?: boolean;
  readonly resourceTypes?: readonly ["main_frame"];
  readonly requestMethods?: readonly ["get"];
  readonly tabIds?: readonly number[];
}

/** A declarativeNetRequest rule. `withId` gives it its id and the conditions that all share. */
export interface DnrRule {
  readonly id?: number;
  readonly priority: number;
  readonly action: Action;
  readonly condition: DnrCondition;
}

/** Chromium's rules that are added together or not at all, and the rules of ours that they carry out. */
export interface RuleGroup {
  readonly rules: readonly DnrRule[];
  readonly serves: readonly NormalRule[];
  /** It covers only a rare case, so its rules count as applied or not without it. */
  readonly isExtra?: boolean;
}

export function withId({ priority, action, condition }: DnrRule, id: number): Required<DnrRule> {
  const shared = { resourceTypes: ["main_frame"], requestMethods: ["get"], isUrlFilterCaseSensitive: true } as const;
  return { id, priority, action, condition: { ...shared, ...condition } };
}

export const ALLOW: Action = { type: "allow" };

export function removeParams(names: readonly string[]): Action {
  return { type: "redirect", redirect: { transform: { queryTransform: { removeParams: [...new Set(names)] } } } };
}

export function substitute(regexSubstitution: string): Action {
  return { type: "redirect", redirect: { regexSubstitution } };
}
