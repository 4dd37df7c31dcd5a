import * as v from "valibot";
import { applyExceptions, type Exception, isVague, readException } from "./clearurls-exceptions.ts";
import {
  type Action,
  accept,
  addEntry,
  type Conversion,
  type Entry,
  finish,
  newConversion,
  skip,
} from "./conversion.ts";
import { ANY } from "./expand-regex.ts";
import { type Budget, ListTooLong, MAX_LIST_RULES, spend } from "./limits.ts";
import { type Name, readWholeNames } from "./names.ts";
import { joinReadings, type ListScope, overlap, scopeWithin } from "./scopes.ts";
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
type SourceReader = (source: string, scopes: readonly ListScope[], budget: Budget) => Reading<Entry>;

const nameless = (action: Action, scopes: readonly ListScope[]): Entry => ({
  action,
  names: [],
  scopes,
  exceptSites: [],
});

const VALUE_CAPTURE = /\((?:https?\??(?:%3A%2F%2F)?)?\[\^&\][*+]\)$/;
const REST_CAPTURE = /(?<=\\\?)\((?:https?\??)?\.[*+]\)$/;
const TARGET_NAME = new RegExp(`^[${ANY}&]*([\\w.-]{1,100})=$`);
const SEGMENT_RULE = /^\\?\/([\w=-]{1,100})\[\^\\?\/\?\]\*$/;

function readWrapper(pattern: UrlPattern, takesRest: boolean, within: readonly ListScope[]): Reading<Entry> {
  const name = TARGET_NAME.exec(pattern.query)?.[1];
  if (!name && !takesRest) return { items: [], loss: "redirection" };
  const { items, loss } = scopeWithin(name ? { ...pattern, query: "" } : pattern);
  const scopes = items.flatMap((scope) => within.flatMap((outer) => overlap(scope, outer)));
  if (scopes.length === 0) return { items: [], loss: items.length > 0 ? "urlPattern" : loss };
  const target = name ? ({ in: "param", names: [name] } as const) : ({ in: "query" } as const);
  return { items: [nameless({ does: "unwrap", target }, scopes)], loss };
}

/** Takes a redirection whose target is one parameter's value, or the whole query. */
function readRedirection(source: string, within: readonly ListScope[], budget: Budget): Reading<Entry> {
  const takesRest = REST_CAPTURE.test(source);
  const head = source.replace(takesRest ? REST_CAPTURE : VALUE_CAPTURE, "");
  // The target is the first group, so there must be no other.
  const patterns = head === source || /(?<!\\)\((?!\?)/.test(head) ? null : readRegexPatterns(head, budget);
  if (!patterns) return { items: [], loss: "redirection" };
  return joinReadings(patterns.map((pattern) => readWrapper(pattern, takesRest, within)));
}

/** Takes a raw rule that cuts a path segment. Ours cuts it only where it is the last. */
function readRawRule(source: string, scopes: readonly ListScope[]): Reading<Entry> {
  const lastSegment = SEGMENT_RULE.exec(source)?.[1];
  return { items: lastSegment ? [nameless({ does: "cutSegment", lastSegment }, scopes)] : [], loss: "rawRule" };
}

function removal(does: "remove" | "removeAffiliate"): SourceReader {
  return (source, scopes, budget) => {
    const { items: names, loss } = readWholeNames(source, budget);
    return { items: names.length > 0 ? [{ action: { does }, names, scopes, exceptSites: [] }] : [], loss };
  };
}

const READERS = [
  ["rules", removal("remove")],
  ["referralMarketing", removal("removeAffiliate")],
  ["rawRules", readRawRule],
  ["redirections", readRedirection],
] as const;

/** An exception that would hold for every URL turns off one site's provider. The provider for all sites ignores it. */
function readExceptions(conversion: Conversion, label: string, provider: Provider, isGlobal: boolean): Exception[] {
  const names = [...provider.rules, ...provider.referralMarketing].flatMap(
    (rule) => readWholeNames(rule, conversion).items,
  );
  const ownNames = new Set(names.map(({ text }) => text.toLowerCase()));
  return provider.exceptions.flatMap((source) => {
    const read = readException(source, ownNames, conversion);
    spend(conversion, read.items.length);
    const items = read.items.filter((exception) => !isGlobal || !isVague(exception));
    const loss = items.length < read.items.length ? "vagueException" : read.loss;
    if (items.length === 0) skip(conversion, `${label}: ${source}`, loss ?? "notPages");
    else
      accept(
        conversion,
        `${label}: ${source}`,
        loss ?? (items.some(({ path }) => path) ? "widerException" : undefined),
      );
    return items;
  });
}

/** Gives the keep entries that the provider's exceptions call for. */
function addProvider(conversion: Conversion, label: string, provider: Provider): Entry[] {
  const scope = joinReadings(
    readRegexPatterns(provider.urlPattern, conversion)?.map((pattern) => scopeWithin(pattern)) ?? [],
  );
  const exceptions = readExceptions(
    conversion,
    label,
    provider,
    scope.items.some(({ site }) => !site),
  );
  const keeps: Entry[] = [];
  if (provider.completeProvider) skip(conversion, `${label}: ${provider.urlPattern}`, "blocksRequests");
  for (const [field, read] of READERS) {
    for (const source of provider[field]) {
      const rule = `${label}: ${source}`;
      const { items, loss } = read(source, scope.items, conversion);
      spend(conversion, (1 + items.length) * (1 + scope.items.length) * (1 + exceptions.length));
      const results = items.map((entry) => applyExceptions(entry, exceptions));
      if (scope.items.length === 0) skip(conversion, rule, scope.loss ?? "urlPattern");
      else if (!results.some(({ entry }) => entry))
        skip(conversion, rule, items.length > 0 ? "exception" : (loss ?? "namePattern"));
      else {
        const lostNames = results.some(({ entry }, index) => entry?.names.length !== items[index]?.names.length);
        accept(conversion, rule, loss ?? scope.loss ?? (lostNames ? "exception" : undefined));
        for (const { entry, keptAt } of results) {
          if (!entry) continue;
          addEntry(conversion, entry);
          keeps.push({
            action: { does: "keep", anyCase: true },
            names: entry.names,
            scopes: keptAt,
            exceptSites: [],
          });
        }
      }
    }
  }
  return keeps;
}

/** Another provider may remove a name on exactly the excepted path. The keep rule must not stop that, so it omits the name. */
function addKeeps(conversion: Conversion, keeps: readonly Entry[]): void {
  const keyOf = ({ site, path, when }: ListScope, { text }: Name): string => `${site} ${path} ${when} ${text}`;
  const removed = new Set(
    conversion.entries.flatMap(({ scopes, names }) =>
      scopes.flatMap((scope) => names.map((name) => keyOf(scope, name))),
    ),
  );
  for (const keep of keeps) {
    spend(conversion, keep.scopes.length * keep.names.length);
    for (const scope of keep.scopes) {
      const names = keep.names.filter((name) => !removed.has(keyOf(scope, name)));
      if (names.length > 0) addEntry(conversion, { ...keep, names, scopes: [scope] });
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
  const conversion = newConversion();
  const keeps = providers.flatMap(([label, provider]) => addProvider(conversion, label, provider));
  addKeeps(conversion, keeps);
  return { ok: true, ...finish(conversion, "clearUrls", "ClearURLs") };
}
