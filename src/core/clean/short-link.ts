import type { RuleIndex } from "../rules/rule-index.ts";
import { parseUrl } from "../url/link.ts";
import { matchUrl } from "./clean-with.ts";
import type { ShortLinkMatch } from "./types.ts";

/** Words in a link that say that opening it acts for its recipient. */
const ACTS_FOR_RECIPIENT = /unsub|opt[-_ ]?out|confirm|verif|activat|abmeld|d[eé]sinscri|退订|取消订阅|لغو اشتراک/i;

const LEAVING = `(?:unsubscribe|opt[- ]?out|abmelden|abbestellen|se désinscrire|désinscription|退订|取消订阅|لغو اشتراک)`;
/** "Confirm your address", "Click here to verify" or "To unsubscribe:". A headline like "Activate Windows for free" goes on otherwise. */
const ORDER = new RegExp(
  String.raw`^\W*(?:(?:please|yes|or|click|tap|here|to|you can|one-click)\W+){0,4}` +
    String.raw`(?:${LEAVING}(?!\p{L})|(?:confirm|verify|activate)(?: (?:your|my)\b|(?: [\w-]+){0,2}\W*$))`,
  "iu",
);
/** "Newsletter abmelden", "Email confirmation" or "…, you can unsubscribe here:". */
const NAME = new RegExp(
  String.raw`${LEAVING}(?: here| at| link)?\W*$|^\W*(?:\p{L}+ )?(?:confirmation|verification|activation)(?: link)?\W*$`,
  "iu",
);
const MAX_LINE_LENGTH = 300;

/** Whether a link's label, or a line of its caption, says what opening it does. "Apple confirms new iPhone" does not. */
export function labelActsForRecipient(label: string): boolean {
  return label
    .split(/https?:\S+|[\r\n]+|(?<=[.!?]) /)
    .map((words) => words.trim().slice(-MAX_LINE_LENGTH))
    .some((words) => NAME.test(words) || ORDER.test(words));
}

export function findShortLink(index: RuleIndex, url: string): ShortLinkMatch | null {
  const match = matchUrl(index, url.trim(), "copy");
  const rule = match?.shortLink;
  if (!match || !rule) return null;
  const { host, pathStart } = match.link;
  const { port, username, password } = parseUrl(match.link.url) ?? {};
  const isListedHost = rule.sites !== null && !port && !username && !password;
  const isOptOut = match.isOptOut || ACTS_FOR_RECIPIENT.test(match.link.url.slice(pathStart));
  const obstacle = rule.byScript ? "byScript" : null;
  const refusal = isOptOut ? "optOut" : isListedHost ? obstacle : "unlistedHost";
  return { rule: rule.name, about: rule.about, host, hides: rule.hides, refusal };
}
