import type { UrlCleaner } from "../../core/engine/index.ts";
import { parseUrl, resolve } from "../../core/url/index.ts";
import { answer, isFromExtension } from "../../platform/messages.ts";
import { hasConsent, hasHostAccess } from "../../platform/permissions.ts";
import type { Resolution, ShortLinkRequests } from "../../platform/protocol/short-links.ts";
import { type Answer, askWithoutFollowing } from "../network.ts";
import { currentCleaner } from "../settings/store.ts";
import { deadEndOf } from "./dead-ends.ts";
import { targetOfPage } from "./page-target.ts";

type Failure = Extract<Resolution, { ok: false }>;

const MAX_HOPS = 5;
export const RESOLVE_TIMEOUT_MS = 10_000;
const SIGN_IN_PATH = /^\/(?:accounts\/)?login(?:\.php|\/|$)/;

/** As the browser will write it, over https and without the fragment. */
function requestUrl(link: string): string {
  const url = new URL(link);
  url.protocol = "https:";
  url.hash = "";
  return url.href;
}

/** Servers refuse HEAD with all kinds of status, or by hanging up, and a page comes only by GET. */
async function ask(url: string, signal: AbortSignal): Promise<Answer> {
  const head = await askWithoutFollowing(url, "HEAD", signal);
  const isAnswer = head.ok ? head.location !== null : head.cause === "timeout";
  return isAnswer ? head : askWithoutFollowing(url, "GET", signal);
}

/**
 * We send no cookies, so a site may answer its own share link with `/login?next=/p/123`. Then `/p/123` is the target.
 */
function behindSignIn(cleaner: UrlCleaner, url: string, target: string): string {
  const { host, pathname, searchParams } = new URL(target);
  const next = host === new URL(url).host && SIGN_IN_PATH.test(pathname) && searchParams.get("next");
  const page = next && resolve(url, next);
  return page && parseUrl(page)?.host === host && !cleaner.shortLink(page) ? page : target;
}

/** The http or https URL to which a listed link leads next, or why there is none. */
async function nextHop(
  cleaner: UrlCleaner,
  link: string,
  signal: AbortSignal,
): Promise<string | Pick<Failure, "cause">> {
  const url = requestUrl(link);
  const reply = await ask(url, signal);
  if (!reply.ok) return reply;
  const found = reply.location === null ? targetOfPage(url, reply.page ?? "") : resolve(url, reply.location);
  if (!found || !/^https?:\/\//.test(found)) return { cause: reply.status >= 500 ? "unreachable" : "noRedirect" };
  const target = behindSignIn(cleaner, url, found);
  // A browser carries the fragment across a redirect to a URL that has none.
  return target.includes("#") ? target : target + new URL(link).hash;
}

async function follow(cleaner: UrlCleaner, start: string): Promise<Resolution> {
  const signal = AbortSignal.timeout(RESOLVE_TIMEOUT_MS);
  const hops: string[] = [];
  const fail = (cause: Failure["cause"], url: string): Failure => ({
    ok: false,
    cause,
    host: parseUrl(url)?.hostname ?? "",
    hops: hops.at(-1) === url ? hops : [...hops, url],
  });
  for (let link = start; ; ) {
    const { lastHop, shortLink: match, isUnreadable } = cleaner.route(link);
    const destination = cleaner.clean(lastHop).url;
    if (match?.refusal) return fail(match.refusal, destination);
    if (isUnreadable) return fail("unreadable", destination);
    if (!match)
      return hops.length > 0 ? { ok: true, url: destination, target: link, hops } : fail("unlistedHost", destination);
    const url = requestUrl(destination);
    if (hops.length === MAX_HOPS || hops.includes(url)) return fail("tooManyHops", url);
    // Without access to sites, the browser would send the request and hide the answer.
    if (!(await hasConsent()) || !(await hasHostAccess())) return fail("notAllowed", url);
    hops.push(url);
    const next = await nextHop(cleaner, destination, signal);
    if (typeof next !== "string") return fail(next.cause, url);
    const deadEnd = deadEndOf(new URL(url), new URL(next));
    if (deadEnd) return fail(deadEnd, next);
    link = next;
  }
}

/** Asks listed hosts where a link goes. Only a click of the user's may lead here. */
export async function resolveShortLink(url: string): Promise<Resolution> {
  return follow(await currentCleaner(), url.trim());
}

export function answerShortLinkRequests(): void {
  answer<ShortLinkRequests>({ findDestination: (_sender, url) => resolveShortLink(url) }, isFromExtension);
}
