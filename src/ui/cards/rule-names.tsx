import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";

/** The engine's names for the removals that no rule lists. */
export const isGuess = (name: string): name is "Guess" | "Suspect" => name === "Guess" || name === "Suspect";

export function RuleName({ name }: { readonly name: string }): JSX.Element {
  return <bdi>{isGuess(name) ? t(`optUnlisted_${name}`) : name}</bdi>;
}

export function RuleNames({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <p class="facts">
      {[...new Set(names)].map((name) => (
        <span key={name} class="tag keeps">
          <RuleName name={name} />
        </span>
      ))}
    </p>
  );
}
