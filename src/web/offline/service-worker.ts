// Serves the page from one cache for each version, and takes what Android shares with it.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: the digest of each of the page's files, and one of them all. */
declare const FILES: Readonly<Record<string, string>>;
declare const VERSION: string;

const { scope } = self.registration;
/** Other pages, or copies of this one, may share the origin and its caches. */
const CACHE_PREFIX = `plainlink ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

/** Stores all files or none. While a server still has some of another version, their digests fail the install. */
async function install(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Another open page would go on to load files of a version that is gone. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

async function serve(file: string): Promise<Response> {
  const response = (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? (await fetch(file));
  // Some hosts redirect `index.html` to its folder, and a browser refuses a redirected answer to a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** A share is a POST, which ends here. Most apps put the link into `text`, and some into `url` or both. */
async function openShared(request: Request): Promise<Response> {
  const form = await request.formData().catch(() => new FormData());
  const [title = "", text = "", url = ""] = ["title", "text", "url"].map((name) => String(form.get(name) ?? ""));
  const shared = (text.includes(url) ? text : `${text} ${url}`.trim()) || title;
  return Response.redirect(`${scope}index.html#url=${encodeURIComponent(shared)}`, 303);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.replace(/[?#].*/s, "").replace(scope, "") || "index.html";
  if (file === "share") event.respondWith(openShared(request));
  else if (Object.hasOwn(FILES, file)) event.respondWith(serve(file));
});

export {};
