import type { RuleIndex } from "../rules/rule-index.ts";
import { parseUrl } from "../url/link.ts";
import { matchUrl } from "./clean-with.ts";
import type { ShortLinkMatch } from "./types.ts";

/** Words in a link that say that opening it acts for its recipient. */
const ACTS_FOR_RECIPIENT = /unsub|opt[-_ ]?out|confirm|verif|activat|abmeld|d[eé]sinscri|退订|取消订阅|لغو اشتراک/i;

const LEAVING = `(?:unsubscribe|opt[- ]?out|abmelden|abbestellen|se désinscrire|désinscription|退订|取消订阅|لغو اشتراک)`;
/** `\W` would take a Chinese or Persian letter for a gap between words. */
const GAP = String.raw`[^\p{L}\p{N}]`;
/**
 * "Confirm your address", "Click here to verify" or "To unsubscribe:".
 * A headline like "Activate dark mode on any website" goes on for longer.
 */
const ORDER = new RegExp(
  `^${GAP}*(?:(?:please|yes|or|click|tap|here|to|you can|one-click)${GAP}+){0,4}` +
    String.raw`(?:${LEAVING}(?!\p{L})|(?:confirm|verify|activate)(?: (?:your|my)\b|(?: [\w-]+){0,2}${GAP}*$))`,
  "iu",
);
/** "Newsletter abmelden", "Email confirmation" or "…, you can unsubscribe here:". */
const NAME = new RegExp(
  `${LEAVING}(?: here| at| link)?${GAP}*$|` +
    String.raw`^${GAP}*(?:\p{L}+ )?(?:confirmation|verification|activation)(?: link)?${GAP}*$`,
  "iu",
);
/** Chinese and Persian put more words behind it. So it counts at the start, or beside "click", "please" or "here". */
const LEAVING_FIRST = /^[^\p{L}]*(?:退订|取消订阅|لغو اشتراک)/u;
const LEAVING_BY_CLICK = /^(?=.*(?:退订|取消订阅|لغو اشتراک)).*(?:点击|点此|请|链接|کلیک|اینجا|لینک)/u;
const MAX_LINE_LENGTH = 300;

/**
 * Whether a link's label, or a line of its caption, says what opening it does. "Apple confirms new iPhone" does not.
 */
export function labelActsForRecipient(label: string): boolean {
  return label
    .split(/https?:\S+|[\r\n]+|(?<=[.!?]) /)
    .map((words) => words.trim().slice(-MAX_LINE_LENGTH))
    .some((words) => [NAME, ORDER, LEAVING_FIRST, LEAVING_BY_CLICK].some((form) => form.test(words)));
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
