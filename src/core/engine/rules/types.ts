/** Where a rule applies. A rule without any of these applies everywhere. */
export interface Scope {
  /** Lower-case ASCII domains, each with its subdomains. `amazon.*` stands for the brand's listed country domains. */
  readonly sites?: readonly string[];
  /** Exact hosts, without their subdomains. With `sites`, a rule applies on both. */
  readonly hosts?: readonly string[];
  readonly exceptSites?: readonly string[];
  /** Whole paths as they are sent, case-sensitive. `*` matches any text: `/search`, `/item/*`. */
  readonly paths?: readonly string[];
  /**
   * Only if the query meets one of these conditions. `code` asks for that name with a `=` behind it, `code&state`
   * for both, and `source=rss` for a value that matches a pattern, as in `values`.
   */
  readonly when?: readonly string[];
}

interface Described extends Scope {
  /** Unique in the catalogue. Settings refer to a rule by its name, so a released one lives on in `formerNames`. */
  readonly name: string;
  readonly about: string;
  /** In a list: an exception holds against the removals that are as important as it is, and no others. */
  readonly important?: boolean;
}

/** Parameter names, decoded: `$deep_link` also matches `%24deep_link`. */
export interface Names {
  readonly params?: readonly string[];
  readonly prefixes?: readonly string[];
}

export interface RemoveRule extends Described, Names {
  /** The prefixes, written in lower case, match in any letter case. */
  readonly anyCase?: boolean;
  /** Only where the decoded value matches one of these: text with `*` for any text, `{domain}` or `{token}`. */
  readonly values?: readonly string[];
  /** Cuts the last path segment if it starts with this text, like Amazon's `/ref=`. */
  readonly lastSegment?: string;
  /** Recipient ids go only on copy. Affiliate tags go only if the user asks for it. */
  readonly kind?: "recipient" | "affiliate";
}

/**
 * Wins over every rule that would remove, or in a list over that list's own.
 * Without `when`, it also stops a wrapper from being unwrapped.
 */
export interface KeepRule extends Described {
  /**
   * `all` leaves the URL whole, and `recipient` spares the recipient ids. With `wrappers`, a link that leads into this
   * scope is opened through its wrappers, and only a copy loses them.
   */
  readonly keep: "all" | "recipient" | "wrappers" | Names;
  /** Holds only against imported lists, page shapes and guesses. */
  readonly against?: "lists";
  /** The paths, written in lower case, match in any letter case. */
  readonly anyCase?: boolean;
  /** The paths do not match words in a story's title, like `/ring-raises-its-subscription-price`. */
  readonly notInTitles?: boolean;
  /** Names that `all` does not spare at the very end of the query, where another site has appended them. */
  readonly exceptAtEnd?: readonly string[];
}

export type Decoding =
  "percent" | "base64" | "json" | "html" | "checkPoint" | "amp" | "turbo" | "disqus" | "proofpoint2" | "proofpoint3";

type TargetPlace =
  /**
   * The value of the first of these parameters that holds a URL.
   * With `runsOn`, an unescaped target that has a query takes the pairs behind it too.
   */
  | { readonly in: "param"; readonly names: readonly string[]; readonly runsOn?: boolean }
  /** The whole query, which has no name. */
  | { readonly in: "query" }
  /** One path segment: 0 is the first, and -1 the last. */
  | { readonly in: "segment"; readonly index: number }
  /** Everything behind the first `after` in the path, with the query and the fragment. */
  | { readonly in: "rest"; readonly after: string };

export type Target = TargetPlace & {
  /** Text that stands before the encoded target, like Bing's `a1`. */
  readonly skip?: string;
  /** The target ends before the last occurrence of this text, where a signature follows. */
  readonly until?: string;
  /** Applied in order. The default is one `percent`, or none if a `query` or `rest` target is not escaped. */
  readonly decode?: readonly Decoding[];
  /** A target that starts with one slash is on the wrapper's own host. */
  readonly relative?: boolean;
  /** Put before a target that is written without its scheme. */
  readonly scheme?: "http://" | "https://";
};

export interface WrapperRule extends Described {
  readonly unwrap: Target;
  /** Mail wrappers and security scanners are unwrapped only on copy, and affiliate ones only if the user asks. */
  readonly kind?: "mail" | "affiliate";
}

/** A known kind of page. A copy of its link keeps only the parameters that the page needs. */
export interface ShapeRule extends Described {
  /** The names that choose the content. A final `*` matches any text. */
  readonly only: readonly string[];
  /**
   * Names that a copy keeps and the shortest link does not, like the search that led to a product.
   * These win over `only`.
   */
  readonly decoration?: readonly string[];
  /**
   * Tighter than other rules' paths: `*` stays inside one segment, `{digits}` is a number, a final `/**` is any further
   * path or none, and one trailing slash is optional. Brackets mark what the shortest link does not need.
   * The first pattern that matches counts.
   */
  readonly paths?: readonly string[];
}

/** A link whose path only its server can read. */
export interface ShortLinkRule extends Described {
  /** `sharer`: it hides the target, and also tells who shared or received it. */
  readonly hides: "target" | "sharer";
  /** Only a script on its page leads on, so asking its host is of no use. */
  readonly byScript?: boolean;
}

/** A rule as it is written in the catalogue and in settings. `model.ts` says what it means. */
export type Rule = RemoveRule | KeepRule | WrapperRule | ShapeRule | ShortLinkRule;

export type CatalogueRule = Rule & {
  /** An input, its copy with affiliate rules on and, if it differs, its shortest link. It runs as a test. */
  readonly example: readonly [input: string, copy: string, shortest?: string];
  /** Released names of this rule, or of rules merged into it. Settings that turn one of them off turn this off. */
  readonly formerNames?: readonly string[];
};

export const isKeepRule = (rule: Rule): rule is KeepRule => "keep" in rule;
export const isWrapperRule = (rule: Rule): rule is WrapperRule => "unwrap" in rule;
export const isShapeRule = (rule: Rule): rule is ShapeRule => "only" in rule;
export const isShortLinkRule = (rule: Rule): rule is ShortLinkRule => "hides" in rule;
export const isRemoveRule = (rule: Rule): rule is RemoveRule =>
  !isKeepRule(rule) && !isWrapperRule(rule) && !isShapeRule(rule) && !isShortLinkRule(rule);
