// A keep rule for `*subscription*` is meant for opt-out pages, and not for a news story with that word in its title.

/** The words of which the names of opt-out and web-view pages are made. */
const PAGE_WORD = new RegExp(
  `^(?:${`(?:un)?subscri\\w* unsub opt in out confirm\\w* prefer\\w* settings? options? manage\\w* update change cancel stop
  cent(?:er|re) page form request web view browser online e?mails? mailing newsletters? news lists? alerts? marketing
  communications? notifications? account profile address contact sms thanks? you your my our all from to and of for
  success\\w* complete\\w* double global do not sell privacy html? php aspx?`
    .split(/\s+/)
    .join("|")})$`,
);
const OPT_OUT_AT_EDGE = /^(?:unsub|opt.?out)|(?:unsubscribe|opt.?out)(?:\.\w+)?$/;
const OTHER_WORDS_IN_TITLE = 3;

/** Titles are written in lower case. A marketing page's name, like `FY24-EMEA-Subscription-Page`, often is not. */
function isTitle(segment: string): boolean {
  const others = segment.split(/[-_.]/).filter((word) => /^[a-z]{2,}$/.test(word) && !PAGE_WORD.test(word));
  return others.length >= OTHER_WORDS_IN_TITLE && !OPT_OUT_AT_EDGE.test(segment);
}

/** Empties a segment like `ring-raises-its-subscription-price`, and not one like `manage-your-email-subscription`. */
export function withoutTitles(path: string): string {
  return path.replace(/[^/]+/g, (segment) => (isTitle(segment) ? "" : segment));
}
