import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import type { Notice } from "../platform/protocol/content.ts";
import { deepest, focusedElement, shadowRootOf } from "./dom.ts";
import { element, MUTED_COLOUR, overlay } from "./overlay.ts";

const SHOWN_MS = 8000;
const TICK_MS = 100;
/** A page could bring up a notice under a click that was meant for something else. */
const GUARD_MS = 500;
const BUTTON_COLOUR = "#5eead4";
const DISABLED_COLOUR = "#6b7280";

let dismissShown: (() => void) | undefined;

function button(label: string, colour: string, onClick: () => void): HTMLButtonElement {
  const size = matchMedia("(pointer:coarse)").matches ? 44 : 30;
  // Without the margin, Chromium takes a line of Noto Sans below a button for something that covers it.
  const style =
    `min-width:${size}px;min-height:${size}px;margin:3px 0;padding:0 8px;border:0;border-radius:6px;background:none;` +
    `font:inherit;font-weight:600;color:${colour};cursor:pointer;flex:none`;
  const made = element("button", style, label) as HTMLButtonElement;
  made.onclick = (event) => {
    if (event.isTrusted) onClick();
  };
  return made;
}

function bodyOf({ text, link, footnote }: Notice, buttons: readonly HTMLElement[]): HTMLElement {
  const message = element("div", "flex:1 1 auto;padding:9px 8px;overflow-wrap:anywhere", text);
  message.role = "status";
  const linkStyle =
    "margin-top:4px;max-height:7em;overflow:auto;direction:ltr;font:12px/1.4 monospace;word-break:break-all";
  if (link) message.append(element("div", linkStyle, link));
  const body = element("div", "display:flex;flex-wrap:wrap;align-items:center;min-width:0", message, ...buttons);
  if (footnote)
    body.append(element("div", `width:100%;padding:0 8px 9px;font-size:12px;color:${MUTED_COLOUR}`, footnote));
  return body;
}

/** The page keeps its focus and selection, and does not take a click on the card for one of its own. */
function keepClicksFromPage(card: HTMLElement): void {
  card.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "click"])
    card.addEventListener(type, (event) => event.stopPropagation());
}

/** Everything outside the topmost modal dialog is inert, so any point of the page hits that dialog or its backdrop. */
function topmostModal(): Element | null {
  let hit = deepest(document.elementFromPoint(0, 0), (root) => root.elementFromPoint(0, 0));
  for (; hit; hit = (hit.getRootNode() as ShadowRoot).host ?? null) {
    const modal = hit.closest("dialog:modal");
    if (modal) return modal;
  }
  // A backdrop that is not displayed takes no hits.
  return focusedElement()?.closest("dialog:modal") ?? null;
}

/** Everything outside an element in full screen is inert too. Null if there is none, or if it cannot show children. */
function fullScreenContainer(): ParentNode | null {
  const shown = deepest(document.fullscreenElement, (root) => root.fullscreenElement);
  return !shown || shown.matches("video, canvas, img, iframe") ? null : (shadowRootOf(shown) ?? shown);
}

/** Over a video in full screen the notice shows, but its clicks go to the video. This gives them to its buttons. */
function passClickOn(event: MouseEvent, buttons: readonly HTMLButtonElement[]): void {
  if (!event.isTrusted || !document.fullscreenElement || fullScreenContainer()) return;
  const pressed = buttons.find((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  });
  if (!pressed || pressed.disabled) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  pressed.onclick?.(event as PointerEvent);
}

export function showNotice(notice: Notice): true {
  dismissShown?.();
  const { host, root, card } = overlay(
    "div",
    "max-width:min(520px,100% - 32px);display:flex;align-items:start;padding:3px 6px",
  );
  const focused = focusedElement();
  let [placedAt, usedAt, isCovered] = [0, performance.now(), false];
  let inFullScreen = document.fullscreenElement;

  const buttons = (notice.buttons ?? []).map(({ label, action, value }) =>
    // An update cuts this script off from the background.
    button(label, BUTTON_COLOUR, () => void ask(action, value as never).catch(dismiss)),
  );
  const guarded = buttons.filter((_button, index) => notice.buttons?.[index]?.action === "copyDestination");
  const close = button("✕", MUTED_COLOUR, dismiss);
  close.ariaLabel = t("noticeDismiss");
  card.append(bodyOf(notice, buttons), close);
  keepClicksFromPage(card);

  // Only Chromium tells whether a page has drawn over an element.
  const cover = new IntersectionObserver(
    (entries) => {
      isCovered = (entries.at(-1) as { isVisible?: boolean }).isVisible === false;
    },
    { trackVisibility: true, delay: TICK_MS } as IntersectionObserverInit,
  );
  for (const each of guarded) cover.observe(each);

  const onClick = (event: MouseEvent): void => passClickOn(event, [...buttons, close]);
  addEventListener("click", onClick, true);

  function dismiss(): void {
    clearInterval(timer);
    removeEventListener("click", onClick, true);
    cover.disconnect();
    if (root.activeElement && focused instanceof HTMLElement) focused.focus();
    host.remove();
  }

  /** Dialogs open, close and are redrawn while the notice shows, and it must stay within reach. */
  function tick(): void {
    const now = performance.now();
    const parent = topmostModal() ?? fullScreenContainer() ?? document.documentElement;
    // An element that goes into full screen is drawn over all popovers that were open before.
    if (host.parentNode !== parent || !card.matches(":popover-open") || inFullScreen !== document.fullscreenElement) {
      inFullScreen = document.fullscreenElement;
      // A player has its controls at the bottom, and Chromium's own keep their clicks from us.
      card.style.inset = inFullScreen ? "16px 16px auto auto" : "auto 16px 16px auto";
      parent.append(host);
      card.showPopover();
      placedAt = now;
    }
    if (isCovered) placedAt = now;
    for (const each of guarded) {
      each.disabled = now - placedAt < GUARD_MS;
      // A see-through button would count as covered, and so never come back.
      each.style.color = each.disabled ? DISABLED_COLOUR : BUTTON_COLOUR;
      each.style.cursor = each.disabled ? "default" : "pointer";
    }
    if (root.activeElement || card.matches(":hover") || (notice.waitsForUser && !document.hasFocus())) usedAt = now;
    if (now - usedAt > SHOWN_MS) dismiss();
  }

  const timer = setInterval(tick, TICK_MS);
  dismissShown = dismiss;
  tick();
  return true;
}
