import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  readonly title: string;
  readonly hint?: string;
  /** Stands beside the title. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, hint, action, children }: Props): JSX.Element {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {action}
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
