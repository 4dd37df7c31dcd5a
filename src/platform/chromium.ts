import type { DnrRule } from "../core/chromium/index.ts";
import { nativeApi } from "./native-api.ts";

interface RuleUpdate {
  readonly removeRuleIds: readonly number[];
  readonly addRules: readonly DnrRule[];
}

interface ChromiumApi {
  readonly declarativeNetRequest: {
    getDynamicRules(): Promise<Required<DnrRule>[]>;
    updateDynamicRules(update: RuleUpdate): Promise<void>;
    getSessionRules(filter?: { ruleIds: readonly number[] }): Promise<DnrRule[]>;
    updateSessionRules(update: RuleUpdate): Promise<void>;
  };
  readonly offscreen: {
    createDocument(options: { url: string; reasons: ["CLIPBOARD"]; justification: string }): Promise<void>;
    closeDocument(): Promise<void>;
  };
  readonly dom: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null };
}

/** The APIs that only Chromium has, or that we use only there. */
export const chromiumApi = nativeApi as unknown as ChromiumApi;
