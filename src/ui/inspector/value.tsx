import type { JSX } from "preact";
import type { Fault } from "../../core/inspect/index.ts";
import { t } from "../../platform/i18n.ts";
import { say } from "../explanation.ts";
import { UrlText } from "../url-text.tsx";
import { exact } from "./entry.ts";
import { copy, push } from "./store.ts";

interface Props {
  readonly value: string;
  /** The value with its secrets masked, if it may have any. */
  readonly shown?: string;
  readonly limit?: number;
}

/** A value that copies itself with one click. */
export function Value({ value, shown = value, limit = 500 }: Props): JSX.Element {
  return (
    <button type="button" class="value" title={t("popCopy")} onClick={() => copy(value)}>
      <span class="url">
        <UrlText text={shown} limit={limit} />
      </span>
    </button>
  );
}

/** Shows a URL that was found inside or beside the inspected one, with a way back. */
export function InspectButton({ url, label }: { readonly url: string; readonly label?: string }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={() => push(exact(url))}>
      {label ?? t("popInspect")}
    </button>
  );
}

export function FaultNotice({ fault }: { readonly fault: Fault }): JSX.Element {
  return (
    <p class="notice error" role="alert">
      {fault === "empty" ? t("popNoUrl") : say(`fault_${fault}`)}
    </p>
  );
}
