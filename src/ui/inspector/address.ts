import { t } from "../../platform/i18n.ts";
import { nativeApi } from "../../platform/native-api.ts";
import { openInTab } from "../../platform/tabs.ts";
import { currentState, type State, tell } from "./store.ts";

// The inspector's own address, and the ways to leave it.

const parameters = new URLSearchParams(location.search);

/** `?url=` inspects that text and `?tab=` shows that tab. With neither, the page shows the active tab. */
export const REQUESTED = {
  url: parameters.get("url"),
  tabId: parameters.has("tab") ? Number(parameters.get("tab")) : null,
} as const;

export const IS_POPUP: boolean = !IS_WEB && REQUESTED.url === null && REQUESTED.tabId === null;

/** Waits for a page to open, and says why it did not. It then closes the popup, which Firefox would leave open. */
export function leaveFor(opening: Promise<void>): Promise<void> {
  return opening.then(
    () => (IS_POPUP ? window.close() : undefined),
    (error: Error) => tell(t("popOpenFailed", error.message)),
  );
}

/** The state goes through the browser's memory, since an address ends up in its history. The address serves a reload. */
export async function continueInTab(): Promise<void> {
  const state = currentState();
  const [{ source, url }] = state.entries;
  const key = `inspector-${crypto.randomUUID()}`;
  const shown: Record<string, string> = source.fromTab && state.tab ? { tab: String(state.tab.id) } : { url };
  await nativeApi.storage.session.set({ [key]: state });
  try {
    await openInTab(new URL(`?${new URLSearchParams(shown)}#${key}`, location.href).href, null);
  } catch (error) {
    await nativeApi.storage.session.remove(key);
    throw error;
  }
}

/** What the popup has left for this tab. It can be taken once. */
export async function takeHandedState(): Promise<State | undefined> {
  const key = location.hash.slice(1);
  if (!key.startsWith("inspector-")) return undefined;
  const { [key]: state } = await nativeApi.storage.session.get(key);
  await nativeApi.storage.session.remove(key);
  return state as State | undefined;
}
