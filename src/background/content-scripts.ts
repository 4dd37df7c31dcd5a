import { expandSites } from "../core/engine/index.ts";
import { isActiveOn, type Pauses, type Settings } from "../core/settings/index.ts";
import { locate, parseUrl } from "../core/url/index.ts";
import { browser } from "../platform/browser.ts";

// The manifest names no content script. They are registered here, so that a paused site gets none.

export const ISOLATED = { id: "isolated", js: ["src/content/isolated.js"], world: "ISOLATED" as const };
const MAIN_WORLD = { id: "main-world", js: ["src/content/main-world.js"], world: "MAIN" as const };
/** Never registered. It serves what the user asks for by a menu item or the shortcut, on a paused site too. */
export const ON_REQUEST = { js: ["src/content/on-request.js"], world: "ISOLATED" as const };
type Script = typeof ISOLATED | typeof MAIN_WORLD;

/** The settings that decide where the scripts run. */
type Scope = Pauses & { readonly cleansCopies: boolean };

/** Chromium runs a second background for private windows, which sees only their tabs. */
const isPrivate = browser.extension.inIncognitoContext;
const STORAGE_KEY = isPrivate ? "privateScriptScope" : "scriptScope";

function scopeOf({ pausedEverywhere, pausedSites, onlyListedSites, listedSites, switches }: Settings): Scope {
  // In the order in which Chromium's storage gives them back.
  return { cleansCopies: switches.copies, listedSites, onlyListedSites, pausedEverywhere, pausedSites };
}

const scriptsOf = ({ cleansCopies }: Scope): Script[] => (cleansCopies ? [ISOLATED, MAIN_WORLD] : [ISOLATED]);

function patternsOf(sites: readonly string[]): string[] {
  // One pattern that is no host, such as `1.2.3.4.5`, would fail the whole registration.
  const hosts = expandSites(sites).filter((site) => parseUrl(`http://${site}/`)?.hostname === site);
  return hosts.map((host) => (/^\[|^[\d.]+$/.test(host) ? `*://${host}/*` : `*://*.${host}/*`));
}

/** Changes a registration in place, so that no page loads in a gap without it. */
async function register(scope: Scope): Promise<void> {
  const matches = scope.onlyListedSites ? patternsOf(scope.listedSites) : ["http://*/*", "https://*/*"];
  const wanted = (scope.pausedEverywhere || matches.length === 0 ? [] : scriptsOf(scope)).map((script) => ({
    ...script,
    matches,
    excludeMatches: patternsOf(scope.pausedSites),
    runAt: "document_start" as const,
    allFrames: true,
    matchOriginAsFallback: true,
  }));
  const registered = (await browser.scripting.getRegisteredContentScripts()).map(({ id }) => id);
  const ids = registered.filter((id) => !wanted.some((script) => script.id === id));
  if (ids.length > 0) await browser.scripting.unregisterContentScripts({ ids });
  const known = wanted.filter(({ id }) => registered.includes(id));
  if (known.length > 0) await browser.scripting.updateContentScripts(known);
  const added = wanted.filter(({ id }) => !registered.includes(id));
  if (added.length > 0) await browser.scripting.registerContentScripts(added);
}

/** Runs a script in an open page, where it may have run before. Without `frameId`, in every frame. */
export async function inject(
  { tabId, frameId }: { readonly tabId: number; readonly frameId?: number },
  { js: files, world }: Omit<Script, "id">,
): Promise<void> {
  const target = frameId === undefined ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  // Fails on pages that extensions may not touch.
  await browser.scripting.executeScript({ target, files, world, injectImmediately: true }).catch(() => {});
}

/** Gives an open tab the scripts that it has not had so far: after an install, an update or the end of a pause. */
async function addToTab(tabId: number, pageHost: string, scope: Scope, before: Scope | undefined): Promise<void> {
  for (const { frameId, url } of (await browser.webNavigation.getAllFrames({ tabId }).catch(() => null)) ?? []) {
    // A frame like `about:blank` counts as its page.
    const host = locate(url)?.host ?? pageHost;
    const had = before && isActiveOn(before, host) ? scriptsOf(before) : [];
    const gets = isActiveOn(scope, host) ? scriptsOf(scope) : [];
    for (const script of gets) if (!had.includes(script)) void inject({ tabId, frameId }, script);
  }
}

/** Makes the browser run the scripts where the settings want them. Cheap if it does so already. */
export async function applyContentScripts(settings: Settings): Promise<void> {
  const scope = scopeOf(settings);
  const before = (await browser.storage.session.get(STORAGE_KEY))[STORAGE_KEY] as Scope | undefined;
  if (JSON.stringify(before) === JSON.stringify(scope)) return;
  // Private windows get the same registration.
  if (!isPrivate) await register(scope);
  for (const { id, url = "" } of await browser.tabs.query({ discarded: false })) {
    const host = locate(url)?.host;
    // Not awaited, because a frozen tab never answers.
    if (id !== undefined && host && isActiveOn(scope, host)) void addToTab(id, host, scope, before);
  }
  // With session storage full, the next call only does the work again.
  await browser.storage.session.set({ [STORAGE_KEY]: scope }).catch(() => {});
}
