/** Runs `task` once the browser has carried out the default action of the event under way. */
export function afterDefaultAction(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

/**
 * For an event caught on its way down from the window: runs `task` behind the page's last listener, and before the
 * default action. It does not run if the page calls stopImmediatePropagation.
 */
export function afterPageListeners(event: Event, task: () => void): void {
  const listening = new AbortController();
  const { signal } = listening;
  for (const target of event.composedPath()) {
    for (const capture of [true, false]) {
      const listener = (seen: Event): void => {
        if (seen !== event || !(event.cancelBubble || (target === window && !capture))) return;
        listening.abort();
        task();
      };
      target.addEventListener(event.type, listener, { capture, signal });
    }
  }
  afterDefaultAction(() => listening.abort());
}

/** Runs `task` before the next listener, unless a script has caused the event, as `execCommand("copy")` does. */
export function ifSentByBrowser(event: Event, task: () => void): void {
  // Both kinds of event are `isTrusted`, so we look for a page's script below us on the call stack. In Chromium, a
  // microtask runs during the event only if there is none. Firefox shows such a script in an error's stack.
  if (!IS_FIREFOX) queueMicrotask(() => event.eventPhase !== Event.NONE && task());
  else if (
    new Error().stack
      ?.trim()
      .split("\n")
      .every((frame) => frame.includes("moz-extension://"))
  )
    task();
}

/** Gives undefined if the promise takes longer. */
export function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([promise, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}
