import { anyWord, oneOf, wordsOf } from "./parameter.ts";

// Whether a page that carries another URL is a redirect, by its words. Most such pages are not: they sign in, share,
// search, translate or show that URL. So a page counts only if it calls itself a redirect in some way.

const SIGNS_IN =
  anyWord(String.raw`\w*log(?:in|on|out|off)\w* log\s(?:in|on|out|off) sign\s?(?:in|on|up|out|off) \w*signin
  o?auth\w* sso saml\w* cas idp? adfs openid oidc connect accounts? sessions? passport register registration password
  verify consent callback checkout pay(?:ments?)? unsubscribe`);
const USES_URL = anyWord(String.raw`\w*shar(?:e|er|ing)\w* submit\w* intent bookmark\w* save send compose add new create
  shorten\w* search\w* find lookup \w*translat\w* \w*archiv\w* wayback \w*cache \w*view(?:er)? \w*embed\w* \w*proxy read(?:er)?
  play(?:er)? i?frame render\w* image img print pdf check\w* scan\w* test\w* analy\w* validat\w* report tools?`);
/** A sign-in or a share has these beside the URL. */
export const SIGN_IN_OR_SHARE_NAME = /^(?:client_?id|response_type|SAML\w+|RelayState|openid\..*|text|subject|body)$/i;

const LEAVES =
  "redir(?:ect(?:or|ion|ing)?)?|leav(?:e|ing)|out(?:bound|going)?|exit|away|go|jump|click(?:s|thru|through)?|clk|bye|" +
  "deref(?:err?er)?|ext(?:ern(?:al)?)?|offsite|bounce|interstitial|linkfilter|safelink";
const FILLER = "links?|url|site|page|to|warning|notice|confirm|track(?:er|ing)?|ad|banner|safe|web|count|e?mail";
/** `out`, `leaving-site` and `linkRedirect`, but neither `sold-out` nor `redirect-guide`. */
const SURE_PAGE = new RegExp(`^(?:${FILLER}){0,2}(?:${LEAVES})(?:${FILLER}|${LEAVES}){0,3}$`);
const WEAK_PAGE = oneOf("links? url track(?:er|ing)? visit forward ref to rd r l c t");
/** These also name a site's quick search, as in `/go?q=`. */
const GOES_OR_SEARCHES = oneOf("go jump");
/** As in `/api/client_redirect`. */
const ENDS_AS_REDIRECT = /(?:redirect|click)$/;

/** Where the user came from or goes back to, and what a page only shows. */
const NOT_A_TARGET =
  anyWord(String.raw`ref\w* source src from origin utm ret ret(?:urn|url)\w* back\w* callback\w* cancel error
  fail\w* fallback\w* success service image img icon logo media redirect\suri`);
const SURE_NAME =
  /^(?:redir(?:ect)?|goto|out|exit)(?:to|url|link)?$|^(?:target|dest(?:ination)?|external|click)(?:url|link)$/;
const WEAK_NAME = oneOf(String.raw`\w*url \w*link uri href u r l to go target dest(?:ination)? location`);

const withoutExtension = (segment: string): string => segment.replace(/\.[a-z]{2,4}$/i, "");
const letters = (text: string): string => wordsOf(text).replace(/[ \d]/g, "");

/** The host's last label, like the `test` of `shop.test`, says nothing about the page. */
function hasWord(words: RegExp, host: string, segments: readonly string[]): boolean {
  return [...host.split(".").slice(0, -1), ...segments].some((each) => words.test(wordsOf(each)));
}

export const signsIn = (host: string, segments: readonly string[]): boolean => hasWord(SIGNS_IN, host, segments);
export const usesUrl = (host: string, segments: readonly string[]): boolean => hasWord(USES_URL, host, segments);
export const mayNameTarget = (name: string): boolean => !NOT_A_TARGET.test(wordsOf(name));

/** An id like `8f2b6c`, a language, or a name like `index.php`. */
export function saysNothing(segment: string): boolean {
  const name = withoutExtension(segment);
  if (SURE_PAGE.test(letters(name)) || WEAK_PAGE.test(name)) return false;
  const isId = /\d/.test(name) && !/[a-z]{4}[-_]/i.test(name);
  return isId || /^(?:|index|default|cgi-bin|[a-z]{1,2}(?:[-_][a-z]{2})?)$/i.test(name);
}

/** From 2 for `/redirect` down to 0 for `/`. A page with any other name, like `/pricing`, is no redirect at all. */
function pageScore(host: string, segments: readonly string[]): number {
  const names = segments.filter((each) => !saysNothing(each)).map((each) => letters(withoutExtension(each)));
  const [last, beforeLast = ""] = names.toReversed();
  if (last === undefined) {
    const label = letters(host.replace(/^www\./, "").split(".")[0] ?? "");
    return SURE_PAGE.test(label) || (label.length > 1 && WEAK_PAGE.test(label)) ? 1 : 0;
  }
  if (SURE_PAGE.test(last)) return GOES_OR_SEARCHES.test(last) ? 1 : 2;
  if (ENDS_AS_REDIRECT.test(last)) return 1;
  // `/out/some-shop` and `/link`.
  return SURE_PAGE.test(beforeLast) || names.every((name) => WEAK_PAGE.test(name)) ? 1 : Number.NEGATIVE_INFINITY;
}

/** From 2 for `redirect_to` down to 0 for `x`. A URL that stands in the path has no name. */
function nameScore(name: string | null): number {
  if (name === null) return 1;
  return SURE_NAME.test(letters(name)) ? 2 : Number(WEAK_NAME.test(letters(name)));
}

/** This needs no suffix list. Two sites under `co.uk` pass for one, which only makes the guess more careful. */
const lastTwoLabels = (host: string): string => host.split(".").slice(-2).join(".");

/**
 * It takes three points from the page's name, the parameter's name and a target on another site. So `/leave?x=` and
 * `/?redirect=` count if they lead to another site, and `/?url=`, which may be any tool, never does.
 */
export function readsAsRedirect(host: string, segments: readonly string[], name: string | null, to: string): boolean {
  const leavesSite = lastTwoLabels(host) !== lastTwoLabels(to);
  return pageScore(host, segments) + nameScore(name) + Number(leavesSite) >= 3;
}
