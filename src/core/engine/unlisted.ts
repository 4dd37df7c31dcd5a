import type { Pair } from "../url/index.ts";
import { type Guess, guess } from "./guess/guess.ts";
import { familyOf, grantsAccess, isAffiliateTag, picksView } from "./guess/needed.ts";
import { type Parameter, readParameter } from "./guess/parameter.ts";
import { readRestOfUrl } from "./guess/rest-of-url.ts";
import type { GuessReason } from "./guess/signs.ts";
import type { Keeps } from "./keeps.ts";
import { type Match, shortLinkOf, valueOfPair } from "./match.ts";
import type { NameSet, Shape } from "./rules/model.ts";
import { coversName } from "./rules/scope.ts";
import type { Cause, CleanOptions } from "./types.ts";

/** The rule names of a guessed change: one that a copy loses, and one that is only marked. */
const GUESS = "Guess";
export const SUSPECT = "Suspect";

/** `public/_locales/` translates these under `guess_clickId` and so on. */
export const REASONS: Readonly<Record<GuessReason, string>> = {
  clickId: "Its name says that it is the id of one click.",
  campaign: "It reads as a label of an advertising or mail campaign.",
  visitorId: "It reads as the id of one visitor or device.",
  shareId: "It reads as a record of who shared the link, or how.",
  source: "It reads as a record of where the link was found.",
  tracking: "Its name is one that analytics tools use.",
  opaque: "Its name or value is cryptic, and the link's path already names the page.",
};

/** Some servers also end a pair at `;`, so this may be several. */
const HOLDS_MORE_PAIRS = /;[\w.-]+=/;

/**
 * Whether the name is one of these as a lenient server may read it: in any letter case, behind an `&amp;` that nobody
 * unescaped, or before an escaped `=`. `only: ["*"]` names none, so that guesses still apply there.
 */
function isNamed({ params, prefixes }: NameSet, written: string): boolean {
  const name = written.replace(/^(?:amp;)+|=.*/gs, "").toLowerCase();
  return (
    params.some((param) => param.toLowerCase() === name) ||
    prefixes.some((prefix) => prefix !== "" && name.startsWith(prefix.toLowerCase()))
  );
}

const causeOf = (name: string, { reason }: Guess): Cause => ({ name, about: REASONS[reason], guess: reason });

interface ReadPair {
  readonly index: number;
  readonly pair: Pair;
  readonly parameter: Parameter;
}

/** What the page's shape and the guesses say about one pair by itself. */
interface Verdict {
  /** Why it would go. */
  readonly cause?: Cause | undefined;
  readonly guessed?: Guess | undefined;
}

/** `causes`, and those of the pairs that go although no rule lists them: by the page's shape, or by a guess. */
export function judgeUnlisted(
  match: Match,
  shape: Shape | undefined,
  keeps: Keeps,
  causes: (Cause | undefined)[],
  { context, switches, withSuspects }: CleanOptions,
): (Cause | undefined)[] {
  const { pairs, link } = match;
  const isDecoration = ({ name }: Pair): boolean => Boolean(shape && coversName(shape.decoration, name));
  const isOpen = (pair: Pair, index: number): boolean =>
    !causes[index] && pair.name !== "" && (!shape || !isNamed(shape.only, pair.name) || isDecoration(pair));
  // A short link's server may read any of its parameters.
  if ((!shape && !switches.guesses) || !pairs.some(isOpen) || shortLinkOf(match)) return causes;
  const all = pairs.map(
    (pair, index): ReadPair => ({ index, pair, parameter: readParameter(pair.name, valueOfPair(link, pair)) }),
  );
  const parameters = all.map(({ parameter }) => parameter);
  const rest = readRestOfUrl(link.host, match.path, parameters, causes.filter(Boolean).length);

  function judge({ pair, parameter }: ReadPair): Verdict {
    const { name, start, end } = pair;
    if (HOLDS_MORE_PAIRS.test(link.url.slice(start, end).replace(/^(?:amp;)+/, ""))) return {};
    if (isDecoration(pair)) {
      const goes = context === "shortest" && (shape?.decoration.params.includes(name) || !grantsAccess(parameter));
      return goes ? { cause: shape } : {};
    }
    if (isAffiliateTag(parameter) && !switches.affiliate) return {};
    const guessed = guess(parameter, rest);
    if (shape && !coversName(shape.only, name))
      return !grantsAccess(parameter) && (guessed || !picksView(parameter)) ? { cause: shape, guessed } : {};
    if (!guessed || !switches.guesses) return {};
    return { cause: guessed.sure ? causeOf(GUESS, guessed) : undefined, guessed };
  }

  const verdicts = all.map((each): Verdict | null => {
    if (!isOpen(each.pair, each.index)) return null;
    const verdict = judge(each);
    return (verdict.cause || verdict.guessed) && keeps.spare(each.pair.name, "unlisted") ? {} : verdict;
  });
  if (!verdicts.some((verdict) => verdict?.cause ?? verdict?.guessed)) return causes;
  // Names that start alike stay together: `gaa_sig` is of no use without the `gaa_ts` that it signs.
  const kept = all.filter(({ index, pair }) => verdicts[index] && !verdicts[index].cause && !isDecoration(pair));
  const keptFamilies = new Set(kept.flatMap(({ parameter }) => familyOf(parameter) ?? []));
  return all.map(({ index, pair, parameter }) => {
    const { cause, guessed } = verdicts[index] ?? {};
    if (cause && (isDecoration(pair) || !keptFamilies.has(familyOf(parameter) ?? ""))) return cause;
    return guessed && switches.guesses && withSuspects ? causeOf(SUSPECT, guessed) : causes[index];
  });
}
