import { expandSites, isOnAnySite, isOnSite } from "../../core/engine/index.ts";
import type { DeadEnd } from "../../platform/protocol/short-links.ts";

/** The sites of the services whose short links have a domain of their own. */
const SERVICES: Readonly<Record<string, string>> = {
  "amazon.*": "a.co amzn.to amzn.eu amzn.asia amzn.in",
  "bilibili.com": "b23.tv bili2233.cn",
  "bitly.com": "bit.ly j.mp bitly.is",
  "ebay.*": "ebay.us",
  "etsy.com": "etsy.me",
  "facebook.com": "fb.watch fb.me",
  "google.*": "share.google goo.gl search.app g.co forms.gle",
  "linkedin.com": "lnkd.in",
  "microsoft.com": "aka.ms msft.it",
  // aka.ms sends an unknown link to Bing.
  "bing.com": "aka.ms",
  "naver.com": "naver.me",
  "pinterest.com": "pin.it",
  "quora.com": "qr.ae",
  "spotify.com": "spotify.link spotify.app.link spoti.fi",
  "taobao.com": "tb.cn",
  "temu.com": "temu.to",
  "tumblr.com": "tmblr.co",
  "twitter.com": "t.co",
  "weibo.com": "t.cn",
  "x.com": "t.co",
  "xiaohongshu.com": "xhslink.com xhslink.cn",
};

const CONSENT_HOST = /^(?:consent|guce)\./;
const SIGN_IN_HOST = /^(?:accounts\.google\.com|login\.(?:microsoftonline|live|taobao)\.com|passport\.weibo\.com)$/;
/** `/sorry/` is Google's check for robots. */
const SIGN_IN_PATH =
  /^\/(?:(?:accounts|uas|ap|i\/flow)\/)?(?:log-?in|sign-?in|authwall|checkpoint|sorry)(?:\.php|\/|$)/i;
/** `/login?next=…` is in the way of another page. A plain `/login` may be what the link is for. */
const RETURN_NAMES = /[?&](?:next|continue|return\w*|redirect\w*|dest)=/i;
const HOME_PATH = /^\/(?:(?:intl-)?[a-z]{2}(?:-[a-z]{2})?|home|foryou|explore|feed)?\/?$/i;

/** Only its main host counts: `maps.google.com/?q=Oslo` is no home page. */
function isOwnService(link: URL, target: URL): boolean {
  const site = target.hostname.replace(/^(?:www|m|open)\./, "");
  if (isOnSite(link.hostname, site)) return true;
  return Object.entries(SERVICES).some(
    ([service, hosts]) => isOnAnySite(link.hostname, hosts.split(" ")) && expandSites([service]).includes(site),
  );
}

/** Null if `target` may be the real destination. `bit.ly/x` to `bitly.com/` is a dead link, and to `shop.example/` it is not. */
export function deadEndOf(link: URL, target: URL): DeadEnd | null {
  const { hostname, pathname, search } = target;
  const isOwn = isOwnService(link, target);
  if (CONSENT_HOST.test(hostname)) return "consentPage";
  if (SIGN_IN_HOST.test(hostname) || (SIGN_IN_PATH.test(pathname) && (isOwn || RETURN_NAMES.test(search))))
    return "signInPage";
  // A dead `/r/otters/s/aB1` leads to `/r/otters/`.
  const isAbove = link.pathname.startsWith(pathname.replace(/\/?$/, "/")) && link.pathname.length > pathname.length + 1;
  return isOwn && (HOME_PATH.test(pathname) || isAbove) ? "homePage" : null;
}
