import { deepest, shadowRootOf } from "./shadow.ts";

/** The text that the browser is about to copy, or null if it is secret or more than text. */
export function selectedText(event: Event): string | null {
  const focused = deepest(document.activeElement, (root) => root.activeElement);
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) {
    if (focused.type === "password") return null;
    const { value, selectionStart, selectionEnd } = focused;
    if (selectionStart !== selectionEnd) return value.slice(selectionStart ?? 0, selectionEnd ?? 0);
  }
  const [target] = event.composedPath();
  const root = shadowRootOf(target) ?? (target instanceof Node ? target.getRootNode() : null);
  // Chromium keeps a selection inside shadow DOM on its root.
  const selection = (root as Partial<Document> | null)?.getSelection?.() ?? getSelection();
  if (!selection?.rangeCount) return null;
  const text = selection.toString();
  // Cloning a large selection is slow, and one with inner spaces is no link anyway.
  if (/\S\s+\S/.test(text)) return null;
  return selection.getRangeAt(0).cloneContents().querySelector("img, svg, video, canvas, table") ? null : text;
}
