import { isOn } from "./answers.ts";
import { askToClean, onPageWritten, reportTooLate } from "./copies.ts";
import { within } from "./events.ts";
import { type Call, DONE, type Written } from "./page-events.ts";

// The isolated half of `main-world.ts`. The page learns only how a call ended, and nothing of what was removed.

/** A page often follows its write with an `alert()`, or closes. It waits this long at most for the clean link. */
const MAX_WRITE_WAIT_MS = 300;
/** Well within the five seconds for which a click lets a page share. */
const MAX_SHARE_WAIT_MS = 2000;

function takeOver(event: CustomEvent<Call<unknown>>, work: Promise<unknown>): void {
  const type = DONE + event.detail.id;
  const finish = (detail: string): boolean => dispatchEvent(new CustomEvent(type, { detail }));
  event.preventDefault();
  work.then(
    () => finish(""),
    ({ name, message }: Error) => finish(`${name}:${message}`),
  );
}

export function onWritten(event: CustomEvent<Call<Written>>): void {
  // Whatever goes wrong here, the page's own write has succeeded.
  const cleaning = onPageWritten(event.detail.data).catch(() => {});
  takeOver(event, within(MAX_WRITE_WAIT_MS, cleaning));
}

async function share({ title, text, url, files }: ShareData): Promise<void> {
  const link = url === undefined ? undefined : new URL(url, document.baseURI).href;
  const formats = { ...(text && { "text/plain": String(text) }), ...(link && { "text/uri-list": link }) };
  const asking = askToClean({ method: "share", formats, scope: "caption" });
  const early = await within(MAX_SHARE_WAIT_MS, asking);
  if (early === undefined) void asking.then((late) => late && reportTooLate(late));
  await navigator.share({
    title,
    text: early?.["text/plain"] ?? text,
    url: early?.["text/uri-list"] ?? link,
    files: files && Array.from(files),
  });
}

export function onSharing(event: CustomEvent<Call<ShareData>>): void {
  if ("share" in navigator && navigator.userActivation.isActive && isOn("copies") !== false)
    takeOver(event, share(event.detail.data));
}
