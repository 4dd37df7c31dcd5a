import { parseUrl } from "../url/index.ts";
import { matchUrl } from "./clean-with.ts";
import type { RuleIndex } from "./rules/rule-index.ts";
import type { ShortLinkMatch } from "./types.ts";

/** Words in a link that say that opening it acts for its recipient. */
const ACTS_FOR_RECIPIENT = /unsub|opt[-_ ]?out|confirm|verif|activat|abmeld|d[eé]sinscri|退订|取消订阅|لغو اشتراک/i;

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
