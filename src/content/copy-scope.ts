import type { Copy, Formats } from "../platform/protocol/content.ts";
import { focusedElement, isField, isLoneLink, isRichEditor, isVisibleField } from "./dom.ts";
import { selectedLink, selectedText } from "./selection.ts";

// Decides whether a copy is cleaned. A share button's is. A spreadsheet's or an editor's is not: that is the app's own
// data, and must come back unchanged with a paste.

const CELLS = "td, [role=cell], [role=gridcell]";
const EDITORS = "[role=code], [role=textbox]";
/** An app that copies for itself adds a format of its own, as Monaco does with `vscode-editor-data`. */
const SHARED_FORMAT = /^text\/(?:plain|html|uri-list)$/;
/** The Cut item of an app's menu, or an item that names the shortcut which it stands for. */
const EDIT_COMMAND = /^\s*cut\s*$|(?:ctrl|⌘)[\s+-]*[cx]\s*$/i;
const MAX_LABEL_LENGTH = 100;

/** The user's last key or click, as it was before the page's own listeners ran. */
export interface Gesture {
  /** Whether it may have pressed a share button. */
  readonly mayShare: boolean;
  readonly selected: string;
  readonly inEditor: boolean;
}

const NO_SHARE: Gesture = { mayShare: false, selected: "", inEditor: false };

/** A frame can copy for a click in its parent, and then has seen no gesture itself. */
let gesture: Gesture = { ...NO_SHARE, mayShare: true };
let isMenuOnData = false;

export const lastGesture = (): Gesture => gesture;

const squeezed = (text: string | null): string => text?.replace(/\s+/g, "") ?? "";

/** Grids and code editors take their keys in a field that nobody sees. */
const isHiddenField = (element: Element | null): boolean => isField(element) && !isVisibleField(element);

/** Enter and the space bar press a button, unless they are typed into an editor. */
function mayPressShare(event: KeyboardEvent | PointerEvent, target: Element): boolean {
  if (isMenuOnData) return false;
  if (event instanceof KeyboardEvent)
    return /^(?:Enter| )$/.test(event.key) && !isRichEditor(target) && !target.closest(EDITORS);
  const control = target.closest("button, [role^=menuitem], li, a") ?? target;
  return !EDIT_COMMAND.test(control.textContent?.slice(0, MAX_LABEL_LENGTH) ?? "");
}

/** A page often selects a text itself to copy it, so only the selection from before the click is the user's. */
function usersSelection(target: Element): string {
  const [selected, focused] = [selectedText(target), focusedElement()];
  // A share box is a read-only or hidden field that selects its own text.
  return selected && isField(focused) && (focused.readOnly || !isVisibleField(focused)) ? "" : selected;
}

/** A key or a pointer has gone down. */
export function noteGesture(event: KeyboardEvent | PointerEvent): void {
  const [target] = event.composedPath();
  const key = event instanceof KeyboardEvent ? event.key : "";
  if (!(target instanceof Element) || /^(?:Shift|Control|Alt|Meta)$/.test(key)) return;
  gesture = mayPressShare(event, target)
    ? { mayShare: true, selected: usersSelection(target), inEditor: isRichEditor(focusedElement()) }
    : NO_SHARE;
  // The arrow keys and Enter still work the menu.
  if (event.type === "pointerdown" || key === "Escape" || key === "Tab") isMenuOnData = false;
}

export function noteClickWithoutPointer(event: PointerEvent): void {
  if (!event.pointerType) noteGesture(event);
}

/** The user pressed Ctrl+C or Ctrl+X. What the page's script then writes is the app's own copy, and no share. */
export function noteEditCommand(): void {
  gesture = NO_SHARE;
}

/** The next click may be on the Copy or Cut of a grid's own menu. A canvas has no cells that we could look at. */
export function noteMenu(event: MouseEvent): void {
  gesture = NO_SHARE;
  isMenuOnData =
    isHiddenField(focusedElement()) ||
    document
      .elementsFromPoint(event.clientX, event.clientY)
      .some(
        (element) =>
          element.matches(`canvas, ${EDITORS}`) || (element.matches(CELLS) && isLoneLink(element.textContent)),
      );
}

function isShownAsData(text: string): boolean {
  const written = squeezed(text);
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
  // A share box may show its one link as inline code, so only a block counts for that.
  const code = all(`pre, ${EDITORS}${/\S\s+\S/.test(text) ? ", code" : ""}`);
  const lines = new Set(text.split("\n").map(squeezed));
  return (
    code.some(({ textContent }) => squeezed(textContent).includes(written)) ||
    all(CELLS).some((cell) => isLoneLink(cell.textContent) && lines.has(squeezed(cell.textContent)))
  );
}

/** What to clean when a page's script copies: a lone link, links in a caption too, or nothing (null). */
export function scopeOfPageCopy(formats: Formats, { mayShare, selected, inEditor }: Gesture): Copy["scope"] | null {
  const text = formats["text/plain"] ?? Object.values(formats).join();
  const hasOwnFormat = Object.keys(formats).some((type) => !SHARED_FORMAT.test(type));
  if (!mayShare || hasOwnFormat || /<table\b/i.test(formats["text/html"] ?? "") || isShownAsData(text)) return null;
  const [before, written] = [squeezed(selected), squeezed(text)];
  const isUsersSelection = before.includes(written) || (before.includes("://") && written.includes(before));
  if (!isUsersSelection) return "caption";
  return inEditor ? null : "link";
}

/** The one link that the user has selected and copies. Null for anything else, and inside a grid or an editor. */
export function linkOfUsersCopy(target: unknown): string | null {
  const focused = focusedElement();
  const isInApp = isRichEditor(focused) || isHiddenField(focused) || focused?.closest("[role=grid], [role=code]");
  return isInApp ? null : selectedLink(target);
}
