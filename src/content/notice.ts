import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";

const SHOWN_MS = 8000;

let shown: HTMLElement | undefined;

/** Styles go through the CSSOM, which no Content-Security-Policy blocks. */
function element(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElementNS("http://www.w3.org/1999/xhtml", tag);
  made.style.cssText = style;
  made.append(...children);
  return made;
}

function button(label: string, colour: string, onClick: () => void): HTMLElement {
  const made = element(
    "button",
    `all:unset;cursor:pointer;padding:6px 8px;font-weight:600;white-space:nowrap;color:${colour}`,
    label,
  );
  made.addEventListener("click", (event) => event.isTrusted && onClick());
  return made;
}

/** A frame may be as small as its share button, so the top page shows its notice. */
export function announce(text: string, original: string): void {
  if (window === top) showNotice(text, original);
  else void ask("noticeInTopFrame", text, original);
}

export function showNotice(text: string, original: string | null): void {
  shown?.remove();
  const host = element("div", "all:initial!important;display:contents!important");
  const message = element("span", "padding:6px 0;margin-inline-end:8px;overflow-wrap:anywhere", text);
  message.role = "status";
  const card = element(
    "div",
    "all:initial;position:fixed;inset:auto 16px 16px auto;z-index:2147483647;box-sizing:border-box;" +
      "max-width:min(460px,100vw - 32px);display:flex;align-items:center;padding:6px;padding-inline-start:14px;" +
      "border:1px solid #4b5563;border-radius:10px;background:#1f2937;color:#f9fafb;box-shadow:0 4px 16px #0004;" +
      `font:13px/1.4 system-ui,sans-serif;user-select:none;direction:${t("direction")}`,
    message,
  );
  if (original !== null) {
    const copyOriginal = async (): Promise<void> =>
      showNotice(t((await ask("copyOriginal", original)) ? "noticeOriginalCopied" : "noticeCopyRefused"), null);
    card.append(button(t("noticeCopyOriginal"), "#5eead4", copyOriginal));
  }
  const dismiss = card.appendChild(button("✕", "#d1d5db", () => host.remove()));
  dismiss.ariaLabel = t("noticeDismiss");

  // The page keeps its focus and selection, and does not take these for clicks of its own.
  card.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of ["pointerdown", "mousedown", "mouseup", "click"])
    card.addEventListener(type, (event) => event.stopPropagation());

  host.attachShadow({ mode: "closed" }).append(card);
  // Share buttons often sit in a modal dialog, and all outside it is inert.
  (document.activeElement?.closest("dialog:modal") ?? document.documentElement).append(host);
  card.popover = "manual";
  card.showPopover();
  shown = host;

  const life = card.animate({ opacity: [1, 1, 0], offset: [0, 0.97, 1] }, SHOWN_MS);
  life.onfinish = () => host.remove();
  card.addEventListener("pointerenter", () => life.pause());
  card.addEventListener("pointerleave", () => life.play());
}
