import { isKeepRule, type Names, type Rule, type Scope, type Target } from "../engine/index.ts";

/** An own rule has no sentence: the pages show a translated one where `about` is empty. */
function described(what: string, scope: Scope): Scope & { name: string; about: string } {
  const where = `${scope.sites?.join(", ") ?? ""}${scope.paths?.[0] ?? ""}`;
  return { name: where ? `${what} (${where})` : what, about: "", ...scope };
}

function listNames({ params = [], prefixes = [] }: Names): string {
  return [...params, ...prefixes.map((prefix) => `${prefix}*`)].join(", ");
}

export function ownRemoveRule(names: Names, scope: Scope): Rule {
  return { ...described(listNames(names), scope), ...names };
}

export function ownKeepRule(names: Names, scope: Scope): Rule {
  return { ...described(listNames(names), scope), keep: names };
}

export function ownKeepWrappersRule(scope: Scope): Rule {
  return { ...described("redirects", scope), keep: "wrappers" };
}

export function ownWrapperRule(unwrap: Target, scope: Scope): Rule {
  return { ...described(unwrap.in === "param" ? unwrap.names.join(", ") : "redirect", scope), unwrap };
}

/** The exceptions among these rules that name a site, as one own rule for each site. */
export function ownExceptions(rules: readonly Rule[]): Rule[] {
  return rules
    .filter(isKeepRule)
    .filter(({ important }) => !important)
    .flatMap(({ name: _name, about: _about, sites = [], keep, ...rest }) =>
      sites.map((site) => ({
        ...described(typeof keep === "string" ? "*" : listNames(keep), { ...rest, sites: [site] }),
        keep,
      })),
    );
}
