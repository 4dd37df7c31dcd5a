import { type ListImport, readList } from "../../core/lists/index.ts";
import {
  findSameList,
  type ImportedList,
  KNOWN_LISTS,
  locks,
  namedList,
  type Subscription,
  unusedName,
} from "../../core/settings/index.ts";
import { parseUrl } from "../../core/url/index.ts";
import { browser } from "../../platform/browser.ts";
import {
  MAX_DOWNLOAD_MEGABYTES,
  type UpdateFailure,
  type UpdateRecord,
  type UpdateRecords,
} from "../../platform/protocol/settings.ts";
import { createSerial } from "../../platform/serial.ts";
import { readStoredSettings, updateRecords } from "../../platform/stored-settings.ts";
import { download } from "../network.ts";
import { currentCleaner, onSettingsApplied, updateLists } from "../settings/store.ts";

const HOUR = 60 * 60 * 1000;
const UPDATE_AFTER = 24 * HOUR;
const RETRY_AFTER = 2 * HOUR;

const serial = createSerial();

async function subscriptions(): Promise<Subscription[]> {
  return (await currentCleaner()).settings.lists.flatMap(({ subscription }) => subscription ?? []);
}

/** Drops the records of lists that are gone, since an address may be private. */
async function withoutDeleted(records: UpdateRecords): Promise<UpdateRecords> {
  const subscribed = new Set((await subscriptions()).map(({ url }) => url));
  return Object.fromEntries(Object.entries(records).filter(([url]) => subscribed.has(url)));
}

async function record(url: string, change: Partial<UpdateRecord>): Promise<void> {
  const records = await updateRecords.read();
  const changed = { ...records, [url]: { ...records[url], triedAt: Date.now(), ...change } };
  await updateRecords.write(await withoutDeleted(changed));
}

/** A shorter list can lose half its length by an ordinary edit. */
const MIN_COMPARED_LENGTH = 1000;

/** A filter list has no end mark, and a line that was cut short would name another parameter. */
function seemsCutOff(text: string, { length = 0, endsInNewline }: Subscription): boolean {
  if (length >= MIN_COMPARED_LENGTH && text.length < length / 2) return true;
  return Boolean(endsInNewline) && text.length < length && !text.endsWith("\n");
}

/** The list in a download, if it is fit to replace the one that `last` describes. */
function readDownload(text: string, last: Subscription): ListImport | UpdateFailure {
  // A sign-in page may well quote a rule, and so does a code host's page about the list.
  if (text.trimStart().startsWith("<")) return { cause: "webPage" };
  const list = readList(text, new URL(last.url).host);
  if (!list.ok) {
    if (list.cause === "brokenJson") return { cause: "cutOff" };
    return { cause: list.cause === "empty" || list.cause === "listTooLong" ? list.cause : "notAList" };
  }
  if (list.refusal) return { cause: "removesNothing", reason: list.refusal };
  return list.format === "filterList" && seemsCutOff(text, last) ? { cause: "shrunk" } : list;
}

/** The name under which a downloaded list is stored, or none if it is no longer wanted. */
type Naming = (lists: readonly ImportedList[], list: ListImport) => string | undefined;

async function fetchList(last: Subscription, naming: Naming): Promise<UpdateFailure | null> {
  const { url } = last;
  const answer = await download(url, {
    maxBytes: MAX_DOWNLOAD_MEGABYTES * 1024 * 1024,
    etag: last.etag,
    lastModified: last.lastModified,
  });
  if (!answer.ok) return answer;
  if (!answer.changed) return last.etag || last.lastModified ? null : { cause: "empty" };
  const { text, etag, lastModified } = answer;
  const list = readDownload(text, last);
  if ("cause" in list) return list;
  const subscription = {
    url,
    ...(etag && { etag }),
    ...(lastModified && { lastModified }),
    length: text.length,
    endsInNewline: text.endsWith("\n"),
  };
  const result = await updateLists(({ lists }) => {
    const name = naming(lists, list);
    return name ? [{ type: "addList", list: { ...namedList(name, list.rules), subscription } }] : [];
  });
  return result.ok ? null : { cause: "notStored" };
}

const subscribedName = (lists: readonly ImportedList[], url: string): string | undefined =>
  lists.find(({ subscription }) => subscription?.url === url)?.name;

async function refresh(
  last: Subscription,
  naming: Naming = (lists) => subscribedName(lists, last.url),
): Promise<UpdateFailure | null> {
  // Noted first, so that a download which stops the background is not tried again at every wake.
  await record(last.url, {});
  const failure = await fetchList(last, naming);
  await record(last.url, failure ? { failure } : { failure, currentAt: Date.now() });
  return failure;
}

/** A list that was imported once becomes the subscription, so that its turned-off rules stay off. */
function newSubscriptionName(lists: readonly ImportedList[], name: string, { rules }: ListImport): string {
  const imported = lists.filter(({ subscription }) => !subscription);
  return findSameList(imported, name, rules)?.name ?? unusedName(name, lists);
}

export function subscribe(typed: string): Promise<UpdateFailure | null> {
  return serial(async () => {
    const text = typed.trim();
    const address = parseUrl(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
    if (address?.protocol !== "https:" || address.username || address.href.length > 1000) return { cause: "notHttps" };
    address.hash = "";
    const url = address.href;
    const knownName = Object.values(KNOWN_LISTS).find((known) => known.url === url)?.name;
    const last = (await subscriptions()).find((each) => each.url === url);
    if (!last && locks((await readStoredSettings()).policy, "lists")) return { cause: "locked" };
    return refresh(
      last ?? { url },
      (lists, list) => subscribedName(lists, url) ?? newSubscriptionName(lists, knownName ?? list.title, list),
    );
  });
}

function isDue(last: UpdateRecord | undefined): boolean {
  if (!last) return true;
  const hasSucceeded = last.currentAt !== undefined && last.currentAt >= last.triedAt;
  // A clock that was set back must not hold the updates up.
  return Math.abs(Date.now() - last.triedAt) >= (hasSucceeded ? UPDATE_AFTER : RETRY_AFTER);
}

/** Writing back unchanged records could undo one that a private window's background has stored since the read. */
async function forgetDeletedLists(): Promise<void> {
  const records = await updateRecords.read();
  const kept = await withoutDeleted(records);
  if (Object.keys(kept).length < Object.keys(records).length) await updateRecords.write(kept);
}

function updateDueLists(): Promise<void> {
  return serial(async () => {
    await forgetDeletedLists();
    for (const subscription of await subscriptions()) {
      if (isDue((await updateRecords.read())[subscription.url])) await refresh(subscription);
    }
  });
}

/**
 * Browsing wakes the background all day, and one that stays awake has the timer.
 * So updates need no `alarms` permission.
 */
export function keepListsCurrent(): void {
  if (browser.extension.inIncognitoContext) return;
  void updateDueLists();
  // A policy, the sync or an import can bring a subscription that has no rules yet.
  onSettingsApplied(updateDueLists);
  setInterval(updateDueLists, HOUR);
}
