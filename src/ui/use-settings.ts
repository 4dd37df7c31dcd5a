import { useEffect, useState } from "preact/hooks";
import type { Settings } from "../core/settings/index.ts";
import { loadSettings, onSettingsChanged } from "../platform/stored-settings.ts";

/** The stored settings, kept current. Null until they are first read. */
export function useSettings(): Settings | null {
  const [settings, setSettings] = useState<Settings | null>(null);
  useEffect(() => {
    const load = (): void => void loadSettings().then(setSettings);
    load();
    return onSettingsChanged(load);
  }, []);
  return settings;
}
