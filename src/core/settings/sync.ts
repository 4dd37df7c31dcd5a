import { FIELDS, type Item, type Items, idOf, itemsOf, listOf, settingsOf } from "./items.ts";
import { readSettings, type Settings } from "./schema.ts";

// Each machine keeps a ledger of when each item was last added or deleted, and for each item the later entry wins. The
// browser's sync only carries entries. If it drops or overwrites one, a machine that has it writes it again.

/** A time in seconds and the item or, for a deletion, the time alone. */
type Entry = readonly [time: number, item?: Item];

/** By the item's id. */
export type Ledger = Readonly<Record<string, Entry>>;

/** What `storage.sync` holds: buckets of entries, like `{ "b17": { "1x09…k3": [1798761600, { … }] } }`. */
export type SyncStore = Readonly<Record<string, unknown>>;

// Chromium and Firefox both allow 512 keys, 8,192 bytes under each and 102,400 in all. We leave a little room.
const BUCKETS = 400;
const MAX_BUCKET_BYTES = 8000;
const MAX_BYTES = 100_000;

const bucketOf = (id: string): string => `b${Number.parseInt(id.slice(-4), 36) % BUCKETS}`;

/** Chromium writes `<` as `\u003C` before it counts. */
const bytesOf = (value: unknown): number =>
  new TextEncoder().encode(JSON.stringify(value).replaceAll("<", "\\u003C")).length;

/** Without a list's contents, and without the sync's own switch. */
function syncedItems(settings: Settings): Items {
  const lists = settings.lists.flatMap(({ subscription, ...list }) =>
    subscription ? { ...list, rules: [], subscription: { url: subscription.url } } : [],
  );
  return itemsOf({ ...settings, switches: { ...settings.switches, sync: false }, lists });
}

function isKnownItem(id: string, item: Item): boolean {
  if (!FIELDS.includes(item.field)) return false;
  if (item.list) return typeof item.value === "string" && idOf(item) === id;
  const reading = readSettings(listOf(item) ? { lists: [item.value] } : settingsOf([[id, item]]));
  return reading.ok && syncedItems(reading.settings).has(id);
}

/** An entry that only a newer version can read stays out of the ledger. So this one never changes or deletes it. */
function readable(entries: readonly [string, unknown][]): [string, Entry][] {
  return entries.filter((pair): pair is [string, Entry] => {
    const [id, entry] = pair;
    return (
      Array.isArray(entry) && Number.isFinite(entry[0]) && (entry.length === 1 || isKnownItem(id, Object(entry[1])))
    );
  });
}

const entriesIn = (store: SyncStore): Map<string, Entry> =>
  new Map(readable(Object.values(store).flatMap((bucket) => Object.entries(Object(bucket)))));

/** In the same second, an addition wins over a deletion. */
function isLater(entry: Entry, other: Entry | undefined): boolean {
  return !other || entry[0] > other[0] || (entry[0] === other[0] && entry.length > other.length);
}

interface Machine {
  readonly settings: Settings;
  readonly ledger: Ledger;
}

/**
 * Enters the machine's own changes into its ledger, and gives it those of the others.
 * When the sync `hasJustStarted`, what the machine lacks is not a deletion: turning the sync on merges.
 */
export function receive(
  { settings, ledger }: Machine,
  store: SyncStore,
  now: number,
  hasJustStarted: boolean,
): Machine {
  const entries = new Map(readable(Object.entries(ledger)));
  const theirs = entriesIn(store);
  const items = syncedItems(settings);
  // A change comes after all that it has seen, even if this machine's clock is behind.
  const timeFor = (id: string): number =>
    Math.max(now, ...[entries, theirs].map((seen) => (seen.get(id)?.[0] ?? 0) + 1));

  for (const [id, item] of items) if (!entries.get(id)?.[1]) entries.set(id, [timeFor(id), item]);
  for (const [id, [, item]] of entries) {
    // A turned-off rule can arrive before its list.
    const isAwaited = item?.list !== undefined && !items.has(item.list);
    if (item && !items.has(id) && !isAwaited && !hasJustStarted) entries.set(id, [timeFor(id)]);
  }
  for (const [id, entry] of theirs) if (isLater(entry, entries.get(id))) entries.set(id, entry);

  const isDeleted = (id: string): boolean => items.has(id) && !entries.get(id)?.[1];
  const added = [...entries].flatMap(([id, [, item]]): [string, Item][] =>
    item && !items.has(id) && (!item.list || entries.get(item.list)?.[1]) ? [[id, item]] : [],
  );
  const hasChanged = added.length > 0 || [...items.keys()].some(isDeleted);
  return {
    settings: hasChanged
      ? settingsOf([...[...itemsOf(settings)].filter(([id]) => !isDeleted(id)), ...added])
      : settings,
    ledger: Object.fromEntries(entries),
  };
}

/** The buckets to write so that the store has the ledger's news, and the items for which it has no room. */
export function send(ledger: Ledger, store: SyncStore): { readonly writes: SyncStore; readonly unsynced: Item[] } {
  const theirs = entriesIn(store);
  const news = Object.entries(ledger)
    // A deletion needs no room until a machine offers the deleted item.
    .filter(([id, entry]) => isLater(entry, theirs.get(id)) && (entry[1] || theirs.get(id)?.[1]))
    // Deletions make room, and then switches and sites fit before long rules.
    .sort(([, first], [, second]) => bytesOf(first) - bytesOf(second));
  const writes: Record<string, unknown> = {};
  const unsynced: Item[] = [];
  let total = bytesOf(store);
  for (const [id, entry] of news) {
    const key = bucketOf(id);
    const before = writes[key] ?? store[key];
    const bucket = { ...Object(before), [id]: entry };
    const growth = bytesOf({ [key]: bucket }) - (before ? bytesOf({ [key]: before }) : 0);
    if (entry[1] && growth > 0 && (bytesOf(bucket) > MAX_BUCKET_BYTES || total + growth > MAX_BYTES))
      unsynced.push(entry[1]);
    else {
      writes[key] = bucket;
      total += growth;
    }
  }
  return { writes, unsynced };
}
