import type { JSX } from "preact";

export function RuleNames({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <p class="facts">
      {[...new Set(names)].map((name) => (
        <bdi key={name} class="tag keeps">
          {name}
        </bdi>
      ))}
    </p>
  );
}
