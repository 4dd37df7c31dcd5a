import { CATALOGUE } from "../core/catalogue/index.ts";
import { isKeepRule, isWrapperRule, type Rule } from "../core/rules/types.ts";

/** The paths on which a rule can change a navigation that has no query. */
function pathsWithoutQuery(rule: Rule): readonly string[] {
  if (isKeepRule(rule) || rule.kind === "mail") return [];
  if (!isWrapperRule(rule)) return rule.lastSegment ? [`*${rule.lastSegment}*`] : [];
  return rule.unwrap.in === "param" || rule.unwrap.in === "query" ? [] : (rule.paths ?? ["*"]);
}

/**
 * The URLs that Firefox holds up for the background, which it may first have to wake. They cannot follow the settings:
 * Firefox remembers only the filters that were given before the background's first await.
 */
export const BLOCKING_PATTERNS: string[] = ["*?*", ...CATALOGUE.flatMap(pathsWithoutQuery)].map(
  (path) => `*://*/${path.replace(/^\//, "")}`,
);
