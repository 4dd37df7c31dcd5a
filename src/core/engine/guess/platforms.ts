import type { Company } from "./company.ts";
import type { Parameter } from "./parameter.ts";
import type { GuessReason } from "./signs.ts";

interface PlatformTag {
  /** Without one, any path that names its page. */
  readonly path?: RegExp;
  readonly name: string;
  readonly value: RegExp;
  readonly reason: GuessReason;
}

/**
 * Platforms that run on their customers' domains, where no rule can name the site.
 * The path and the value give them away.
 */
const PLATFORM_TAGS: readonly PlatformTag[] = [
  // Discourse: `/t/some-topic/1234/4?u=annlee`
  { path: /\/t\/[^/]+\/\d+(?:\/\d+)?\/?$/, name: "u", value: /^[\p{L}\p{N}_.-]{1,60}$/u, reason: "shareId" },
  // Medium: `/a-title-1a2b3c4d5e6f?gi=9f8e7d6c5b4a`
  { path: /-[\da-f]{10,12}\/?$/, name: "gi", value: /^[\da-f]{8,12}$/, reason: "visitorId" },
  // Substack: `/p/a-title?r=1x2y3`
  {
    path: /^\/p\/[a-z\d]+-[\w-]+(?:\/comments)?\/?$/,
    name: "r",
    value: /^(?=.*\d)(?=.*[a-z])[a-z\d]{4,7}$/,
    reason: "shareId",
  },
  // True Anthem: `/news/a-title-in-words?taid=60dc71dfbcdfda0001431590`
  { name: "taid", value: /^[\da-f]{24}$/, reason: "campaign" },
  // Sprinklr: `/news/a-title-in-words?linkId=100000123456789`
  { name: "linkid", value: /^\d{8,}$/, reason: "campaign" },
];

export function platformTagOf({ joined, value }: Parameter, { path, pathNamesPage }: Company): GuessReason | undefined {
  const isOnPage = (tag: PlatformTag): boolean => tag.path?.test(path) ?? pathNamesPage;
  return PLATFORM_TAGS.find((tag) => tag.name === joined && tag.value.test(value) && isOnPage(tag))?.reason;
}
