import { base64Bytes } from "../../url/index.ts";
import type { Finding, Group, TimeSource } from "./types.ts";

interface DatedId {
  readonly source: TimeSource;
  /** Without one, it is known by its shape on any site. */
  readonly host?: RegExp;
  readonly parameter?: string;
  /** Its first group is the id. */
  readonly pattern: RegExp;
  /** The year in which such ids came into use. An earlier time shows that it is some other id. */
  readonly since: number;
  milliseconds(id: string): number;
}

const LATEST = Date.UTC(2040, 0);
const CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A snowflake's bits above the lowest 22 count milliseconds from its site's epoch. */
const snowflake = (epoch: number) => (id: string) => Number(BigInt(id) >> 22n) + epoch;

function uuid1Time(id: string): number {
  const [low, middle, high = ""] = id.split("-");
  // Steps of 100 ns since the Gregorian calendar began.
  return Number(BigInt(`0x${high.slice(1)}${middle}${low}`) / 10_000n) + Date.UTC(1582, 9, 15);
}

const uuid = (version: number): RegExp =>
  new RegExp(
    `(?<![0-9a-f])([0-9a-f]{8}-[0-9a-f]{4}-${version}[0-9a-f]{3})-[89ab][0-9a-f]{3}-[0-9a-f]{12}(?![0-9a-f])`,
    "gi",
  );

const DATED_IDS: readonly DatedId[] = [
  {
    source: "x",
    host: /(?:^|\.)(?:x|(?:[fv]x)?twitter|fix[uv]p?x)\.com$/,
    // Shorter ids are from before November 2010, and only count the posts.
    pattern: /\/status(?:es)?\/(\d{15,19})(?!\d)/g,
    since: 2010,
    milliseconds: snowflake(1_288_834_974_657),
  },
  {
    source: "discord",
    host: /(?:^|\.)discord(?:app)?\.(?:com|net)$/,
    pattern: /^\/(?:channels\/(?:@me|\d+)|attachments)\/(?:\d+\/)?(\d{17,19})(?!\d)/g,
    since: 2015,
    milliseconds: snowflake(Date.UTC(2015, 0)),
  },
  {
    source: "linkedIn",
    host: /(?:^|\.)linkedin\.com$/,
    pattern: /\b(?:activity|share|ugcPost)[:-](\d{19})(?!\d)/g,
    since: 2010,
    milliseconds: snowflake(0),
  },
  {
    source: "tikTok",
    host: /(?:^|\.)tiktok\.com$/,
    pattern: /\/(?:video|photo|v|embed|v2)\/(\d{19})(?!\d)/g,
    since: 2014,
    milliseconds: (id) => Number(BigInt(id) >> 32n) * 1000,
  },
  {
    source: "google",
    host: /(?:^|\.)google\.(?:com?\.)?[a-z]{2,3}$/,
    parameter: "ei",
    pattern: /^([\w-]{8})[\w-]{4}/g,
    since: 2004,
    milliseconds: (id) =>
      [...(base64Bytes(id) ?? [])].slice(0, 4).reduceRight((sum, byte) => sum * 256 + byte, 0) * 1000,
  },
  { source: "uuid", pattern: uuid(1), since: 1995, milliseconds: uuid1Time },
  {
    source: "uuid",
    pattern: uuid(7),
    since: 2020,
    milliseconds: (id) => Number.parseInt(id.replace("-", "").slice(0, 12), 16),
  },
  {
    source: "ulid",
    // It is in one case, and is no hexadecimal number.
    pattern: /(?<![A-Za-z\d])(?![\dA-Fa-f]{26})(0[12](?:[\dA-HJKMNP-TV-Z]{24}|[\da-hjkmnp-tv-z]{24}))(?![A-Za-z\d])/g,
    since: 2016,
    milliseconds: (id) =>
      [...id.slice(0, 10).toUpperCase()].reduce((sum, sign) => sum * 32 + CROCKFORD.indexOf(sign), 0),
  },
];

export function* findTimes({ url, values }: Group): Generator<Finding> {
  for (const { source, host, parameter, pattern, since, milliseconds } of DATED_IDS) {
    if (host && !host.test(url?.hostname ?? "")) continue;
    for (const { part, name, text } of values) {
      if (text.length < 12 || (parameter && name !== parameter)) continue;
      for (const [, id = ""] of text.matchAll(pattern)) {
        const time = milliseconds(id);
        if (time >= Date.UTC(since, 0) && time < LATEST) {
          yield { kind: "time", part, source, time: new Date(time).toISOString() };
        }
      }
    }
  }
}
