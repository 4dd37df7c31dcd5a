import { answer } from "../platform/messages.ts";
import { nativeApi } from "../platform/native-api.ts";
import type { SettingsNews } from "../platform/protocol/content.ts";
import type { AddressRequests } from "../platform/protocol/navigation.ts";
import { forgetUserGesture, onUserGesture, tidyAddress, watchRouter } from "./address.ts";
import { askAboutFeatures, forgetAnswers } from "./answers.ts";
import { onCopy, onCut, onPageWriting } from "./copies.ts";
import { noteClickWithoutPointer, noteGesture, noteMenu } from "./copy-scope.ts";
import { onDragStart, onLinkPress, onLinkRelease } from "./drags.ts";
import {
  askAboutNewLinks,
  askAboutVisibleLinks,
  onImageMenu,
  onLinkApproach,
  onLinkClick,
  onLinkMenu,
} from "./links.ts";
import { onSharing, onWritten } from "./page-calls.ts";
import { SHARING, WRITING, WRITTEN } from "./page-events.ts";
import { hurryPaste, onPaste } from "./pastes.ts";
import { world } from "./world.ts";

const IDLE_TIMEOUT_MS = 500;

type Listeners = Readonly<Record<string, readonly ((event: never) => unknown)[]>>;

let isAnswering = false;

/** After an update, a script of the old version stays in the page with no extension behind it. */
const isConnected = (): boolean => Boolean(nativeApi.runtime?.id);

/** For events that the browser sends. */
const ON_TRUSTED: Listeners = {
  pointerover: [askAboutFeatures, onLinkApproach, askAboutNewLinks],
  pointerdown: [hurryPaste, onUserGesture, onLinkApproach, noteGesture, onLinkPress],
  pointerup: [onLinkRelease],
  dragstart: [onDragStart],
  focusin: [askAboutFeatures, onLinkApproach],
  keydown: [hurryPaste, askAboutFeatures, onUserGesture, noteGesture],
  // Assistive software clicks without a pointer or a key, and an input method types without one.
  click: [onUserGesture, noteClickWithoutPointer],
  beforeinput: [hurryPaste],
  scrollend: [askAboutVisibleLinks],
  contextmenu: [noteMenu, onLinkMenu, onImageMenu],
  copy: [onCopy],
  cut: [onCut],
  paste: [hurryPaste, onPaste],
};

/** For events that a script may send too. */
const ON_ANY: Listeners = {
  click: [onLinkClick],
  auxclick: [onLinkClick],
  [WRITING]: [onPageWriting],
  [WRITTEN]: [onWritten],
  [SHARING]: [onSharing],
};

/** The first use of the extension API is slow, up to 4 ms in Firefox, so it waits until there is a need. */
function startAnswering(): void {
  if (isAnswering || !isConnected()) return;
  isAnswering = true;
  answer<SettingsNews & AddressRequests>({
    settingsChanged: forgetAnswers,
    tidyAddress: (_sender, from, to) => tidyAddress(from, to),
  });
}

function onEvent(event: Event): void {
  if (!isConnected()) return;
  startAnswering();
  const listeners = [...((event.isTrusted && ON_TRUSTED[event.type]) || []), ...(ON_ANY[event.type] ?? [])];
  for (const listener of listeners) listener(event as never);
}

/** A page in the back/forward cache hears of no change to the settings. */
function onPageHide(): void {
  forgetAnswers();
  forgetUserGesture();
}

function onIdle(): void {
  if (window !== top && document.links.length === 0) return;
  startAnswering();
  askAboutVisibleLinks();
}

function onParsed(): void {
  // The background is about to tidy an address like `/#utm_source=x`.
  if (window === top && /[?#=]/.test(location.href)) startAnswering();
  requestIdleCallback(onIdle, { timeout: IDLE_TIMEOUT_MS });
}

/** Adding a listener again does nothing. */
function listen(): void {
  for (const type in { ...ON_TRUSTED, ...ON_ANY }) addEventListener(type, onEvent, true);
  addEventListener("DOMContentLoaded", onParsed, true);
  addEventListener("pagehide", onPageHide, true);
}

function start(): void {
  listen();
  // `document.write` on a closed document empties it, and removes every listener from its window.
  new MutationObserver(listen).observe(document, { childList: true });
  watchRouter();
  if (document.readyState !== "loading") onParsed();
}

// If this script is here already, the background has added it again because it did not answer.
if (typeof world.plainlinkListeners === "function") world.plainlinkListeners();
else {
  world.plainlinkListeners = startAnswering;
  start();
}
