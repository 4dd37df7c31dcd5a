/** Where a rule applies. A rule without any of these applies everywhere. */
export interface Scope {
  /** Lower-case ASCII domains, each with its subdomains. `amazon.*` stands for the brand's listed country domains. */
  readonly sites?: readonly string[];
  readonly exceptSites?: readonly string[];
  /** Whole paths as they are sent, case-sensitive. `*` matches any text: `/search`, `/item/*`. */
  readonly paths?: readonly string[];
}

interface Described extends Scope {
  /** Unique in the catalogue. Settings refer to a rule by its name, so a released name never changes. */
  readonly name: string;
  readonly about: string;
}

/** Parameter names, decoded: `$deep_link` also matches `%24deep_link`. */
export interface Names {
  readonly params?: readonly string[];
  readonly prefixes?: readonly string[];
}

export interface RemoveRule extends Described, Names {
  /** The prefixes, written in lower case, match in any letter case. */
  readonly anyCase?: boolean;
  /** Cuts the last path segment if it starts with this text, like Amazon's `/ref=`. */
  readonly lastSegment?: string;
  /** Recipient ids go only on copy. Affiliate tags go only if the user asks for it. */
  readonly kind?: "recipient" | "affiliate";
}

/** Wins over every rule that would remove or unwrap. */
export interface KeepRule extends Described {
  /** `all` leaves the URL whole, and `recipient` spares the recipient ids. */
  readonly keep: "all" | "recipient" | Names;
  /**
   * Only if the query has one of these names with a `=` behind it. `code&state` asks for both.
   * Not for `keep: Names`. A listed wrapper that carries such a name is still unwrapped.
   */
  readonly when?: readonly string[];
}

export type Decoding = "percent" | "base64" | "json" | "amp" | "disqus" | "proofpoint2" | "proofpoint3";

type TargetPlace =
  /** The value of the first of these parameters that holds a URL. */
  | { readonly in: "param"; readonly names: readonly string[] }
  /** The whole query, which has no name. */
  | { readonly in: "query" }
  /** One path segment: 0 is the first, and -1 the last. */
  | { readonly in: "segment"; readonly index: number }
  /** Everything behind the first `after` in the path, with the query and the fragment. */
  | { readonly in: "rest"; readonly after: string };

export type Target = TargetPlace & {
  /** Text that stands before the encoded target, like Bing's `a1`. */
  readonly skip?: string;
  /** Applied in order. The default is one `percent`, or none if a `query` or `rest` target is not escaped. */
  readonly decode?: readonly Decoding[];
  /** Put before a target that is written without its scheme. */
  readonly scheme?: "http://" | "https://";
};

export interface WrapperRule extends Described {
  readonly unwrap: Target;
  /** Mail wrappers and security scanners are unwrapped only on copy, and affiliate ones only if the user asks. */
  readonly kind?: "mail" | "affiliate";
}

export type Rule = RemoveRule | KeepRule | WrapperRule;

/** `example` is an input and what a copy makes of it, with affiliate rules on. It runs as a test. */
export type CatalogueRule = Rule & { readonly example: readonly [input: string, result: string] };

export const isKeepRule = (rule: Rule): rule is KeepRule => "keep" in rule;
export const isWrapperRule = (rule: Rule): rule is WrapperRule => "unwrap" in rule;
export const isRemoveRule = (rule: Rule): rule is RemoveRule => !isKeepRule(rule) && !isWrapperRule(rule);
