import { chromiumApi } from "../platform/chromium.ts";
import type { Formats, Hyperlink } from "../platform/protocol/content.ts";

export type Anchor = HTMLAnchorElement | HTMLAreaElement;
export type Field = HTMLInputElement | HTMLTextAreaElement;

const MAX_LABEL_LENGTH = 500;
const MIN_VISIBLE_PX = 5;

const isAnchor = (node: unknown): node is Anchor =>
  node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement;

export const isField = (node: unknown): node is Field =>
  node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;

export const isRichEditor = (node: unknown): boolean => node instanceof HTMLElement && node.isContentEditable;

/** Pages hide a field by making it tiny or transparent, by moving it off the screen, or by clipping it. */
export function isVisibleField(field: Field): boolean {
  const { left, right, top, bottom } = field.getBoundingClientRect();
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const [width, height] = [Math.min(right, innerWidth) - x, Math.min(bottom, innerHeight) - y];
  if (Math.min(width, height) < MIN_VISIBLE_PX || !field.checkVisibility({ opacityProperty: true })) return false;
  return (field.getRootNode() as Document).elementsFromPoint(x + width / 2, y + height / 2).includes(field);
}

/** Closed roots too, which extensions may enter. */
export function shadowRootOf(node: unknown): ShadowRoot | null {
  if (!(node instanceof HTMLElement)) return null;
  return IS_FIREFOX
    ? (node as HTMLElement & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot
    : chromiumApi.dom.openOrClosedShadowRoot(node);
}

/** Follows `step` down through nested shadow roots. */
export function deepest(start: Element | null, step: (root: ShadowRoot) => Element | null): Element | null {
  const root = shadowRootOf(start);
  const inner = root && step(root);
  return inner && root.contains(inner) ? deepest(inner, step) : start;
}

export const focusedElement = (): Element | null => deepest(document.activeElement, (root) => root.activeElement);

export function anchorOf(event: Event): Anchor | undefined {
  const path = event.composedPath();
  // The path stops at a closed shadow root. A focus, or a click from the keyboard, has no coordinates.
  const step = (root: ShadowRoot): Element | null =>
    event instanceof MouseEvent && (event.type !== "click" || event.detail > 0)
      ? root.elementFromPoint(event.clientX, event.clientY)
      : root.activeElement;
  const target = path[0] instanceof Element ? deepest(path[0], step) : null;
  return [target?.closest("a, area"), ...path].find(isAnchor);
}

export function hyperlinkOf(anchor: Anchor): Hyperlink {
  const names = [anchor.textContent, anchor.ariaLabel, anchor.title, anchor.querySelector("img")?.alt];
  return { url: anchor.href, label: names.join(" ").replace(/\s+/g, " ").trim().slice(0, MAX_LABEL_LENGTH) };
}

/** One link, with nothing but white space around it. */
export const isLoneLink = (text: string | null): boolean => /^\s*https?:\S+\s*$/i.test(text ?? "");

export const formatsIn = (data: DataTransfer): Formats =>
  Object.fromEntries(data.types.filter((type) => type !== "Files").map((type) => [type, data.getData(type)]));

export function setFormats(data: DataTransfer, formats: Formats): void {
  for (const [type, text] of Object.entries(formats)) data.setData(type, text);
}
