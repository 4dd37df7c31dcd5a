import type { Change, Rule } from "../../../core/engine/index.ts";
import { type Cleaner, cleaningRules, ownKeepRule, ownKeepWrappersRule } from "../../../core/settings/index.ts";
import type { Cleaning } from "../../../platform/protocol/navigation.ts";
import { siteOf } from "./site.ts";

/** A change, with the URL that it was made in: the original or, behind a wrapper, that wrapper's target. */
export type Removal = Change & Pick<Cleaning, "stage"> & { readonly url: string };

export function removalsOf(cleanings: readonly Cleaning[]): Removal[] {
  return cleanings.flatMap(({ original, changes, stage }) => {
    let url = original;
    return changes.map((change) => {
      const removal = { ...change, stage, url };
      if (change.kind === "wrapper") url = change.target;
      return removal;
    });
  });
}

/** A keep rule spares a path's last segment by the text that the removing rule looks for, like `ref=`. */
function segmentName(cleaner: Cleaner, { text }: Change): string | undefined {
  const openings = cleaningRules(cleaner.settings).map((rule) => (rule.type === "remove" ? rule.lastSegment : null));
  return openings.find((opening) => opening && text.startsWith(opening)) ?? undefined;
}

function keepRuleFor(cleaner: Cleaner, removal: Removal): Rule | [] {
  // A wrapper is kept for the site to which it finally leads. On its own site it would be kept for every link.
  const site = siteOf(removal.kind === "wrapper" ? cleaner.clean(removal.target, "navigate").url : removal.url);
  if (site === null) return [];
  if (removal.kind === "wrapper") return ownKeepWrappersRule({ sites: [site] });
  const name = removal.kind === "path" ? segmentName(cleaner, removal) : removal.name;
  return name ? ownKeepRule({ params: [name] }, { sites: [site] }) : [];
}

/** The user's own rules that stop these cleanings from happening again, each on the site where it happened. */
export function keepRulesFor(cleaner: Cleaner, cleanings: readonly Cleaning[]): Rule[] {
  const rules = removalsOf(cleanings).flatMap((removal) => keepRuleFor(cleaner, removal));
  return [...new Map(rules.map((rule) => [rule.name, rule])).values()];
}
