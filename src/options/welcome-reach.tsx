import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { browser } from "../platform/browser.ts";
import { t } from "../platform/i18n.ts";
import { Card } from "../ui/cards/card.tsx";

interface Reach {
  readonly isPinned: boolean;
  /** Empty if none is assigned, and null where the browser has no shortcuts, as on a phone. */
  readonly shortcut: string | null;
}

async function readReach(): Promise<Reach> {
  const [commands, toolbar] = await Promise.all([
    browser.commands?.getAll(),
    browser.action.getUserSettings?.().catch(() => null),
  ]);
  const command = commands?.find(({ name }) => name === "copy-clean-link");
  return { isPinned: toolbar?.isOnToolbar ?? false, shortcut: command ? (command.shortcut ?? "") : null };
}

function openShortcutSettings(): void {
  if (IS_FIREFOX) void browser.commands.openShortcutSettings();
  else void browser.tabs.create({ url: "chrome://extensions/shortcuts" });
}

/** How to get at Plainlink: its button and its shortcut. */
export function ReachCard(): JSX.Element | null {
  const [reach, setReach] = useState<Reach | null>(null);
  useEffect(() => {
    const load = (): void => void readReach().then(setReach);
    load();
    // Both are changed outside this page, which then gets the focus back.
    addEventListener("focus", load);
    return () => removeEventListener("focus", load);
  }, []);
  if (!reach) return null;
  const { isPinned, shortcut } = reach;
  const pinning = isPinned ? "optPinned" : IS_FIREFOX ? "optPinFirefox" : "optPinChromium";
  return (
    <Card title={t("optReach")} hint={t("optWelcomeUse")}>
      <ul class="rows">
        <li>{t(shortcut === null ? "optPinPhone" : pinning)}</li>
        {shortcut !== null && (
          <li class="split">
            <p>
              {t(shortcut ? "optShortcut" : "optNoShortcut")} {shortcut && <kbd class="url">{shortcut}</kbd>}
            </p>
            <button type="button" class="quiet" onClick={openShortcutSettings}>
              {t(shortcut ? "optChangeShortcut" : "optSetShortcut")}
            </button>
          </li>
        )}
      </ul>
    </Card>
  );
}
