import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SettingsEdit } from "../../core/settings/index.ts";
import { areLocked } from "../settings.ts";
import { LockedNote } from "./locked.tsx";
import { StatusLine, useStatus } from "./status.tsx";
import "./switch.css";

interface Props {
  readonly name: string;
  readonly label: ComponentChildren;
  readonly on: boolean;
  readonly editFor: (on: boolean) => SettingsEdit | readonly SettingsEdit[];
  /** The description. */
  readonly children: ComponentChildren;
}

/** Moves at once, and moves back if the edit is refused. */
export function Switch({ name, label, on, editFor, children }: Props): JSX.Element {
  const id = useId();
  const status = useStatus();
  const [shown, setShown] = useState(on);
  const stored = useRef(on);
  stored.current = on;
  useLayoutEffect(() => setShown(on), [on]);
  const isLocked = areLocked(editFor(on));
  async function change(wanted: boolean): Promise<void> {
    setShown(wanted);
    if (!(await status.save(editFor(wanted)))) setShown(stored.current);
  }
  return (
    <div class="switch-row">
      <div>
        <label for={id} class="switch-label">
          {label}
        </label>
        <div id={`${id}-about`} class="muted">
          {children}
          {isLocked && <LockedNote />}
        </div>
        <StatusLine status={status} />
      </div>
      <input
        id={id}
        name={name}
        type="checkbox"
        role="switch"
        checked={shown}
        disabled={isLocked}
        aria-checked={shown}
        aria-describedby={`${id}-about`}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </div>
  );
}
