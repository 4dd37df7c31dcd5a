import type { Reason } from "../../core/lists/index.ts";
import type { Item, Settings, SettingsEdit, SettingsFault } from "../../core/settings/index.ts";

export interface RecentCleaning {
  readonly time: number;
  readonly source: "navigation" | "addressBar" | "copy";
  readonly original: string;
  readonly cleaned: string;
  readonly rules: readonly string[];
}

export interface Activity {
  /**
   * Removals by rule name, or under `Guess`. Stored totals may also have `Suspect`.
   * The user's own and imported rules count under "", because their names hold hosts.
   */
  readonly totals: Readonly<Record<string, number>>;
  /** Newest first. */
  readonly recent: readonly RecentCleaning[];
}

/**
 * `locked`: the policy forbids the edit.
 * `browserRefused`: the edit could not be stored. `rulesRefused`: it is stored, but Chromium did not take its rules.
 */
export type EditResult =
  | { readonly ok: true }
  | SettingsFault
  | { readonly ok: false; readonly cause: "locked" }
  | { readonly ok: false; readonly cause: "browserRefused" | "rulesRefused"; readonly detail: string };

/** What Chromium cannot do before a page opens, as indexes into the settings. */
export interface RuleGaps {
  /** The rules that do nothing there. */
  readonly ownRules: readonly number[];
  /** The lists with a rule that is left out in whole or part. */
  readonly lists: readonly number[];
}

export const MAX_DOWNLOAD_MEGABYTES = 20;

/** Why a download did not become the list. */
export type UpdateFailure =
  | { readonly cause: "status"; readonly status: number }
  | { readonly cause: "removesNothing"; readonly reason: Reason }
  | { readonly cause: "notHttps" | "unreachable" | "timeout" | "tooLarge" | "cutOff" }
  | { readonly cause: "empty" | "webPage" | "notAList" | "listTooLong" | "shrunk" | "notStored" | "locked" };

/** How a subscription's updates went. It is no setting, so a daily check that finds nothing new changes none. */
export interface UpdateRecord {
  readonly triedAt: number;
  /** When the list was last found to be the current one. */
  readonly currentAt?: number;
  readonly failure?: UpdateFailure | null;
}

/** By the list's address. */
export type UpdateRecords = Readonly<Record<string, UpdateRecord>>;

export interface SyncStatus {
  /** Whether the first merge is done. */
  readonly hasStarted: boolean;
  /** What the browser's quota has no room for. */
  readonly unsynced: readonly Item[];
  /** What the browser said when it last refused. */
  readonly error?: string;
}

/** What the extension's own pages may ask about settings and activity. */
export interface SettingsRequests {
  /** Settles once the edits are stored and applied. */
  editSettings(edits: readonly SettingsEdit[]): EditResult;
  /** Stored settings with parts that could not be read, as JSON texts. */
  damagedSettings(): readonly string[];
  discardDamagedSettings(): void;
  ruleGaps(settings: Settings): RuleGaps;
  /**
   * Downloads the list at an address, and keeps it current from then on. A list that is already subscribed to is
   * updated now.
   */
  subscribe(address: string): UpdateFailure | null;
  activity(): Activity;
  clearActivity(part: keyof Activity): void;
}
