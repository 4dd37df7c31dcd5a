import { answer, isFromExtension } from "../../platform/messages.ts";
import type { SettingsRequests } from "../../platform/protocol/settings.ts";
import { clearActivity, readActivity } from "../activity.ts";
import { subscribe } from "../lists/index.ts";
import { ruleGaps } from "./browser-rules.ts";
import { damagedSettings, discardDamagedSettings, editSettings } from "./store.ts";

export function answerSettingsRequests(): void {
  answer<SettingsRequests>(
    {
      editSettings: (_sender, edits) => editSettings(edits),
      damagedSettings,
      ruleGaps: (_sender, settings) => ruleGaps(settings),
      discardDamagedSettings,
      subscribe: (_sender, address) => subscribe(address),
      activity: readActivity,
      clearActivity: (_sender, part) => clearActivity(part),
    },
    isFromExtension,
  );
}
