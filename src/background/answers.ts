import { writeClipboard } from "../platform/clipboard.ts";
import { answer, askFrame, isFromExtension, type Sender } from "../platform/messages.ts";
import type { ContentRequests, PageRequests } from "../platform/protocol.ts";
import { clearActivity, readActivity, recordActivity } from "./activity.ts";
import { noteFollowedLink } from "./arrivals.ts";
import { openUncleaned } from "./passes.ts";
import { destinationOf } from "./requests.ts";
import {
  currentCleaner,
  damagedSettings,
  discardDamagedSettings,
  editSettings,
  followStoredSettings,
} from "./settings-store.ts";
import { withTabState } from "./tab-state.ts";

const tabOf = (sender: Sender): number => sender.tab?.id ?? -1;

export function answerMessages(): void {
  answer<PageRequests>(
    {
      editSettings: (_sender, edits) => editSettings(edits),
      damagedSettings: () => followStoredSettings().then(damagedSettings),
      discardDamagedSettings,
      tabReport: (_sender, tabId) => withTabState(tabId, (state) => state.report),
      openUncleaned: (_sender, url, tabId) => openUncleaned(url, tabId),
      activity: readActivity,
      clearActivity: (_sender, part) => clearActivity(part),
      destinationOf: (sender, url) => destinationOf(tabOf(sender), url),
    },
    isFromExtension,
  );

  answer<ContentRequests>({
    linkFollowed: (_sender, original) => noteFollowedLink(original),
    linkCopied: async (sender, original) =>
      recordActivity(tabOf(sender), "copy", original, (await currentCleaner()).automatically(original, "copy")),
    userActed: (sender) =>
      withTabState(tabOf(sender), (state) => {
        state.rounds = [];
        state.tidied = null;
      }),
    noticeInTopFrame: (sender, text, original) =>
      void askFrame({ tabId: tabOf(sender), frameId: 0 }, "showNotice", text, original),
    copyOriginal: (_sender, text) => writeClipboard(text),
  });
}
