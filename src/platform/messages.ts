import type { Runtime } from "./browser.ts";
import { nativeApi } from "./native-api.ts";
import type {
  ContentRequests,
  NoticeRequests,
  OffscreenRequests,
  SettingsNews,
  TabRequests,
} from "./protocol/content.ts";
import type { AddressRequests, NavigationHints, NavigationRequests } from "./protocol/navigation.ts";
import type { SettingsRequests } from "./protocol/settings.ts";
import type { ShortLinkRequests } from "./protocol/short-links.ts";

type RuntimeRequests = ShortLinkRequests &
  SettingsRequests &
  NavigationRequests &
  NavigationHints &
  ContentRequests &
  OffscreenRequests;
type FrameRequests = TabRequests & NoticeRequests & SettingsNews & AddressRequests;
type ArgumentsOf<Request> = Request extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Request> = Request extends (...args: never[]) => infer Result ? Result : never;

export type Sender = Runtime.MessageSender;
export type Handlers<Requests> = {
  readonly [Name in keyof Requests]: (
    sender: Sender,
    ...args: ArgumentsOf<Requests[Name]>
  ) => ResultOf<Requests[Name]> | Promise<ResultOf<Requests[Name]>>;
};

interface Envelope {
  readonly name: string;
  readonly args: unknown[];
}
interface Reply {
  readonly value?: unknown;
  readonly error?: string;
}

function open<Value>(reply: unknown): Value {
  const { value, error } = (reply ?? { error: "Plainlink did not answer." }) as Reply;
  if (error !== undefined) throw new Error(error);
  return value as Value;
}

export async function ask<Name extends keyof RuntimeRequests>(
  name: Name,
  ...args: ArgumentsOf<RuntimeRequests[Name]>
): Promise<ResultOf<RuntimeRequests[Name]>> {
  return open(await nativeApi.runtime.sendMessage({ name, args }));
}

/** Gives null where no content script runs, as on the browser's own pages. Without `frameId`, every frame hears. */
export function askFrame<Name extends keyof FrameRequests>(
  { tabId, frameId }: { readonly tabId: number; readonly frameId?: number },
  name: Name,
  ...args: ArgumentsOf<FrameRequests[Name]>
): Promise<ResultOf<FrameRequests[Name]> | null> {
  return nativeApi.tabs
    .sendMessage(tabId, { name, args }, { frameId })
    .then(open<ResultOf<FrameRequests[Name]>>)
    .catch(() => null);
}

export function answer<Requests>(
  handlers: Handlers<Requests>,
  accepts: (sender: Sender) => boolean = () => true,
): void {
  const listener = (message: unknown, sender: Sender, reply: (reply: Reply) => void): true | undefined => {
    const { name, args } = message as Envelope;
    if (!Object.hasOwn(handlers, name) || !accepts(sender)) return undefined;
    const handler = handlers[name as keyof Requests] as (sender: Sender, ...args: unknown[]) => unknown;
    new Promise((resolve) => resolve(handler(sender, ...args))).then(
      (value) => reply({ value }),
      (error: unknown) => reply({ error: String(error) }),
    );
    return true;
  };
  nativeApi.runtime.onMessage.addListener(listener as Runtime.OnMessageListener);
}

/** False for a content script, which runs in a web page's process and gets no more trust than the page. */
export function isFromExtension(sender: Sender): boolean {
  return sender.url?.startsWith(nativeApi.runtime.getURL("/")) ?? false;
}

export const tabOf = (sender: Sender): number => sender.tab?.id ?? -1;
