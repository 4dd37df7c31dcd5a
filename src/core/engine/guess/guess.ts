import { type Company, campaignFieldOf } from "./company.ts";
import { grantsAccess, namesSubject } from "./needed.ts";
import type { Parameter } from "./parameter.ts";
import { platformTagOf } from "./platforms.ts";
import { type GuessReason, SIGNS } from "./signs.ts";
import { holdsAddress, isCampaignCode, isOpaque, isSwitch, namesChannel, namesPlacement } from "./values.ts";

export interface Guess {
  readonly reason: GuessReason;
  /** False for a suspect. */
  readonly sure: boolean;
}

/** A filter or a dashboard's variable. `search_source` is neither. */
const FILTER = /^(?:f|q|var|filters?|search|query|sort|(?:ex|in)clude|selected) (?!id$)(?<!^search (?=source$))/;
const CORE_FIELDS = ["campaign", "medium", "source"];

/** A vendor's initials before a word, or initials before `id`, `tag` or `ref`. */
const CRYPTIC_NAME =
  /^(?!(?:is|no|on|in|by|to|as|at|my|has|use|new|max|min|per|top|get|set|all|num|sub) )[a-z]{1,3} [a-z]|^[a-z]{1,5} ?(?:u?u?id|tag|ref)$/;
/** An abbreviation with no vowel, or with a long run of consonants. */
const CRYPTIC_WORD = /^(?!html?$|pdf$)[^aeiouy\W]{3,}$|[^aeiouy\W\d]{4}/;

const sure = (reason: GuessReason): Guess => ({ reason, sure: true });
const suspect = (reason: GuessReason): Guess => ({ reason, sure: false });

/** `foo_campaign` beside `foo_medium`, or `utm` in another spelling. */
function guessFamily(parameter: Parameter, { fields }: Company): Guess | undefined {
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

function guessByName(parameter: Parameter, company: Company): Guess | undefined {
  for (const sign of SIGNS) {
    if (!sign.names(parameter)) continue;
    if (sign.sure?.(parameter.value, company)) return sure(sign.reason);
    if (sign.suspect(parameter.value, company)) return suspect(sign.reason);
  }
  return undefined;
}

/** A name that says nothing is judged by its value, where the link seems whole without it. */
function guessByValue(parameter: Parameter, { pathNamesPage, isSettled }: Company): Guess | undefined {
  const { words, joined, value } = parameter;
  if (!isSettled || namesSubject(parameter) || holdsAddress(value)) return undefined;
  if (isCampaignCode(value) || namesChannel(value) || (pathNamesPage && namesPlacement(value)))
    return suspect("source");
  // `answerId` names a part of the page.
  if (!pathNamesPage || isSwitch(value) || /[a-z]{5}.* o?id$/.test(words)) return undefined;
  // One or two letters with a long value may be a share key.
  const isCryptic = CRYPTIC_NAME.test(words) || (isOpaque(value) ? joined.length > 2 : CRYPTIC_WORD.test(joined));
  return isCryptic ? suspect("opaque") : undefined;
}

/** Judges a parameter that no rule lists by the words in its name, by its value and by its company. */
export function guess(parameter: Parameter, company: Company): Guess | undefined {
  const isOwn = FILTER.test(parameter.words) || company.ownNames.some((names) => names.test(parameter.joined));
  if (isOwn || grantsAccess(parameter)) return undefined;
  const platformTag = platformTagOf(parameter, company);
  if (platformTag) return sure(platformTag);
  const guessed =
    guessFamily(parameter, company) ?? guessByName(parameter, company) ?? guessByValue(parameter, company);
  // `detail.php?ref=A123` would show nothing without it. `search?ref=newsletter` would.
  return company.isOnlyInput && !guessed?.sure && !namesChannel(parameter.value) ? undefined : guessed;
}
