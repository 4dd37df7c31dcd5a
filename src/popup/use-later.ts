import { useEffect, useState } from "preact/hooks";
import type { TabInfo } from "../platform/tabs.ts";
import type { Session } from "./session.ts";

type Later = Pick<Session, "later" | "cleaner" | "report">;

/** Loads what the first view can do without. Effects run after the paint, so that it never waits for this. */
export function useLater(tab: TabInfo | null): Later {
  const [later, setLater] = useState<Later["later"]>(null);
  const [cleaner, setCleaner] = useState<Later["cleaner"]>(null);
  const [report, setReport] = useState<Later["report"]>(null);
  useEffect(() => void import("./later.ts").then(setLater), []);
  useEffect(() => later?.watchCleaner(setCleaner), [later]);
  useEffect(() => (tab ? later?.watchReport(tab.id, setReport) : undefined), [later, tab]);
  return { later, cleaner, report };
}
