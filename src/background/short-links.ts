import type { UrlCleaner } from "../core/clean/types.ts";
import { followWrappers } from "../core/inspect/follow-wrappers.ts";
import { parseUrl } from "../core/url/link.ts";
import { resolve } from "../core/url/resolve.ts";
import { hasConsent } from "../platform/consent.ts";
import { hasHostAccess } from "../platform/host-access.ts";
import { answer, isFromExtension } from "../platform/messages.ts";
import type { Resolution, ShortLinkRequests } from "../platform/protocol/short-links.ts";
import { type Answer, askWithoutFollowing } from "./network.ts";
import { currentCleaner } from "./settings-store.ts";

type Failure = Extract<Resolution, { ok: false }>;

const MAX_HOPS = 5;
export const RESOLVE_TIMEOUT_MS = 10_000;
const SIGN_IN_PATH = /^\/(?:accounts\/)?login(?:\.php|\/|$)/;

const failure = (cause: Failure["cause"], url: string): Failure => ({
  ok: false,
  cause,
  host: parseUrl(url)?.hostname ?? "",
});

/** As the browser will write it, over https and without the fragment. */
function requestUrl(link: string): string {
  const url = new URL(link);
  url.protocol = "https:";
  url.hash = "";
  return url.href;
}

/** Servers refuse HEAD with all kinds of status, or by hanging up. Only a page or a redirect is an answer. */
async function ask(url: string, signal: AbortSignal): Promise<Answer> {
  const head = await askWithoutFollowing(url, "HEAD", signal);
  const isAnswer = head.ok ? head.status < 400 : head.cause === "timeout";
  return isAnswer ? head : askWithoutFollowing(url, "GET", signal);
}

/** Without cookies, a site may send its own share link to its sign-in page, whose `next` then names the real page. */
function behindSignIn(url: string, target: string | null): string | null {
  const page = parseUrl(target ?? "");
  if (page?.host !== new URL(url).host || !SIGN_IN_PATH.test(page.pathname)) return target;
  const next = resolve(url, page.searchParams.get("next") ?? "");
  return next === url ? null : next;
}

/** The http or https URL to which a listed link redirects. */
async function redirectOf(link: string, signal: AbortSignal): Promise<string | Failure> {
  const url = requestUrl(link);
  const reply = await ask(url, signal);
  if (!reply.ok) return failure(reply.cause, url);
  const target = reply.location === null ? null : behindSignIn(url, resolve(url, reply.location));
  if (!target || !/^https?:\/\//.test(target)) return failure(reply.status >= 500 ? "unreachable" : "noRedirect", url);
  // A browser carries the fragment across a redirect to a URL that has none.
  return target.includes("#") ? target : target + new URL(link).hash;
}

async function follow(cleaner: UrlCleaner, start: string): Promise<Resolution> {
  const signal = AbortSignal.timeout(RESOLVE_TIMEOUT_MS);
  const hops: string[] = [];
  for (let link = start; ; ) {
    const { destination, shortLink: match } = followWrappers(cleaner, link);
    if (!match || match.refusal) {
      // Behind a redirect, a link that may not be asked is as far as it goes.
      if (hops.length > 0) return { ok: true, url: destination, hops };
      return failure(match?.refusal === "optOut" ? "optOut" : "notListed", destination);
    }
    if (hops.length === MAX_HOPS || hops.includes(requestUrl(destination))) return failure("tooManyHops", destination);
    // Without access to sites, the browser would send the request and hide the answer.
    if (!(await hasConsent()) || !(await hasHostAccess())) return failure("notAllowed", destination);
    hops.push(requestUrl(destination));
    const next = await redirectOf(destination, signal);
    if (typeof next !== "string") return next;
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
