import { grantsAccess, namesContent } from "./needed.ts";
import type { Parameter } from "./parameter.ts";
import { campaignFieldOf, type RestOfUrl } from "./rest-of-url.ts";
import { type GuessReason, SIGNS } from "./signs.ts";
import { holdsAddress, isCampaignCode, isOpaque, isSwitch, namesChannel, namesPlacement } from "./values.ts";

export interface Guess {
  readonly reason: GuessReason;
  /** False for a suspect. */
  readonly sure: boolean;
}

/** A filter or a dashboard's variable, like `filter_source` or `var-campaign`. `search_source` is neither. */
const FILTER = /^(?:f|q|var|filters?|search|query|sort|(?:ex|in)clude|selected) (?!id$)(?<!^search (?=source$))/;
const CORE_FIELDS = ["campaign", "medium", "source"];

/** A vendor's initials before a word, like `zq_source`, or before `id`, `tag` or `ref`, like `zqid`. */
const CRYPTIC_NAME =
  /^(?!(?:is|no|on|in|by|to|as|at|my|has|use|new|max|min|per|top|get|set|all|num|sub) )[a-z]{1,3} [a-z]|^[a-z]{1,5} ?(?:u?u?id|tag|ref)$/;
/** An abbreviation with no vowel, or with a long run of consonants. */
const CRYPTIC_WORD = /^(?!html?$|pdf$)[^aeiouy\W]{3,}$|[^aeiouy\W\d]{4}/;

const sure = (reason: GuessReason): Guess => ({ reason, sure: true });
const suspect = (reason: GuessReason): Guess => ({ reason, sure: false });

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

function platformTagOf({ joined, value }: Parameter, { path, pathNamesPage }: RestOfUrl): GuessReason | undefined {
  const isOnPage = (tag: PlatformTag): boolean => tag.path?.test(path) ?? pathNamesPage;
  return PLATFORM_TAGS.find((tag) => tag.name === joined && tag.value.test(value) && isOnPage(tag))?.reason;
}

/** `foo_campaign` beside `foo_medium`, or `utm` in another spelling. */
function guessFamily(parameter: Parameter, { fields }: RestOfUrl): Guess | undefined {
  const { prefix, field } = campaignFieldOf(parameter) ?? {};
  if (prefix === undefined) return undefined;
  if (prefix.endsWith("utm") || (prefix && field === "medium" && namesChannel(parameter.value)))
    return sure("campaign");
  const count = CORE_FIELDS.filter((name) => fields.get(prefix)?.has(name)).length;
  if (prefix) return count >= 2 || (count === 1 && (fields.get(prefix)?.size ?? 0) >= 3) ? sure("campaign") : undefined;
  // Without a prefix, `content` and `term` may be the page's own, and a number may be a fundraiser's id.
  const isFamily = count >= 2 && fields.get("")?.has("campaign");
  return isFamily && CORE_FIELDS.includes(parameter.joined) && !/^\d+$/.test(parameter.value)
    ? sure("campaign")
    : undefined;
}

function guessByName(parameter: Parameter, rest: RestOfUrl): Guess | undefined {
  for (const sign of SIGNS) {
    if (!sign.names(parameter)) continue;
    if (sign.sure?.(parameter.value, rest)) return sure(sign.reason);
    if (sign.suspect(parameter.value, rest)) return suspect(sign.reason);
  }
  return undefined;
}

/** A name that says nothing is judged by its value, as in `/news/a-title-in-words?x=newsletter`. */
function guessByValue(parameter: Parameter, { pathNamesPage, isPageKnown }: RestOfUrl): Guess | undefined {
  const { words, joined, value } = parameter;
  if (!isPageKnown || namesContent(parameter) || holdsAddress(value)) return undefined;
  if (isCampaignCode(value) || namesChannel(value) || (pathNamesPage && namesPlacement(value)))
    return suspect("source");
  // `answerId` names a part of the page.
  if (!pathNamesPage || isSwitch(value) || /[a-z]{5}.* o?id$/.test(words)) return undefined;
  // One or two letters with a long value may be a share key.
  const isCryptic = CRYPTIC_NAME.test(words) || (isOpaque(value) ? joined.length > 2 : CRYPTIC_WORD.test(joined));
  return isCryptic ? suspect("opaque") : undefined;
}

/** Judges a parameter that no rule lists by the words in its name, by its value and by the rest of the URL. */
export function guess(parameter: Parameter, rest: RestOfUrl): Guess | undefined {
  const isOwn = FILTER.test(parameter.words) || rest.ownNames.some((names) => names.test(parameter.joined));
  if (isOwn || grantsAccess(parameter)) return undefined;
  const platformTag = platformTagOf(parameter, rest);
  if (platformTag) return sure(platformTag);
  const guessed = guessFamily(parameter, rest) ?? guessByName(parameter, rest) ?? guessByValue(parameter, rest);
  // `detail.php?ref=A123` would show nothing without it. `search?ref=newsletter` would.
  return rest.isOnlyInput && !guessed?.sure && !namesChannel(parameter.value) ? undefined : guessed;
}
