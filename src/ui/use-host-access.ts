import { useEffect, useState } from "preact/hooks";
import { browser } from "../platform/browser.ts";
import { hasHostAccess, requestHostAccess } from "../platform/permissions.ts";

/** Whether Plainlink may access sites, and the click handler that asks for it. True until it is known. */
export function useHostAccess(): readonly [hasAccess: boolean, request: () => Promise<void>] {
  const [hasAccess, setHasAccess] = useState(true);
  useEffect(() => {
    const check = (): void => void hasHostAccess().then(setHasAccess);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    check();
    for (const event of events) event.addListener(check);
    return () => {
      for (const event of events) event.removeListener(check);
    };
  }, []);
  return [hasAccess, () => requestHostAccess().then(setHasAccess)];
}
