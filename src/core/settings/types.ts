import type { Rule } from "../engine/index.ts";

export interface Switches {
  /** Clean navigations and clicked links. */
  readonly navigation: boolean;
  readonly wrappers: boolean;
  /** Clean the copies that the user makes without Plainlink's own commands. */
  readonly copies: boolean;
  readonly addressBar: boolean;
  /** Block `<a ping>`. */
  readonly pings: boolean;
  readonly badge: boolean;
  /** Remove affiliate tags and skip affiliate wrappers. */
  readonly affiliate: boolean;
  /** Judge the parameters that no rule lists, in a copy. */
  readonly guesses: boolean;
  /** Leave local and private addresses alone. */
  readonly spareLocal: boolean;
  /** Clean a link that is pasted into a page. */
  readonly pastes: boolean;
  /** Skip mail and scanner wrappers on opening too. */
  readonly mailWrappers: boolean;
}

/** Where a list's updates come from, and what the next download is compared with. */
export interface Subscription {
  readonly url: string;
  readonly etag?: string;
  readonly lastModified?: string;
  /** Of the text that the rules were read from. */
  readonly length?: number;
  readonly endsInNewline?: boolean;
}

export interface ImportedList {
  /** Unique among the lists. */
  readonly name: string;
  readonly rules: readonly Rule[];
  /** The ids of the entries that the user turned off. */
  readonly disabledRules?: readonly string[];
  readonly subscription?: Subscription;
}

export interface Settings {
  readonly version: 1;
  readonly pausedEverywhere: boolean;
  readonly switches: Switches;
  readonly pausedSites: readonly string[];
  /** Work on `listedSites` alone. */
  readonly onlyListedSites: boolean;
  readonly listedSites: readonly string[];
  /** Names of catalogue rules. */
  readonly disabledRules: readonly string[];
  /** The user's rules, kept parameters among them. */
  readonly ownRules: readonly Rule[];
  readonly lists: readonly ImportedList[];
}
