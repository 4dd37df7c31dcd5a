import { parseUrl } from "../core/url/index.ts";
import { browser, type WebRequest } from "../platform/browser.ts";

type ResponseDetails = WebRequest.OnHeadersReceivedDetailsType;

/** What the server answered. `page` is the start of its HTML, if it sent any. */
export type Answer =
  | { readonly ok: true; readonly status: number; readonly location: string | null; readonly page?: string }
  | { readonly ok: false; readonly cause: "unreachable" | "timeout" };

export type Download =
  | { readonly ok: true; readonly changed: false }
  | {
      readonly ok: true;
      readonly changed: true;
      readonly text: string;
      readonly etag: string | null;
      readonly lastModified: string | null;
    }
  | { readonly ok: false; readonly cause: "notHttps" | "unreachable" | "timeout" | "tooLarge" | "cutOff" }
  | { readonly ok: false; readonly cause: "status"; readonly status: number };

interface DownloadOptions {
  readonly maxBytes: number;
  /** From the last download. With either, an unchanged file is not sent again. */
  readonly etag?: string | null;
  readonly lastModified?: string | null;
}

/** Chromium stops a background whose request has had no answer for 30 seconds. */
const DOWNLOAD_TIMEOUT_MS = 25_000;
const REDIRECTS = [301, 302, 303, 307, 308];
const NOT_MODIFIED = 304;
const MAX_PAGE_BYTES = 256 * 1024;

/** The extension's only request. The manifest's policy keeps it, and each of its redirects, to https. */
function request(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" });
}

function isOwnRequest({ initiator, originUrl }: ResponseDetails): boolean {
  return `${initiator ?? originUrl}/`.startsWith(browser.runtime.getURL("/"));
}

/** Firefox gives a header's bytes as characters. Chromium decodes them, or lists them if they are not UTF-8. */
function locationOf({ responseHeaders }: ResponseDetails): string | null {
  const header = responseHeaders?.find(({ name }) => name.toLowerCase() === "location");
  if (!header || (!IS_FIREFOX && header.value !== undefined)) return header?.value ?? null;
  const bytes = header.value ?? String.fromCharCode(...(header.binaryValue ?? []));
  return bytes.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Asks for a URL without following its redirect. The URL must be as the browser writes it. */
export function askWithoutFollowing(url: string, method: "HEAD" | "GET", signal: AbortSignal): Promise<Answer> {
  // A fetch that does not follow a redirect hides its status and Location, and only webRequest shows them.
  const { onHeadersReceived } = browser.webRequest;
  return new Promise((resolve) => {
    const settle = (answer: Answer): void => {
      onHeadersReceived.removeListener(listener);
      resolve(answer);
    };
    const listener = (details: ResponseDetails): void => {
      if (details.url !== url || details.method !== method || !isOwnRequest(details)) return;
      const status = details.statusCode;
      if (REDIRECTS.includes(status)) settle({ ok: true, status, location: locationOf(details) });
    };
    onHeadersReceived.addListener(listener, { urls: ["https://*/*"], types: ["xmlhttprequest"] }, ["responseHeaders"]);
    signal.addEventListener("abort", () => settle({ ok: false, cause: "timeout" }));
    request(url, { method, redirect: "manual", signal })
      .then(async (response) => {
        const { type, status, headers } = response;
        const isPage = status === 200 && /html/i.test(headers.get("content-type") ?? "html");
        if (!isPage) void response.body?.cancel().catch(() => {});
        const page = isPage ? (await readText(response, MAX_PAGE_BYTES)).text : "";
        if (type !== "opaqueredirect") settle({ ok: true, status, location: null, page });
      })
      // Chromium also fails a redirect to anything but a web URL, and shows none of its headers.
      .catch(() => settle({ ok: false, cause: "unreachable" }));
  });
}

/** Reads up to the limit, and drops the rest. Rejects if the connection breaks. */
async function readText(response: Response, maxBytes: number): Promise<{ text: string; isWhole: boolean }> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  while (size <= maxBytes) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    size += chunk.length;
    chunks.push(chunk);
  }
  void reader?.cancel().catch(() => {});
  return { text: await new Blob(chunks).slice(0, maxBytes).text(), isWhole: size <= maxBytes };
}

async function readDownload(response: Response, maxBytes: number): Promise<Download> {
  const { status, headers } = response;
  if (status === NOT_MODIFIED) return { ok: true, changed: false };
  if (status !== 200) return { ok: false, cause: "status", status };
  if (Number(headers.get("content-length")) > maxBytes) return { ok: false, cause: "tooLarge" };
  const { text, isWhole } = await readText(response, maxBytes);
  if (!isWhole) return { ok: false, cause: "tooLarge" };
  return { ok: true, changed: true, text, etag: headers.get("etag"), lastModified: headers.get("last-modified") };
}

/** Downloads a text in UTF-8. `maxBytes` counts it unpacked. */
export async function download(url: string, options: DownloadOptions): Promise<Download> {
  const { maxBytes, etag, lastModified } = options;
  if (parseUrl(url)?.protocol !== "https:") return { ok: false, cause: "notHttps" };
  const headers = {
    ...(etag && { "if-none-match": etag }),
    ...(lastModified && { "if-modified-since": lastModified }),
  };
  const [timeout, finished] = [AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS), new AbortController()];
  let response: Response | undefined;
  try {
    response = await request(url, { headers, signal: AbortSignal.any([timeout, finished.signal]) });
    return await readDownload(response, maxBytes);
  } catch {
    return { ok: false, cause: timeout.aborted ? "timeout" : response ? "cutOff" : "unreachable" };
  } finally {
    // This drops a body that was not read to its end.
    finished.abort();
  }
}
