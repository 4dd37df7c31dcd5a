import type { SelectedContent } from "../platform/protocol/content.ts";
import { focusedElement, hyperlinkOf, isField, isLoneLink, shadowRootOf } from "./dom.ts";

/** Chromium keeps a selection inside shadow DOM on its root. */
export function selectionAt(target: unknown): Selection | null {
  const root = shadowRootOf(target) ?? (target instanceof Node ? target.getRootNode() : null);
  const selection = (root as Partial<Document> | null)?.getSelection?.() ?? getSelection();
  return selection?.rangeCount ? selection : null;
}

/** Null if no field has a selection. A password is never read. */
function selectedInField(): string | null {
  const field = focusedElement();
  if (!isField(field)) return null;
  if (field.type === "password") return "";
  const { value, selectionStart, selectionEnd } = field;
  return selectionStart === selectionEnd ? null : value.slice(selectionStart ?? 0, selectionEnd ?? 0);
}

export const selectedText = (target: unknown): string => selectedInField() ?? selectionAt(target)?.toString() ?? "";

function holds(target: unknown, selector: string): boolean {
  const content = selectedInField() === null ? selectionAt(target)?.getRangeAt(0).cloneContents() : null;
  return Boolean(content?.querySelector(selector));
}

/** The selected text, if it may be one link and no picture or table comes with it. */
export function selectedLink(target: unknown): string | null {
  const text = selectedText(target);
  return isLoneLink(text) && !holds(target, "img, svg, video, canvas, table") ? text : null;
}

/** The selected text, if it is one link or has no formatting to lose. */
export function selectedPlainText(target: unknown): string | null {
  return selectedLink(target) ?? (holds(target, ":not(br, div, p, span)") ? null : selectedText(target));
}

/** A range also meets the elements that it only touches, as at the end of a paragraph selected by a triple click. */
function coversPartOf(range: Range, element: Element): boolean {
  if (!range.intersectsNode(element)) return false;
  const [holdsStart, holdsEnd] = [element.contains(range.startContainer), element.contains(range.endContainer)];
  if (!holdsStart && !holdsEnd) return true;
  const part = range.cloneRange();
  if (!holdsStart) part.setStart(element, 0);
  if (!holdsEnd) part.setEnd(element, element.childNodes.length);
  return part.toString().trim() !== "";
}

/** The browser's menu gives only the start of a long selection, and none of its hyperlinks. */
export function selectedContent(target: unknown): SelectedContent {
  const range = selectedInField() === null ? selectionAt(target)?.getRangeAt(0) : undefined;
  const root = range?.commonAncestorContainer.getRootNode() as ParentNode | undefined;
  const hyperlinks = [...(root?.querySelectorAll<HTMLAnchorElement>("a[href]") ?? [])]
    .filter(
      (anchor) => /^https?:/.test(anchor.href) && range && coversPartOf(range, anchor) && anchor.checkVisibility(),
    )
    .map(hyperlinkOf);
  return { text: selectedText(target), hyperlinks };
}
