import { DONE, REPLACED, SHARING, WRITING, WRITTEN, type Written } from "./page-events.ts";

// This runs among the page's own scripts, so it holds no rule, setting or privilege. A page may replace any global, as
// `var URL = …` does, so all that is needed later is taken here, before the page's first script.
// biome-ignore lint/suspicious/noShadowRestrictedNames: The shadowing is what keeps the page's own out.
const { CustomEvent, DOMException, Promise } = window;
const { apply, defineProperty } = Reflect;
const { addEventListener, dispatchEvent } = EventTarget.prototype;
const { canShare } = Navigator.prototype;

type Method = (data: never) => Promise<void>;

let isReplaced = false;
let calls = 0;
let lastWrite = 0;

/** False if the isolated script has cancelled the event. */
const send = (type: string, detail?: unknown): boolean =>
  apply(dispatchEvent, window, [new CustomEvent(type, { detail, cancelable: true })]);

const listenOnce = (type: string, listener: (event: CustomEvent<string>) => void): void =>
  apply(addEventListener, window, [type, listener, { once: true }]);

/** Settles as the isolated script says. Null if that script does not take the call over. */
function handOver(type: string, data: unknown): Promise<void> | null {
  const id = ++calls;
  if (send(type, { id, data })) return null;
  return new Promise((resolve, reject) => {
    listenOnce(DONE + id, ({ detail }) => {
      const colon = detail.indexOf(":");
      if (detail) reject(new DOMException(detail.slice(colon + 1), detail.slice(0, colon)));
      else resolve();
    });
  });
}

function wrap<Data>(owner: object, name: string, around: (data: Data, call: () => Promise<void>) => unknown): void {
  const methods = owner as Record<string, Method>;
  if (!methods[name]) return;
  methods[name] = new Proxy(methods[name], {
    async apply(method, self, args: [Data]) {
      const call = (): Promise<void> => apply(method, self, args);
      try {
        await (isReplaced ? call() : around(args[0], call));
      } catch (error) {
        // Sites send their errors to their servers, and a stack names each script that the call went through.
        const stack = (error as Error | undefined)?.stack;
        const value = stack?.replace(/^.*-extension:\/\/.*\n?/gm, "");
        if (value !== stack) defineProperty(error as Error, "stack", { value, writable: true, configurable: true });
        throw error;
      }
    },
  });
}

async function formatsOf([item]: ClipboardItems): Promise<Written> {
  const formats: [string, Blob][] = [];
  if (item) for (const type of item.types) formats.push([type, await item.getType(type)]);
  return formats;
}

/** The page's own write goes first, so it succeeds or fails as it would without us. */
function reportAfter<Data>(read: (data: Data) => Written | Promise<Written>) {
  return async (data: Data, write: () => Promise<void>): Promise<void> => {
    const turn = ++lastWrite;
    send(WRITING);
    await write();
    try {
      const formats = await read(data);
      if (turn === lastWrite) await handOver(WRITTEN, formats);
    } catch {
      // The page's copy stands.
    }
  };
}

const asText = (value: unknown): string | undefined => (value === undefined ? value : `${value}`);

/** The browser itself gets what it would refuse, so that the page sees its usual error. */
function share(data: ShareData, call: () => Promise<void>): Promise<void> {
  if (!canShare || !apply(canShare, navigator, [data])) return call();
  const { title, text, url, files } = data;
  return handOver(SHARING, { title: asText(title), text: asText(text), url: asText(url), files }) ?? call();
}

// An update adds this script to open pages again, and the page's world keeps the old one.
send(REPLACED);
listenOnce(REPLACED, () => {
  isReplaced = true;
});
// Pages on plain http have neither API.
const clipboard = window.Clipboard?.prototype ?? {};
wrap(
  clipboard,
  "writeText",
  reportAfter((text: unknown) => [["text/plain", `${text}`]]),
);
wrap(clipboard, "write", reportAfter(formatsOf));
wrap(Navigator.prototype, "share", share);
