import { useEffect, useState } from "preact/hooks";
import type { StoredValue } from "../../platform/stored-settings.ts";

/** Null until it is first read. An age that is shown goes out of date by itself, so it is read each minute too. */
export function useStored<Value>(stored: StoredValue<Value>): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    const load = (): void => void stored.read().then(setValue);
    load();
    const timer = setInterval(load, 60_000);
    const stop = stored.onChanged(load);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  return value;
}
