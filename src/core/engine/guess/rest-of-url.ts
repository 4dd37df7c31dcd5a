import { namesOneItem } from "./needed.ts";
import type { Parameter } from "./parameter.ts";
import { isOpaque } from "./values.ts";

/** What the rest of a URL says about one of its parameters. */
export interface RestOfUrl {
  /** Only its start, which bounds the work on a long one. */
  readonly path: string;
  /** Another parameter is a listed tracker, like `utm_source`. On a search page or a script that is not counted. */
  readonly isTracked: boolean;
  /** The path names one page by a title or a long id, like `/news/a-title-in-words`. */
  readonly pathNamesPage: boolean;
  /** A search page or a script has only this one parameter to go by, as in `/detail.php?ref=A123`. */
  readonly isOnlyInput: boolean;
  /**
   * The path or a parameter like `id` names the page, or the link is known to be tracked.
   * An odd name is then less likely to be needed.
   */
  readonly isPageKnown: boolean;
  /** Matches the names that this kind of page needs, however much they look like trackers. */
  readonly ownNames: readonly RegExp[];
  /** For each start of a name, the campaign fields behind it: `foo` has `source` in `foo_source`. */
  readonly fields: ReadonlyMap<string, ReadonlySet<string>>;
}

/**
 * What a path says about its query. `/news/a-title-in-words` is `named`: it shows the same with any query.
 * `/search` and `/view_item_details.php` are `needsQuery`: their query says what to show.
 */
type PageKind = "named" | "needsQuery" | "unknown";

const SCRIPT = /\.(?:php\d?|aspx?|jsp|cgi|pl|cfm|do|action|dll|exe|naver|nhn)$/i;
const SEARCH = /search|results?\b|lookup|\bfind\b|\bsch\b|\bquery\b|recherche|suche|\bbusca|\bzoek|\bcerca/i;
const CATEGORY = /^(?:c|b|cat|categor\w+|browse|department|dept|collections?|forums?|tags?)$/i;
/** A script's name has fewer words than this, and most titles have more. */
const TITLE_WORDS = 5;

const isTitleOrId = (segment: string): boolean => /[-_].+[-_]|\d{5}|%[89ab].%/i.test(segment) || isOpaque(segment);

const isLongTitle = (segment: string): boolean => segment.split(/[-_]/).length >= TITLE_WORDS;

function pageKindOf(segments: readonly string[]): PageKind {
  const last = segments.findLast(Boolean) ?? "";
  if (SCRIPT.test(last) && !isLongTitle(last) && !/\d{5}/.test(last)) return "needsQuery";
  if (!isLongTitle(last) && segments.some((segment) => SEARCH.test(segment) && !isLongTitle(segment)))
    return "needsQuery";
  // The number in `/category/176985` leaves open what is shown of it.
  const namesPage = (segment: string, index: number): boolean =>
    isTitleOrId(segment) && !CATEGORY.test(segments[index - 1] ?? "");
  return segments.some(namesPage) ? "named" : "unknown";
}

const MAX_READ_PATH = 500;
const CAMPAIGN_FIELD =
  /^(.*?)(campaign|cmp|medium|source|src|content|term|creative|adset|adgroup|placement)(?:id|name)?$/;

export function campaignFieldOf({ joined }: Parameter): { readonly prefix: string; readonly field: string } | null {
  const [, prefix = "", field] = CAMPAIGN_FIELD.exec(joined) ?? [];
  return field ? { prefix, field } : null;
}

const ALL_BUT_PLAIN_TRACKERS = /^(?!.*(?:utm|.clid$))/;
const REPORT_PAGE = /\b(?:admin|dashboard|reports?|analytics|stats|api)\b/;
const TOPICS = /\b(?:campaign|click|track|trace|visit|source|creative|banner|partner|share|ad(?=s?\b))/g;

/** Words anywhere in a path, and the names that such a page needs. */
const BY_PATH: readonly (readonly [path: RegExp, names: RegExp])[] = [
  // A form takes its query for answers.
  [/\/(?:forms?|surveys?|questionnaires?)\//i, ALL_BUT_PLAIN_TRACKERS],
  [/donat|\bgive\b|fundrais/i, /campaign/],
  [/\b(?:orders?|parcels?|packages?|shipments?|shipping|delivery)\b/i, /^(?:track|trk)/],
  [/\b(?:join|invit\w+|sign-?up|register|refer)\b/i, /^ref/],
];

/** Names that a neighbour makes ordinary: `from` beside `to` is a range, and `source` beside `status` is a filter. */
const BY_NEIGHBOUR: readonly (readonly [neighbour: RegExp, names: RegExp])[] = [
  [/^(?:to|target|dest(?:ination)?)$/, /^(?:from|source|src|origin)$/],
  [/^(?:status|filters?)$/, /^(?:source|origin|channel|medium|campaign)$/],
];

/** On a page about campaigns, clicks or visitors, such a name says which one is shown: `/campaigns?campaign_id=7`. */
function ownNamesOf(topic: string, path: string, parameters: readonly Parameter[]): RegExp[] {
  if (REPORT_PAGE.test(topic)) return [ALL_BUT_PLAIN_TRACKERS];
  return [
    ...(topic.match(TOPICS) ?? []).map((word) => new RegExp(word)),
    ...BY_PATH.filter(([words]) => words.test(path)).map(([, names]) => names),
    ...BY_NEIGHBOUR.filter(([name]) => parameters.some(({ joined }) => name.test(joined))).map(([, names]) => names),
  ];
}

/** `listed` is how many of the parameters a rule lists as trackers. */
export function readRestOfUrl(host: string, path: string, parameters: readonly Parameter[], listed: number): RestOfUrl {
  const fields = new Map<string, Set<string>>();
  for (const parameter of parameters) {
    const found = campaignFieldOf(parameter);
    if (found) fields.set(found.prefix, (fields.get(found.prefix) ?? new Set<string>()).add(found.field));
  }
  const start = path.slice(0, MAX_READ_PATH);
  const segments = start.split("/");
  const kind = pageKindOf(segments);
  const pathNamesPage = kind === "named";
  const isTracked = listed > 0 && kind !== "needsQuery";
  const topic = [...host.split(".").slice(0, -2), ...segments.filter((segment) => !isTitleOrId(segment))];
  return {
    path: start,
    isTracked,
    pathNamesPage,
    isOnlyInput: kind === "needsQuery" && parameters.length - listed === 1,
    isPageKnown: isTracked || pathNamesPage || parameters.some(namesOneItem),
    ownNames: ownNamesOf(topic.join(" ").toLowerCase(), start, parameters),
    fields,
  };
}
