import { MAX_URL_LENGTH } from "../core/url/index.ts";
import { ask } from "../platform/messages.ts";
import type { Copy, Formats } from "../platform/protocol/content.ts";
import { isOn } from "./answers.ts";
import { type Gesture, lastGesture, linkOfUsersCopy, noteEditCommand, scopeOfPageCopy } from "./copy-scope.ts";
import { formatsIn, setFormats } from "./dom.ts";
import { afterPageListeners, ifSentByBrowser, within } from "./events.ts";
import type { Written } from "./page-events.ts";
import { selectedPlainText } from "./selection.ts";

// A copy goes to the clipboard as it is. Then we ask the background once, and write the clean one over it.

const PLAIN = "text/plain";
/** Nobody turns to another tab or app and copies something there in less time than this. */
const MIN_ABSENCE_MS = 1000;
/** An `alert()` keeps us waiting too. If it stays open for longer than this, the user has probably been away. */
const MAX_DIALOG_MS = 15_000;
const FOCUS_RETURN_MS = 1000;

interface Started {
  readonly time: number;
  readonly gesture: Gesture;
}

/** The frame's latest copy. An answer about an earlier one must not write over it. */
let latest: Started | undefined;
/** A call of navigator.clipboard that the page had the right to make, until it is done. */
let pageWrite: Started | undefined;
/** What our own execCommand is about to put on the clipboard. */
let rewriting: Formats | undefined;

function startCopy(): Started {
  latest = { time: performance.now(), gesture: lastGesture() };
  return latest;
}

function mayNeedCleaning(formats: Formats): boolean {
  const all = Object.values(formats).join();
  return isOn("copies") !== false && all.length <= MAX_URL_LENGTH && /https?:/i.test(all);
}

export const askToClean = (copy: Copy): Promise<Formats | null> => ask("cleanCopy", copy).catch(() => null);

/** The background has told the user that the link is clean, and must take that back. */
export const reportTooLate = (changed: Formats): void => void ask("answeredTooLate", changed);

/** Unlike navigator.clipboard, this works on plain http, in any frame, and without the focus. */
function rewrite(formats: Formats): boolean {
  rewriting = formats;
  document.execCommand("copy");
  const isDone = rewriting === undefined;
  rewriting = undefined;
  return isDone;
}

/** We may not read the clipboard, so we cannot see a copy that was made elsewhere while we waited. */
async function mayHaveCopiedElsewhere({ time }: Started): Promise<boolean> {
  const waited = performance.now() - time;
  if (waited < MIN_ABSENCE_MS) return false;
  // Chromium gives the focus back a moment after a dialog has closed.
  if (!document.hasFocus())
    await within(FOCUS_RETURN_MS, new Promise((resolve) => addEventListener("focus", resolve, { once: true })));
  return waited > MAX_DIALOG_MS || !document.hasFocus();
}

async function cleanClipboard(
  started: Started,
  { formats, scope }: Pick<Copy, "formats" | "scope">,
  write: (formats: Formats) => boolean | Promise<boolean> = rewrite,
): Promise<void> {
  const changed = await askToClean({ method: "copy", formats, scope });
  if (!changed) return;
  const isLate = await mayHaveCopiedElsewhere(started);
  if (started === latest && (isLate || !(await write({ ...formats, ...changed })))) reportTooLate(changed);
}

/** Ctrl+C, the browser's Copy item and execCommand("copy"). */
export function onCopy(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data) return;
  if (rewriting) {
    event.stopImmediatePropagation();
    event.preventDefault();
    setFormats(data, rewriting);
    rewriting = undefined;
    return;
  }
  const started = startCopy();
  const [target] = event.composedPath();
  let isUsers = false;
  ifSentByBrowser(event, () => {
    isUsers = true;
    noteEditCommand();
  });
  afterPageListeners(event, () => {
    // The page handles the user's Ctrl+C itself, as a grid or an editor does.
    if (isUsers && event.defaultPrevented) return;
    const selected = isUsers ? linkOfUsersCopy(target) : selectedPlainText(target);
    const formats = event.defaultPrevented ? formatsIn(data) : { [PLAIN]: selected ?? "" };
    const scope = mayNeedCleaning(formats) && (isUsers ? "link" : scopeOfPageCopy(formats, started.gesture));
    if (scope) void cleanClipboard(started, { formats, scope });
  });
}

export function onCut(): void {
  noteEditCommand();
  startCopy();
}

/**
 * The page calls navigator.clipboard. It can forge this event, so it counts only while the page may write by itself.
 * That is judged now: by the time that the write is done, an `alert()` or a slow picture may have outlasted the click.
 */
export function onPageWriting(): void {
  const started = startCopy();
  pageWrite = navigator.userActivation.isActive ? started : undefined;
}

export async function onPageWritten(written: Written): Promise<void> {
  const started = pageWrite;
  pageWrite = undefined;
  if (!started) return;
  const formats: Record<string, string> = {};
  const files: Record<string, Blob> = {};
  for (const [type, content] of written) {
    if (typeof content === "string") formats[type] = content;
    else if (type.startsWith("image/")) files[type] = content;
    else formats[type] = await content.text();
  }
  const scope = mayNeedCleaning(formats) && scopeOfPageCopy(formats, started.gesture);
  const writeWithFiles = (texts: Formats): Promise<boolean> =>
    navigator.clipboard.write([new ClipboardItem({ ...files, ...texts })]).then(
      () => true,
      () => false,
    );
  if (scope)
    await cleanClipboard(started, { formats, scope }, Object.keys(files).length > 0 ? writeWithFiles : rewrite);
}
