import { useEffect, useState } from "preact/hooks";

/** What `load` gives, once `wanted` has been true. Null before. Effects run after the paint, which never waits. */
export function useLoaded<Value>(load: () => Promise<Value>, wanted = true): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    if (wanted) void load().then(setValue);
  }, [wanted]);
  return value;
}
