import { ask } from "../platform/messages.ts";
import { isOn } from "./answers.ts";
import type { Anchor } from "./dom.ts";
import { world } from "./world.ts";

// Notices when the pointer or the keyboard's focus rests on a link. The background adds the label, if there is one.

const REST_MS = 400;
const MAX_CLAIM_LENGTH = 2000;

let resting: AbortController | undefined;

/** Where a page may give a short link's full address. X has it as the link's text, with most of it hidden. */
function claimsOf(anchor: Anchor): string[] {
  const texts = [anchor.dataset.expandedUrl, anchor.title, anchor.textContent];
  return texts.flatMap((text) => (text && text.length <= MAX_CLAIM_LENGTH ? text : []));
}

export function noteRest(anchor: Anchor, { type }: Event): void {
  const byPointer = type === "pointerover";
  // A click focuses a link too, and the pointer arrives again at each element inside it.
  if (!byPointer && !(type === "focusin" && anchor.matches(":focus-visible"))) return;
  if (world.plainlinkRest?.anchor === anchor && !resting?.signal.aborted) return;
  resting?.abort();
  const controller = new AbortController();
  resting = controller;
  const { signal } = controller;
  world.plainlinkRest = { anchor, signal };
  const end = (): void => controller.abort();
  anchor.addEventListener(byPointer ? "pointerleave" : "blur", end, { signal });
  for (const each of ["pointerdown", "keydown", "pagehide"]) addEventListener(each, end, { capture: true, signal });
  setTimeout(() => {
    if (signal.aborted || isOn("labels") === false || !/^https?:/.test(anchor.href)) return;
    // An update cuts this script off from the background.
    ask("linkRestedOn", anchor.href, claimsOf(anchor)).catch(end);
  }, REST_MS);
}
