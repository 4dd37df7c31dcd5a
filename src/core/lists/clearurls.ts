import * as v from "valibot";
import { applyExceptions, type Exception, isVague, readException } from "./clearurls-exceptions.ts";
import { type Action, accept, addEntry, type Draft, type Entry, finish, newDraft, skip } from "./draft.ts";
import { type Budget, ListTooLong, MAX_LIST_RULES, spend } from "./limits.ts";
import { ANY } from "./marks.ts";
import { type Name, readWholeNames } from "./names.ts";
import { joinReadings, overlap, type Place, placeWithin } from "./places.ts";
import type { ListReading, Reading } from "./types.ts";
import { readRegexPatterns, type UrlPattern } from "./url-pattern.ts";

const sources = v.optional(v.array(v.string()), []);
const providerSchema = v.object({
  urlPattern: v.string(),
  completeProvider: v.optional(v.boolean(), false),
  rules: sources,
  referralMarketing: sources,
  rawRules: sources,
  redirections: sources,
  exceptions: sources,
});
const schema = v.object({ providers: v.record(v.string(), providerSchema) });
type Provider = v.InferOutput<typeof providerSchema>;
type SourceReader = (source: string, places: readonly Place[], budget: Budget) => Reading<Entry>;

const nameless = (action: Action, places: readonly Place[]): Entry => ({ action, names: [], places, exceptSites: [] });

const VALUE_CAPTURE = /\((?:https?\??(?:%3A%2F%2F)?)?\[\^&\][*+]\)$/;
const REST_CAPTURE = /(?<=\\\?)\((?:https?\??)?\.[*+]\)$/;
const TARGET_NAME = new RegExp(`^[${ANY}&]*([\\w.-]{1,100})=$`);
const SEGMENT_RULE = /^\\?\/([\w=-]{1,100})\[\^\\?\/\?\]\*$/;

function readWrapper(pattern: UrlPattern, takesRest: boolean, within: readonly Place[]): Reading<Entry> {
  const name = TARGET_NAME.exec(pattern.query)?.[1];
  if (!name && !takesRest) return { items: [], loss: "redirection" };
  const { items, loss } = placeWithin(name ? { ...pattern, query: "" } : pattern);
  const places = items.flatMap((place) => within.flatMap((outer) => overlap(place, outer)));
  if (places.length === 0) return { items: [], loss: items.length > 0 ? "urlPattern" : loss };
  const target = name ? ({ in: "param", names: [name] } as const) : ({ in: "query" } as const);
  return { items: [nameless({ does: "unwrap", target }, places)], loss };
}

/** Takes a redirection whose target is one parameter's value, or the whole query. */
function readRedirection(source: string, within: readonly Place[], budget: Budget): Reading<Entry> {
  const takesRest = REST_CAPTURE.test(source);
  const head = source.replace(takesRest ? REST_CAPTURE : VALUE_CAPTURE, "");
  // The target is the first group, so there must be no other.
  const patterns = head === source || /(?<!\\)\((?!\?)/.test(head) ? null : readRegexPatterns(head, budget);
  if (!patterns) return { items: [], loss: "redirection" };
  return joinReadings(patterns.map((pattern) => readWrapper(pattern, takesRest, within)));
}

/** Takes a raw rule that cuts a path segment. Ours cuts it only where it is the last. */
function readRawRule(source: string, places: readonly Place[]): Reading<Entry> {
  const lastSegment = SEGMENT_RULE.exec(source)?.[1];
  return { items: lastSegment ? [nameless({ does: "cutSegment", lastSegment }, places)] : [], loss: "rawRule" };
}

function removal(does: "remove" | "removeAffiliate"): SourceReader {
  return (source, places, budget) => {
    const { items: names, loss } = readWholeNames(source, budget);
    return { items: names.length > 0 ? [{ action: { does }, names, places, exceptSites: [] }] : [], loss };
  };
}

const READERS = [
  ["rules", removal("remove")],
  ["referralMarketing", removal("removeAffiliate")],
  ["rawRules", readRawRule],
  ["redirections", readRedirection],
] as const;

/** A vague exception withdraws the rules of a provider for one site, and is left out of one for every site. */
function readExceptions(draft: Draft, label: string, provider: Provider, isGlobal: boolean): Exception[] {
  const names = [...provider.rules, ...provider.referralMarketing].flatMap((rule) => readWholeNames(rule, draft).items);
  const ownNames = new Set(names.map(({ text }) => text.toLowerCase()));
  return provider.exceptions.flatMap((source) => {
    const read = readException(source, ownNames, draft);
    spend(draft, read.items.length);
    const items = read.items.filter((exception) => !isGlobal || !isVague(exception));
    const loss = items.length < read.items.length ? "vagueException" : read.loss;
    if (items.length === 0) skip(draft, `${label}: ${source}`, loss ?? "notPages");
    else accept(draft, `${label}: ${source}`, loss ?? (items.some(({ path }) => path) ? "widerException" : undefined));
    return items;
  });
}

/** Gives the keep entries that the provider's exceptions call for. */
function addProvider(draft: Draft, label: string, provider: Provider): Entry[] {
  const scope = joinReadings(
    readRegexPatterns(provider.urlPattern, draft)?.map((pattern) => placeWithin(pattern)) ?? [],
  );
  const exceptions = readExceptions(
    draft,
    label,
    provider,
    scope.items.some(({ site }) => !site),
  );
  const keeps: Entry[] = [];
  if (provider.completeProvider) skip(draft, `${label}: ${provider.urlPattern}`, "blocksRequests");
  for (const [field, read] of READERS) {
    for (const source of provider[field]) {
      const rule = `${label}: ${source}`;
      const { items, loss } = read(source, scope.items, draft);
      spend(draft, (1 + items.length) * (1 + scope.items.length) * (1 + exceptions.length));
      const results = items.map((entry) => applyExceptions(entry, exceptions));
      if (scope.items.length === 0) skip(draft, rule, scope.loss ?? "urlPattern");
      else if (!results.some(({ entry }) => entry))
        skip(draft, rule, items.length > 0 ? "exception" : (loss ?? "namePattern"));
      else {
        const lostNames = results.some(({ entry }, index) => entry?.names.length !== items[index]?.names.length);
        accept(draft, rule, loss ?? scope.loss ?? (lostNames ? "exception" : undefined));
        for (const { entry, keptAt } of results) {
          if (!entry) continue;
          addEntry(draft, entry);
          keeps.push({
            action: { does: "keep", anyCase: true },
            names: entry.names,
            places: keptAt,
            exceptSites: [],
          });
        }
      }
    }
  }
  return keeps;
}

/** A keep rule would also stop a provider for that very path, so it leaves that one's names out. */
function addKeeps(draft: Draft, keeps: readonly Entry[]): void {
  const keyOf = ({ site, path, when }: Place, { text }: Name): string => `${site} ${path} ${when} ${text}`;
  const removed = new Set(
    draft.entries.flatMap(({ places, names }) => places.flatMap((place) => names.map((name) => keyOf(place, name)))),
  );
  for (const keep of keeps) {
    spend(draft, keep.places.length * keep.names.length);
    for (const place of keep.places) {
      const names = keep.names.filter((name) => !removed.has(keyOf(place, name)));
      if (names.length > 0) addEntry(draft, { ...keep, names, places: [place] });
    }
  }
}

export function readClearUrls(data: unknown): ListReading {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) return { ok: false, cause: "badListField", field: v.getDotPath(result.issues[0]) ?? "" };
  const providers = Object.entries(result.output.providers);
  const sizeOf = (provider: Provider): number =>
    READERS.reduce((sum, [field]) => sum + provider[field].length, 1 + provider.exceptions.length);
  if (providers.reduce((sum, [, provider]) => sum + sizeOf(provider), 0) > MAX_LIST_RULES) throw new ListTooLong();
  const draft = newDraft();
  const keeps = providers.flatMap(([label, provider]) => addProvider(draft, label, provider));
  addKeeps(draft, keeps);
  return { ok: true, ...finish(draft, "clearUrls", "ClearURLs") };
}
