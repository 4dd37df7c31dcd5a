import { base64Bytes, bytesToText } from "../../url/index.ts";
import { jsonMembers } from "../look-inside.ts";
import type { ExpirySource, Finding, Group, LinkPart } from "./types.ts";

interface SignedLink {
  readonly source: ExpirySource;
  /** The parameter that holds the time, and then those that show whose signature it is. */
  readonly names: readonly [time: string, ...others: string[]];
  /** Gets the values of `names`. */
  milliseconds(...values: string[]): number;
}

const JWT = /(?<![\w-])eyJ[\w-]+\.(ey[\w-]+)\./g;
const [EARLIEST, LATEST] = [Date.UTC(2000, 0), Date.UTC(10_000, 0)];

const unixTime = (seconds = ""): number => (/^\d{9,11}(?:\.\d+)?$/.test(seconds) ? Number(seconds) * 1000 : Number.NaN);

function afterSigning(lifetime: string, signed: string): number {
  const iso = signed.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z$/, "$1-$2-$3T$4:$5:$6Z");
  return /^\d+$/.test(lifetime) ? isoTime(iso) + Number(lifetime) * 1000 : Number.NaN;
}

/** Without a zone, `Date.parse` would take the local one. */
function isoTime(text: string): number {
  return /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.test(text) ? Date.parse(text) : Number.NaN;
}

function cloudFrontPolicy(policy: string): number {
  // CloudFront has a base64 alphabet of its own.
  const json = bytesToText(base64Bytes(policy.replaceAll("_", "=").replaceAll("~", "/")));
  return unixTime(/"DateLessThan"\s*:\s*\{\s*"AWS:EpochTime"\s*:\s*"?(\d+)/.exec(json)?.[1]);
}

/** The first that fits counts. */
const SIGNED_LINKS: readonly SignedLink[] = [
  { source: "s3", names: ["x-amz-expires", "x-amz-date"], milliseconds: afterSigning },
  { source: "s3", names: ["expires", "awsaccesskeyid"], milliseconds: unixTime },
  { source: "googleCloud", names: ["x-goog-expires", "x-goog-date"], milliseconds: afterSigning },
  { source: "googleCloud", names: ["expires", "googleaccessid"], milliseconds: unixTime },
  { source: "googleCloud", names: ["expires", "keyname", "signature"], milliseconds: unixTime },
  { source: "azure", names: ["se", "sig"], milliseconds: isoTime },
  { source: "cloudFront", names: ["policy", "key-pair-id"], milliseconds: cloudFrontPolicy },
  { source: "cloudFront", names: ["expires", "key-pair-id"], milliseconds: unixTime },
  { source: "signed", names: ["x-oss-expires", "x-oss-date"], milliseconds: afterSigning },
  { source: "signed", names: ["expires", "signature"], milliseconds: unixTime },
  // Discord's attachments.
  { source: "signed", names: ["ex", "is", "hm"], milliseconds: (hex) => Number(`0x${hex}`) * 1000 },
];

function expiry(part: LinkPart, source: ExpirySource, time: number): Finding[] {
  return time >= EARLIEST && time < LATEST
    ? [{ kind: "expiry", part, source, time: new Date(time).toISOString() }]
    : [];
}

export function* findExpiries({ values, named }: Group): Generator<Finding> {
  yield* SIGNED_LINKS.flatMap(({ source, names, milliseconds }) => {
    const found = names.flatMap((name) => named.get(name) ?? []);
    if (!found[0] || found.length < names.length) return [];
    return expiry(found[0].part, source, milliseconds(...found.map(({ text }) => text)));
  }).slice(0, 1);
  for (const { part, text } of values) {
    for (const [, payload = ""] of text.includes("eyJ") ? text.matchAll(JWT) : []) {
      const claims = new Map(jsonMembers(bytesToText(base64Bytes(payload))));
      yield* expiry(part, "jwt", unixTime(claims.get("exp")));
    }
  }
}
