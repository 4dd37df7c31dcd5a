import { groupBy } from "../../../core/grouping.ts";
import type { Cleaning } from "../../../platform/protocol/navigation.ts";
import { type Removal, removalsOf } from "./keep-rules.ts";

const STAGES = { sending: "before sending", afterwards: "from the address bar" } as const;

interface Facts {
  readonly version: string;
  readonly userAgent: string;
  /** The page's. Only its host is told. */
  readonly url: string;
  readonly cleanings: readonly Cleaning[];
}

function browserOf(userAgent: string): string {
  const [, name = "unknown", version = ""] =
    /(Firefox|Edg|OPR)\/(\d+)/.exec(userAgent) ?? /(Chrome)\/(\d+)/.exec(userAgent) ?? [];
  const brand = { Edg: "Edge", OPR: "Opera" }[name] ?? name;
  return `${brand} ${version}${userAgent.includes("Android") ? " on Android" : ""}`;
}

/** A name is escaped, so that no page can put markup or a line of its own into the report. */
function nameOf(removal: Removal): string {
  if (removal.kind === "wrapper") return "the redirect";
  return removal.kind === "path" ? "a path segment" : `\`${encodeURI(removal.name.replace(/\p{Cs}/gu, ""))}\``;
}

/** For a bug tracker, and so in English. It holds no value, path or target, since any of them may be private. */
export function bugReport({ version, userAgent, url, cleanings }: Facts): string {
  const placeOf = (removal: Removal): string => `${new URL(removal.url).hostname}, ${STAGES[removal.stage]}`;
  const lines = groupBy(removalsOf(cleanings), (removal) => `${removal.rule} ${placeOf(removal)}`).map(
    (group) => `- ${group[0].rule}: ${[...new Set(group.map(nameOf))].join(", ")} (${placeOf(group[0])})`,
  );
  return [
    `Plainlink: ${version}`,
    `Browser: ${browserOf(userAgent)}`,
    `Host: ${new URL(url).hostname}`,
    lines.length > 0 ? "Removed:" : "Removed: nothing",
    ...lines,
  ].join("\n");
}
