import { answer, ask } from "../platform/messages.ts";
import { nativeApi } from "../platform/native-api.ts";
import type { TabRequests } from "../platform/protocol.ts";
import { onCopy, onPageWrite } from "./copies.ts";
import { onLinkClick, onLinkMenu, originalOfMenuLink } from "./links.ts";
import { showNotice } from "./notice.ts";
import { followSettings, readLists, readSettings } from "./page-settings.ts";
import { WRITTEN_EVENT } from "./written-event.ts";

let toldOfUser = false;

/** What follows an act of the user's is no loop, and the background needs to hear of it only once. */
function onUserAct(event: Event): void {
  if (!event.isTrusted || toldOfUser || !nativeApi.runtime?.id) return;
  toldOfUser = true;
  readLists();
  void ask("userActed");
}

function onPageShow(event: PageTransitionEvent): void {
  // A page in the back/forward cache may have missed a change.
  if (!event.persisted) return;
  toldOfUser = false;
  void readSettings();
}

function start(): void {
  followSettings();
  addEventListener("pointerover", readLists, { capture: true, once: true });
  addEventListener("pointerdown", onUserAct, true);
  addEventListener("keydown", onUserAct, true);
  addEventListener("pageshow", onPageShow, true);
  addEventListener("click", onLinkClick, true);
  addEventListener("auxclick", onLinkClick, true);
  addEventListener("contextmenu", onLinkMenu, true);
  addEventListener("copy", onCopy, true);
  addEventListener(WRITTEN_EVENT, onPageWrite, true);

  answer<TabRequests>({
    isPresent: () => true,
    tidyAddress(_sender, from, to) {
      if (location.href !== from) return false;
      history.replaceState(history.state, "", to);
      toldOfUser = false;
      return true;
    },
    originalOfMenuLink: (_sender, shown) => originalOfMenuLink(shown),
    showNotice(_sender, text, original) {
      showNotice(text, original);
      return true;
    },
  });
}

// A late injection can meet the manifest's own. The page cannot see this world's globals.
const world = globalThis as { plainlinkStarted?: unknown };
if (world.plainlinkStarted !== true) start();
world.plainlinkStarted = true;
