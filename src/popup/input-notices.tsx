import type { JSX } from "preact";
import type { Fault } from "../core/inspect/fault.ts";
import { t } from "../platform/i18n.ts";
import { useSession } from "./session.ts";
import type { Source } from "./use-trail.ts";

export function FaultNotice({ fault }: { readonly fault: Fault }): JSX.Element {
  return (
    <p class="notice error" role="alert">
      {t(`popFault_${fault}`)}
    </p>
  );
}

export function describeAssumptions(assumptions: Source["assumptions"]): string {
  return assumptions.map((assumption) => t(`popAssumed_${assumption}`)).join(" ");
}

export function Assumptions({ source }: { readonly source: Source }): JSX.Element | null {
  const { visit } = useSession();
  if (source.assumptions.length === 0) return null;
  return (
    <p class="assumptions muted">
      {describeAssumptions(source.assumptions)}{" "}
      <button type="button" class="quiet" onClick={() => visit(source.given)}>
        {t("popAsGiven")}
      </button>
    </p>
  );
}
