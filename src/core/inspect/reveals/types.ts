/** Where a link holds something. What is nested in a value is credited to the part that holds that value. */
export interface LinkPart {
  /** The index of its URL among the link's hops. */
  readonly hop: number;
  readonly inWrapper: boolean;
  readonly in: "path" | "query" | "fragment";
  /** The parameter's decoded name. */
  readonly name: string | null;
}

export type TimeSource = "x" | "discord" | "linkedIn" | "tikTok" | "google" | "uuid" | "ulid";
export type ExpirySource = "s3" | "googleCloud" | "azure" | "cloudFront" | "jwt" | "signed";

export interface SignIn {
  readonly kind: "signIn";
  readonly protocol: "oauth" | "openId" | "saml";
  readonly app: string | null;
  readonly scopes: readonly string[];
  /** Where the answer goes, without user name, query and fragment. */
  readonly returnsTo: string | null;
}

/** Times are in ISO 8601, in UTC. */
type Fact =
  | { readonly kind: "email"; readonly address: string }
  | { readonly kind: "place"; readonly latitude: number; readonly longitude: number }
  | { readonly kind: "time"; readonly time: string; readonly source: TimeSource }
  | { readonly kind: "expiry"; readonly time: string; readonly source: ExpirySource }
  | SignIn;

export type Finding = Fact & { readonly part: LinkPart };

export type Reveal = Finding & {
  /** True if the clean link still holds it. */
  readonly inDestination: boolean;
  /** In English, on one line. */
  readonly sentence: string;
};

/** A path, a parameter, a fragment or a member of a JSON object. */
export interface Value {
  readonly part: LinkPart;
  /** Its own name in lower case, which for a nested value is not its part's. Empty if it has none. */
  readonly name: string;
  /** Percent-decoded once. A `+` stays, since base64 and addresses hold it. */
  readonly text: string;
}

/** The values that belong together: those of one URL, or of one thing decoded from a value. */
export interface Group {
  readonly url: URL | null;
  readonly values: readonly Value[];
  /** The first value of each name. */
  readonly named: ReadonlyMap<string, Value>;
}

export type Finder = (group: Group) => Iterable<Finding>;
