import type { Names, Rule, Scope } from "../rules/types.ts";

/** An own rule has no sentence: the pages show a translated one where `about` is empty. */
function described(subject: string, scope: Scope): Scope & { name: string; about: string } {
  const place = `${scope.sites?.join(", ") ?? ""}${scope.paths?.[0] ?? ""}`;
  return { name: place ? `${subject} (${place})` : subject, about: "", ...scope };
}

function spell({ params = [], prefixes = [] }: Names): string {
  return [...params, ...prefixes.map((prefix) => `${prefix}*`)].join(", ");
}

export function ownRemoveRule(names: Names, scope: Scope): Rule {
  return { ...described(spell(names), scope), ...names };
}

export function ownKeepRule(names: Names, scope: Scope): Rule {
  return { ...described(spell(names), scope), keep: names };
}

export function ownKeepWrappersRule(scope: Scope): Rule {
  return { ...described("redirects", scope), keep: "wrappers" };
}

export function ownWrapperRule(param: string, scope: Scope): Rule {
  return { ...described(param, scope), unwrap: { in: "param", names: [param] } };
}
