import { chromiumApi } from "../platform/chromium.ts";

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
