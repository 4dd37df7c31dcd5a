import type { Company } from "./company.ts";
import { anyWord, oneOf, type Parameter } from "./parameter.ts";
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

type Evidence = (value: string, company: Company) => boolean;

/** A kind of name, and what else must hold for such a parameter to be a tracker, or a suspect. */
export interface Sign {
  readonly reason: GuessReason;
  readonly names: (parameter: Parameter) => boolean;
  readonly sure?: Evidence;
  readonly suspect: Evidence;
}

/** For a name whose words may be run together. */
const spelled = (pattern: RegExp) => (parameter: Parameter) => pattern.test(parameter.joined);

function worded(words: string): (parameter: Parameter) => boolean {
  const pattern = anyWord(words);
  return (parameter) => pattern.test(parameter.words);
}

const always: Evidence = () => true;
const onNamedPage: Evidence = (_value, { pathNamesPage }) => pathNamesPage;
const onTrackedPage: Evidence = (_value, { pathNamesPage, isTracked }) => pathNamesPage && isTracked;
const whenSettled: Evidence = (_value, { isSettled }) => isSettled;

const isLabel = (value: string): boolean => namesChannel(value) || namesPlacement(value);
const isWords = (value: string): boolean => !isPlainSetting(value) && !isOpaque(value) && !holdsAddress(value);
/** `fb` and `tw` only look like languages. */
const mayBeSource = (value: string): boolean => !holdsAddress(value) && (!isPlainSetting(value) || namesChannel(value));

const SOURCE = "(?:(?<!re|open|data)source|src|from|origin|referr?er|refer|ref)";
const PLACE =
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

/** The first sign that names a parameter and finds its evidence decides. */
export const SIGNS: readonly Sign[] = [
  { reason: "clickId", names: spelled(/cl(?:ic)?k(?:id|ref|uid)\d?$|.clid$/), sure: isOpaque, suspect: always },
  {
    reason: "campaign",
    names: spelled(oneOf("(?:i|int|ext|n|o|e|m|w|em|dm|x)cid (?:i|int|ext)?cmpg?n?(?:id)? ito")),
    sure: (value, company) => company.pathNamesPage && !isSwitch(value),
    suspect: always,
  },
  {
    // A number or an id may name a fundraiser, and `mkt` may hold a market like `en-US`.
    reason: "campaign",
    names: spelled(/campaign|campagn|kampagn|campana|^camp(?:id|no)?$|cmp(?:id)?$|^cp[ng]+(?:id)?$|mkt|marketing/),
    sure: (value, company) => isWords(value) && (company.pathNamesPage || company.isTracked),
    suspect: (value) => !isPlainSetting(value) || /^\d+$/.test(value),
  },
  {
    reason: "campaign",
    names: spelled(oneOf("(?:c|sc|x|sm|mb|int)id promo(?:tion)?(?:id|name)")),
    sure: (value, company) => isCampaignCode(value) && (company.pathNamesPage || company.isTracked),
    suspect: (value, company) => isCampaignCode(value) || company.pathNamesPage,
  },
  {
    reason: "campaign",
    names: spelled(/^(?:\w{0,4})(?:ad(?:set|gr(?:ou)?p|pos|copy|network)|matchtype|creative(?:id|name))/),
    sure: (_value, company) => company.pathNamesPage || company.isTracked,
    suspect: always,
  },
  // UTM is also a system of map coordinates.
  { reason: "campaign", names: spelled(/^(?!.*(?:zone|east|north|utm[xyen]$)).*utm/), suspect: always },
  {
    reason: "campaign",
    names: worded(
      "ads? adv advert\\w* ad(?:id|name|type|tag|ref) banner\\w* creative placement partner\\w* subid sub\\s(?:id|\\d)",
    ),
    sure: onTrackedPage,
    suspect: whenSettled,
  },
  {
    reason: "shareId",
    names: spelled(
      /shar(?:e|ed|er|ing)(?:source|src|medium|from|plat(?:form)?|channel|app\w*|scene|method|via|uid|uin|user(?:id)?|time(?:stamp)?|ts)$/,
    ),
    sure: always,
    suspect: always,
  },
  // A long value may be the key to what is shared.
  {
    reason: "shareId",
    names: spelled(/shar(?:e|ing)/),
    suspect: (value, company) => onTrackedPage(value, company) || isLabel(value) || isSwitch(value),
  },
  {
    reason: "source",
    names: spelled(
      /^\w{0,3}?(?:traffic|referr?(?:al|er)?|ref|entry|enter|click|visit|lead|launch|internal)(?:source|src|from|origin|medium|channel)$/,
    ),
    sure: (value) => !holdsAddress(value),
    suspect: (value) => !holdsAddress(value),
  },
  {
    // A sign-in page returns to its referrer.
    reason: "source",
    names: spelled(/^(?:orig(?:inal)?)?referr?er(?:domain|site|host|name)?$/),
    sure: (value, company) => company.pathNamesPage && !holdsAddress(value),
    suspect: always,
  },
  {
    reason: "source",
    names: spelled(new RegExp(`(?:${SOURCE}(?:${PLACE}|${SOURCE})|${PLACE}${SOURCE})$`)),
    sure: (value, company) => company.pathNamesPage && isWords(value),
    suspect: (value, company) => mayBeSource(value) || (company.pathNamesPage && !holdsAddress(value)),
  },
  {
    reason: "source",
    names: (parameter) => namesSource(parameter) && !parameter.joined.includes("channel"),
    sure: (value, company) => company.pathNamesPage && isLabel(value) && isWords(value),
    suspect: (value, company) => mayBeSource(value) || (company.pathNamesPage && /^\d{3,}$/.test(value)),
  },
  {
    reason: "source",
    names: worded("channel medium"),
    suspect: (value, company) => isLabel(value) || (onTrackedPage(value, company) && isWords(value)),
  },
  {
    reason: "visitorId",
    names: spelled(/(?:visitor|visit|anon(?:ymous)?|distinct|browser|cookie|advertising)u?u?id$/),
    sure: isOpaque,
    suspect: always,
  },
  {
    reason: "tracking",
    names: spelled(
      /(?:tracking|trk|analytics?|attribution)(?:params?|parms|data|source|src|context|ctx|tag|channel|click|meta)|impressionu?u?id|^ab(?:test|bucket)|pageviewid/,
    ),
    sure: always,
    suspect: always,
  },
  { reason: "tracking", names: worded("trk trkid trck spm scm"), sure: onNamedPage, suspect: always },
  {
    // A track may be a piece of music, or a parcel's way.
    reason: "tracking",
    names: spelled(/^track(?:ing|er)?(?:id|code)?$/),
    sure: (value, company) => company.pathNamesPage && isCampaignCode(value),
    suspect: (value, company) => company.isSettled || isCampaignCode(value),
  },
  {
    reason: "tracking",
    names: spelled(
      /.track(?:ing|er|id|$)|^tracking.|traffic|trk|traceid|analytic|attribution|impression|recomm|^rec(?:id|o)$|algo|^(?:req(?:uest)?|log|pv|imp|exp|search)u?id$/,
    ),
    sure: (_value, company) => company.pathNamesPage && company.isTracked,
    suspect: whenSettled,
  },
  {
    reason: "tracking",
    names: worded(
      "tr (?:usr)?clk click(?:ed|s|out)? feature referring context ctx behaviou?r imp rec reco exp ab bucket widget module log",
    ),
    suspect: (value, company) => company.isSettled && !isSwitch(value) && !value.startsWith("{"),
  },
  {
    reason: "tracking",
    names: worded("pos position rank"),
    suspect: (value, company) => company.isSettled && /^\d+$/.test(value),
  },
  {
    reason: "visitorId",
    names: spelled(/(?:device|subscriber|recipient|android|mail(?:ing)?|send(?:ing)?)u?u?id$|^uin$/),
    suspect: onNamedPage,
  },
  {
    reason: "visitorId",
    names: spelled(/(?:contact|customer|member|user|client)u?u?id$|^uu?id$/),
    // Elsewhere it may be whose page this is.
    suspect: (_value, company) => company.pathNamesPage && company.isTracked,
  },
];
