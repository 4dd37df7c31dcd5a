import { namesOneThing } from "./needed.ts";
import { isTitleOrId, pageKindOf } from "./page-kind.ts";
import type { Parameter } from "./parameter.ts";

/** What the rest of a URL says about one of its parameters. */
export interface Company {
  /** Only its start, which bounds the work on a long one. */
  readonly path: string;
  /** A rule lists one of them as a tracker. On a search page or a script, that says nothing about the others. */
  readonly isTracked: boolean;
  /** The path names one page by a title or a long id. */
  readonly pathNamesPage: boolean;
  /** A search page or a script has nothing but this one parameter to go by. */
  readonly isOnlyInput: boolean;
  /**
   * The path or a plain id names the page, or the link is known to be tracked.
   * An odd name is then less likely to be needed.
   */
  readonly isSettled: boolean;
  /** Matches the names that this kind of page needs, however much they look like trackers. */
  readonly ownNames: readonly RegExp[];
  /** For each start of a name, the campaign fields behind it: `foo` has `source` in `foo_source`. */
  readonly fields: ReadonlyMap<string, ReadonlySet<string>>;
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

/** A name in a query, and the names that are then its counterpart or another filter. */
const BY_NEIGHBOUR: readonly (readonly [neighbour: RegExp, names: RegExp])[] = [
  [/^(?:to|target|dest(?:ination)?)$/, /^(?:from|source|src|origin)$/],
  [/^(?:status|filters?)$/, /^(?:source|origin|channel|medium|campaign)$/],
];

/** On a page about campaigns, clicks or visitors, such a name says which one is shown. */
function ownNamesOf(topic: string, path: string, parameters: readonly Parameter[]): RegExp[] {
  if (REPORT_PAGE.test(topic)) return [ALL_BUT_PLAIN_TRACKERS];
  return [
    ...(topic.match(TOPICS) ?? []).map((word) => new RegExp(word)),
    ...BY_PATH.filter(([words]) => words.test(path)).map(([, names]) => names),
    ...BY_NEIGHBOUR.filter(([name]) => parameters.some(({ joined }) => name.test(joined))).map(([, names]) => names),
  ];
}

/** `listed` is how many of the parameters a rule lists as trackers. */
export function companyOf(host: string, path: string, parameters: readonly Parameter[], listed: number): Company {
  const fields = new Map<string, Set<string>>();
  for (const parameter of parameters) {
    const found = campaignFieldOf(parameter);
    if (found) fields.set(found.prefix, (fields.get(found.prefix) ?? new Set<string>()).add(found.field));
  }
  const start = path.slice(0, MAX_READ_PATH);
  const segments = start.split("/");
  const kind = pageKindOf(segments);
  const pathNamesPage = kind === "named";
  const isTracked = listed > 0 && kind !== "driven";
  const topic = [...host.split(".").slice(0, -2), ...segments.filter((segment) => !isTitleOrId(segment))];
  return {
    path: start,
    isTracked,
    pathNamesPage,
    isOnlyInput: kind === "driven" && parameters.length - listed === 1,
    isSettled: isTracked || pathNamesPage || parameters.some(namesOneThing),
    ownNames: ownNamesOf(topic.join(" ").toLowerCase(), start, parameters),
    fields,
  };
}
