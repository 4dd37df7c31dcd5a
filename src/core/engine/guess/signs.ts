import { anyWord, oneOf, type Parameter } from "./parameter.ts";
import type { RestOfUrl } from "./rest-of-url.ts";
import {
  holdsAddress,
  isCampaignCode,
  isOpaque,
  isPlainSetting,
  isSwitch,
  namesChannel,
  namesPlacement,
} from "./values.ts";

/** What an unlisted parameter seems to be. */
export type GuessReason = "clickId" | "campaign" | "visitorId" | "shareId" | "source" | "tracking" | "opaque";

type Evidence = (value: string, rest: RestOfUrl) => boolean;

/** A kind of name, and what else must hold for it to be a tracker (`sure`) or only to be marked (`suspect`). */
export interface Sign {
  readonly reason: GuessReason;
  readonly names: (parameter: Parameter) => boolean;
  readonly sure?: Evidence;
  readonly suspect: Evidence;
}

/** Tests the name without its separators, so `/clickid/` finds `click_id` and `clickId`. */
const nameMatches = (pattern: RegExp) => (parameter: Parameter) => pattern.test(parameter.joined);

function nameHasWord(words: string): (parameter: Parameter) => boolean {
  const pattern = anyWord(words);
  return (parameter) => pattern.test(parameter.words);
}

const always: Evidence = () => true;
const onNamedPage: Evidence = (_value, { pathNamesPage }) => pathNamesPage;
const onTrackedPage: Evidence = (_value, { pathNamesPage, isTracked }) => pathNamesPage && isTracked;
const onKnownPage: Evidence = (_value, { isPageKnown }) => isPageKnown;

const isLabel = (value: string): boolean => namesChannel(value) || namesPlacement(value);
const isWords = (value: string): boolean => !isPlainSetting(value) && !isOpaque(value) && !holdsAddress(value);
/** `fb` and `tw` only look like languages. */
const mayBeSource = (value: string): boolean => !holdsAddress(value) && (!isPlainSetting(value) || namesChannel(value));

const SOURCE = "(?:(?<!re|open|data)source|src|from|origin|referr?er|refer|ref)";
const SITE_AREA =
  "(?:page|module|widget|scene|section|loc|pos|feed|list|nav|link|click|email|search|share|rec|site|web|app)";
const RANGE = anyWord("date time year day price min max lang currency city station country amount age version");
/** `src` counts only as a word of its own, or it would be found in `srch` and `isrc`. */
const SOURCE_NAME = new RegExp(`^(?!src)${SOURCE}|${SOURCE}(?<!src)$|referr|^entry|^enter|.medium$`);
const SOURCE_WORD = anyWord("ref rf rfr frm fr via from src source origin orig channel chn scene entrance funnel");
/** These only start or end like a source. */
const OTHER_WORD =
  /^(?:reference|refresh|refine|refund|reform|original(?!ref)|enterprise|entryid)|[ph]ref$|(?:doc|file|path|url)$|^reftype$/;

const namesSource = ({ words, joined }: Parameter): boolean =>
  (SOURCE_NAME.test(joined) || SOURCE_WORD.test(words)) && !RANGE.test(words) && !OTHER_WORD.test(joined);

/** They are tried in order. The first whose name fits and whose evidence holds decides. */
export const SIGNS: readonly Sign[] = [
  { reason: "clickId", names: nameMatches(/cl(?:ic)?k(?:id|ref|uid)\d?$|.clid$/), sure: isOpaque, suspect: always },
  {
    reason: "campaign",
    names: nameMatches(oneOf("(?:i|int|ext|n|o|e|m|w|em|dm|x)cid (?:i|int|ext)?cmpg?n?(?:id)? ito")),
    sure: (value, rest) => rest.pathNamesPage && !isSwitch(value),
    suspect: always,
  },
  {
    // A number or an id may name a fundraiser, and `mkt` may hold a market like `en-US`.
    reason: "campaign",
    names: nameMatches(/campaign|campagn|kampagn|campana|^camp(?:id|no)?$|cmp(?:id)?$|^cp[ng]+(?:id)?$|mkt|marketing/),
    sure: (value, rest) => isWords(value) && (rest.pathNamesPage || rest.isTracked),
    suspect: (value) => !isPlainSetting(value) || /^\d+$/.test(value),
  },
  {
    reason: "campaign",
    names: nameMatches(oneOf("(?:c|sc|x|sm|mb|int)id promo(?:tion)?(?:id|name)")),
    sure: (value, rest) => isCampaignCode(value) && (rest.pathNamesPage || rest.isTracked),
    suspect: (value, rest) => isCampaignCode(value) || rest.pathNamesPage,
  },
  {
    reason: "campaign",
    names: nameMatches(/^(?:\w{0,4})(?:ad(?:set|gr(?:ou)?p|pos|copy|network)|matchtype|creative(?:id|name))/),
    sure: (_value, rest) => rest.pathNamesPage || rest.isTracked,
    suspect: always,
  },
  // UTM is also a system of map coordinates.
  { reason: "campaign", names: nameMatches(/^(?!.*(?:zone|east|north|utm[xyen]$)).*utm/), suspect: always },
  {
    reason: "campaign",
    names: nameHasWord(
      "ads? adv advert\\w* ad(?:id|name|type|tag|ref) banner\\w* creative placement partner\\w* subid sub\\s(?:id|\\d)",
    ),
    sure: onTrackedPage,
    suspect: onKnownPage,
  },
  {
    reason: "shareId",
    names: nameMatches(
      /shar(?:e|ed|er|ing)(?:source|src|medium|from|plat(?:form)?|channel|app\w*|scene|method|via|uid|uin|user(?:id)?|time(?:stamp)?|ts)$/,
    ),
    sure: always,
    suspect: always,
  },
  // A long value may be the key to what is shared.
  {
    reason: "shareId",
    names: nameMatches(/shar(?:e|ing)/),
    suspect: (value, rest) => onTrackedPage(value, rest) || isLabel(value) || isSwitch(value),
  },
  {
    reason: "source",
    names: nameMatches(
      /^\w{0,3}?(?:traffic|referr?(?:al|er)?|ref|entry|enter|click|visit|lead|launch|internal)(?:source|src|from|origin|medium|channel)$/,
    ),
    sure: (value) => !holdsAddress(value),
    suspect: (value) => !holdsAddress(value),
  },
  {
    // A sign-in page returns to its referrer.
    reason: "source",
    names: nameMatches(/^(?:orig(?:inal)?)?referr?er(?:domain|site|host|name)?$/),
    sure: (value, rest) => rest.pathNamesPage && !holdsAddress(value),
    suspect: always,
  },
  {
    reason: "source",
    names: nameMatches(new RegExp(`(?:${SOURCE}(?:${SITE_AREA}|${SOURCE})|${SITE_AREA}${SOURCE})$`)),
    sure: (value, rest) => rest.pathNamesPage && isWords(value),
    suspect: (value, rest) => mayBeSource(value) || (rest.pathNamesPage && !holdsAddress(value)),
  },
  {
    reason: "source",
    names: (parameter) => namesSource(parameter) && !parameter.joined.includes("channel"),
    sure: (value, rest) => rest.pathNamesPage && isLabel(value) && isWords(value),
    suspect: (value, rest) => mayBeSource(value) || (rest.pathNamesPage && /^\d{3,}$/.test(value)),
  },
  {
    reason: "source",
    names: nameHasWord("channel medium"),
    suspect: (value, rest) => isLabel(value) || (onTrackedPage(value, rest) && isWords(value)),
  },
  {
    reason: "visitorId",
    names: nameMatches(/(?:visitor|visit|anon(?:ymous)?|distinct|browser|cookie|advertising)u?u?id$/),
    sure: isOpaque,
    suspect: always,
  },
  {
    reason: "tracking",
    names: nameMatches(
      /(?:tracking|trk|analytics?|attribution)(?:params?|parms|data|source|src|context|ctx|tag|channel|click|meta)|impressionu?u?id|^ab(?:test|bucket)|pageviewid/,
    ),
    sure: always,
    suspect: always,
  },
  { reason: "tracking", names: nameHasWord("trk trkid trck spm scm"), sure: onNamedPage, suspect: always },
  {
    // A track may be a piece of music, or a parcel's way.
    reason: "tracking",
    names: nameMatches(/^track(?:ing|er)?(?:id|code)?$/),
    sure: (value, rest) => rest.pathNamesPage && isCampaignCode(value),
    suspect: (value, rest) => rest.isPageKnown || isCampaignCode(value),
  },
  {
    reason: "tracking",
    names: nameMatches(
      /.track(?:ing|er|id|$)|^tracking.|traffic|trk|traceid|analytic|attribution|impression|recomm|^rec(?:id|o)$|algo|^(?:req(?:uest)?|log|pv|imp|exp|search)u?id$/,
    ),
    sure: (_value, rest) => rest.pathNamesPage && rest.isTracked,
    suspect: onKnownPage,
  },
  {
    reason: "tracking",
    names: nameHasWord(
      "tr (?:usr)?clk click(?:ed|s|out)? feature referring context ctx behaviou?r imp rec reco exp ab bucket widget module log",
    ),
    suspect: (value, rest) => rest.isPageKnown && !isSwitch(value) && !value.startsWith("{"),
  },
  {
    reason: "tracking",
    names: nameHasWord("pos position rank"),
    suspect: (value, rest) => rest.isPageKnown && /^\d+$/.test(value),
  },
  {
    reason: "visitorId",
    names: nameMatches(/(?:device|subscriber|recipient|android|mail(?:ing)?|send(?:ing)?)u?u?id$|^uin$/),
    suspect: onNamedPage,
  },
  {
    reason: "visitorId",
    names: nameMatches(/(?:contact|customer|member|user|client)u?u?id$|^uu?id$/),
    // Elsewhere it may be whose page this is.
    suspect: (_value, rest) => rest.pathNamesPage && rest.isTracked,
  },
];
