import type { Switches } from "../../core/settings/index.ts";
import type { MessageKey } from "../../platform/i18n.ts";

interface Description {
  readonly label: MessageKey;
  readonly about: MessageKey;
  /** Without these, the switch does nothing to a link that is opened. */
  readonly needs?: readonly (keyof Switches)[];
}

export const SWITCHES: Readonly<Record<keyof Switches, Description>> = {
  navigation: { label: "optNavigation", about: "optNavigationAbout" },
  wrappers: { label: "optWrappers", about: "optWrappersAbout", needs: ["navigation"] },
  copies: { label: "optCopies", about: "optCopiesAbout" },
  labels: { label: "optLabels", about: "optLabelsAbout" },
  pastes: { label: "optPastes", about: "optPastesAbout" },
  guesses: { label: "optGuesses", about: "optGuessesAbout" },
  affiliate: { label: "optAffiliate", about: "optAffiliateAbout" },
  mailWrappers: { label: "optMailWrappers", about: "optMailWrappersAbout", needs: ["navigation", "wrappers"] },
  addressBar: { label: "optAddressBar", about: "optAddressBarAbout" },
  pings: { label: "optPings", about: "optPingsAbout" },
  spareLocal: { label: "optSpareLocal", about: "optSpareLocalAbout" },
  badge: { label: "optBadge", about: "optBadgeAbout" },
  sync: { label: "optSync", about: "optSyncAbout" },
};
