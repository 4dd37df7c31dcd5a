import { t } from "../platform/i18n.ts";

// What the notice and the label are made of. Both are dark on every page, and no style of the page's reaches them.

export const MUTED_COLOUR = "#d1d5db";

/** Styles go through the CSSOM, which no Content-Security-Policy blocks. */
export function element(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElementNS("http://www.w3.org/1999/xhtml", tag);
  made.style.cssText = style;
  made.append(...children);
  return made;
}

/** A card for the top layer, inside a `host` that takes no room in the page and whose inside the page cannot read. */
export function overlay(
  hostTag: "div" | "span",
  style: string,
): { readonly host: HTMLElement; readonly root: ShadowRoot; readonly card: HTMLElement } {
  const host = element(hostTag, "all:initial!important;display:contents!important");
  const root = host.attachShadow({ mode: "closed" });
  const card = element(
    "div",
    "all:initial;position:fixed;box-sizing:border-box;border:1px solid #4b5563;border-radius:10px;color-scheme:dark;" +
      "background:#1f2937;color:#f9fafb;box-shadow:0 4px 16px #0004;font:13px/1.4 system-ui,sans-serif;" +
      `user-select:none;direction:${t("direction")};${style}`,
  );
  card.popover = "manual";
  root.append(card);
  return { host, root, card };
}
