import type { LabelLine } from "../platform/protocol/content.ts";
import { type Anchor, deepest } from "./dom.ts";
import { element, MUTED_COLOUR, overlay } from "./overlay.ts";
import { world } from "./world.ts";

const GAP_PX = 6;
/** Smaller than a checkbox. */
const PROBE_STEP_PX = 10;
const TICK_MS = 250;
const WARNING_COLOUR = "#fcd34d";
const CONTROLS =
  "a[href], area, button, input, select, textarea, label, summary, iframe, embed, object, [controls], [onclick], " +
  "[role=button], [role=link], [role=checkbox], [role=radio], [role=switch], [role=tab], [role=option], " +
  "[role=slider], [role=combobox], [role=textbox], [role^=menuitem], :read-write";

type Point = readonly [x: number, y: number];

function lineOf({ text, host, isWarning }: LabelLine): HTMLElement {
  const line = element("div", `color:${isWarning ? WARNING_COLOUR : MUTED_COLOUR}`, text);
  if (!host) return line;
  const domain = element("b", "color:#f9fafb", host.domain);
  line.append(" ", element("bdi", "direction:ltr", host.before, domain, host.after));
  return line;
}

/** An app's own buttons may have no sign but their cursor. */
function isControlAt(x: number, y: number): boolean {
  const hit = deepest(document.elementFromPoint(x, y), (root) => root.elementFromPoint(x, y));
  return hit !== null && (hit.closest(CONTROLS) !== null || getComputedStyle(hit).cursor === "pointer");
}

function coversControl([left, top]: Point, { width, height }: DOMRect): boolean {
  for (let y = 0; y < height + PROBE_STEP_PX; y += PROBE_STEP_PX)
    for (let x = 0; x < width + PROBE_STEP_PX; x += PROBE_STEP_PX)
      if (isControlAt(left + Math.min(x, width), top + Math.min(y, height))) return true;
  return false;
}

/** The best first: under the link, over it, beside it, and then along the window's edges. */
function placesFor(anchor: Anchor, { width, height }: DOMRect): Point[] {
  const link = anchor.getBoundingClientRect();
  const view = visualViewport ?? { width: innerWidth, height: innerHeight };
  if (link.bottom < 0 || link.top > view.height) return [];
  const [maxX, maxY] = [view.width - width - GAP_PX, view.height - height - GAP_PX];
  const start = getComputedStyle(anchor).direction === "rtl" ? link.right - width : link.left;
  const x = Math.max(GAP_PX, Math.min(start, maxX));
  const y = Math.max(0, Math.min(link.top + (link.height - height) / 2, maxY));
  const places: Point[] = [
    [x, link.bottom + GAP_PX],
    [x, link.top - GAP_PX - height],
    [link.right + GAP_PX, y],
    [link.left - GAP_PX - width, y],
    [maxX, y],
    [GAP_PX, y],
    // The browser's own status bar lies over the bottom edge.
    [maxX, GAP_PX],
    [GAP_PX, GAP_PX],
    [maxX, maxY - 4 * GAP_PX],
  ];
  return places.filter(([left, top]) => left >= 0 && top >= 0 && left <= maxX && top <= maxY);
}

/** Shows the lines beside the link that the user rests on, unless they have moved on or no place is free. */
export function showLabel(url: string, lines: readonly LabelLine[]): void {
  const rest = world.plainlinkRest;
  if (!rest || rest.signal.aborted || rest.anchor.href !== url || rest.hasLabel) return;
  rest.hasLabel = true;
  const { anchor, signal } = rest;
  const { host, card } = overlay(
    "span",
    "left:0;top:0;width:max-content;max-width:min(420px,100% - 12px);padding:4px 10px;overflow-wrap:anywhere;" +
      "pointer-events:none",
  );
  card.role = "status";
  card.append(...lines.map(lineOf));

  /** The page may scroll, change the link, or open a card of its own where the label is. */
  function place(): void {
    const size = card.getBoundingClientRect();
    const isCurrent = anchor.isConnected && anchor.href === url;
    const free = isCurrent && placesFor(anchor, size).find((point) => !coversControl(point, size));
    card.style.visibility = free ? "visible" : "hidden";
    if (free) card.style.translate = free.map((offset) => `${offset / card.currentCSSZoom}px`).join(" ");
  }

  document.documentElement.append(host);
  card.showPopover();
  place();
  const timer = setInterval(place, TICK_MS);
  signal.onabort = () => {
    clearInterval(timer);
    host.remove();
  };
}
