import type { Formats } from "../platform/protocol/content.ts";
import { isOn } from "./answers.ts";
import { askToClean } from "./copies.ts";
import { type Anchor, anchorOf, formatsIn, setFormats } from "./dom.ts";
import { afterPageListeners } from "./events.ts";
import { cleanAddressOf, setTemporarily } from "./links.ts";

/** Firefox's way to let a page call a content script's function. */
declare function exportFunction<Shared>(shared: Shared, page: Window): Shared;

/** If the browser has started no drag this far from the press, the page is moving the link by itself. */
const MAX_DRAG_THRESHOLD_PX = 30;

/** The link on which the button is down. Aborting `listening` ends the listeners of that press, and of its drag. */
let press: { readonly anchor: Anchor; readonly listening: AbortController } | undefined;
let undoSwap: (() => void) | undefined;

/** As a browser writes it. Null to leave the link. */
function cleanForDrag(anchor: Anchor): string | null {
  const cleaned = isOn("copies") ? cleanAddressOf(anchor, "copy") : anchor.href;
  return cleaned === anchor.href ? null : new URL(cleaned).href;
}

/**
 * Chromium forgets a link's title when a script sets the drag's URL, and a bookmark would then have no name. So the link
 * itself is clean during each move that may start the drag, and Chromium writes the clean data by itself.
 */
function swapDuringMoves(anchor: Anchor, start: PointerEvent, signal: AbortSignal): void {
  function onMove(move: PointerEvent): void {
    undoSwap?.();
    if (Math.hypot(move.x - start.x, move.y - start.y) > MAX_DRAG_THRESHOLD_PX)
      removeEventListener("pointermove", onMove, true);
    afterPageListeners(move, () => {
      const cleaned = move.buttons > 0 && cleanForDrag(anchor);
      if (cleaned) undoSwap = setTemporarily(anchor, "href", cleaned);
    });
  }
  addEventListener("pointermove", onMove, { capture: true, signal });
}

export function onLinkRelease(): void {
  undoSwap?.();
  press?.listening.abort();
  press = undefined;
}

export function onLinkPress(event: PointerEvent): void {
  onLinkRelease();
  const anchor = event.button === 0 ? anchorOf(event) : undefined;
  if (!anchor?.draggable || anchor.isContentEditable) return;
  press = { anchor, listening: new AbortController() };
  if (!IS_FIREFOX) swapDuringMoves(anchor, event, press.listening.signal);
}

/** Those of the browser's formats that hold the URL `from`, with `to` in its place. Firefox has a title on a second line. */
function replaced(formats: Formats, from: string, to: string): Formats {
  const asHref = (url: string): string => `href="${url.replaceAll("&", "&amp;")}"`;
  const replace = (type: string, text: string): string =>
    type === "text/html"
      ? text.replace(asHref(from), () => asHref(to))
      : text.replace(/[^\r\n]+/g, (line) => (line === from ? to : line));
  const all = Object.entries(formats).map(([type, text]) => [type, replace(type, text)] as const);
  return Object.fromEntries(all.filter(([type, text]) => text !== formats[type]));
}

/**
 * A page often sets the link's own address as the text, which in Firefox changes nothing that we could compare. So this
 * notes whether the page reaches for this one drag's `setData`, and hands it the browser's own.
 */
function watchSetData(data: DataTransfer, onUse: () => void): void {
  const { wrappedJSObject: inPage } = data as DataTransfer & { readonly wrappedJSObject: DataTransfer };
  const { setData } = inPage;
  const get = exportFunction(() => {
    onUse();
    return setData;
  }, window);
  Object.defineProperty(inPage, "setData", { get, configurable: true });
}

/** Firefox hides from the page's listeners what we write, and then refuses their own writes. So they go first. */
export function onDragStart(event: DragEvent): void {
  undoSwap?.();
  const data = event.dataTransfer;
  const cleaned = press && cleanForDrag(press.anchor);
  if (!press || !cleaned || !data) return;
  const original = press.anchor.href;
  const options = { capture: true, signal: press.listening.signal };
  // A selection that begins in the link, or a card around it, is no drag of the link.
  if (![original, cleaned].includes(data.getData("URL"))) return;
  const before = formatsIn(data);
  let isPagesOwn = false;
  if (IS_FIREFOX)
    watchSetData(data, () => {
      isPagesOwn = true;
    });
  afterPageListeners(event, () => {
    const after = formatsIn(data);
    if (isPagesOwn || JSON.stringify(after) !== JSON.stringify(before)) {
      // What Chromium wrote during the swap goes back to how it would have been.
      const untouched = Object.entries(after).filter(([type, text]) => before[type] === text);
      if (!IS_FIREFOX) setFormats(data, replaced(Object.fromEntries(untouched), cleaned, original));
      return;
    }
    setFormats(data, replaced(after, original, cleaned));
    addEventListener("dragend", (end) => onDragEnd(end, original), options);
  });
}

/** The background explains the change, and offers the original. */
function onDragEnd({ dataTransfer }: DragEvent, original: string): void {
  onLinkRelease();
  if (dataTransfer?.dropEffect === "none") return;
  void askToClean({ method: "drag", formats: { "text/plain": original }, scope: "link" });
}
