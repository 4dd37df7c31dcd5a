import { inspect, toUnicode } from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";

const language = t("language");

export const formatNumber: (value: number) => string = new Intl.NumberFormat(language).format;
export const formatTime: (time: number) => string = new Intl.DateTimeFormat(language, {
  dateStyle: "medium",
  timeStyle: "short",
}).format;

/** A site as its users write it, like `bücher.example`. One that may pass for another gets both its spellings. */
export function formatSite(site: string): string {
  const unicode = toUnicode(site);
  if (unicode === site) return site;
  const info = inspect(`https://${site}/`);
  return info.ok && info.warnings.length === 0 ? unicode : `${unicode} (${site})`;
}

const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });

/** Like "3 hours ago". */
export function formatAge(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return relative.format(0, "second");
  if (minutes < 60) return relative.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? relative.format(-hours, "hour") : relative.format(-Math.floor(hours / 24), "day");
}
