import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readTypedAddress } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Field } from "../../ui/controls/field.tsx";
import { LockedNote } from "../../ui/controls/locked.tsx";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { formatSite } from "../../ui/format.ts";
import { isLocked } from "../../ui/settings.ts";
import { UrlText } from "../../ui/url-text.tsx";
import { DeletableList } from "../parts/deletable-list.tsx";

interface Props {
  readonly of: "pausedSites" | "listedSites";
  readonly sites: readonly string[];
  readonly label: string;
  readonly empty: string;
}

export function SiteList({ of, sites, label, empty }: Props): JSX.Element {
  const status = useStatus();
  const [typed, setTyped] = useState("");
  const [invalid, setInvalid] = useState(false);
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const address = readTypedAddress(typed);
    const beyondSite = address?.path ?? address?.surplus;
    setInvalid(!address || Boolean(beyondSite));
    if (!address) return status.fail(t("optBadSite"));
    const value = address.site;
    if (beyondSite) {
      setTyped(value);
      status.fail(t("optWholeSite", beyondSite, formatSite(value)));
    } else if (await status.save({ type: "member", of, value, present: true }, t("optSiteAdded", formatSite(value)))) {
      setTyped((now) => (now === typed ? "" : now));
    }
  }
  function change(value: string): void {
    setTyped(value);
    setInvalid(false);
    status.clear();
  }
  return (
    <>
      {isLocked(of) ? (
        <LockedNote />
      ) : (
        <form class="fields" onSubmit={add}>
          <Field name={of} label={label} value={typed} placeholder="example.com" invalid={invalid} onInput={change} />
          <button type="submit" class="primary">
            {t("optAdd")}
          </button>
        </form>
      )}
      <StatusLine status={status} />
      <DeletableList
        items={sites}
        {...{ empty, status }}
        keyOf={String}
        nameOf={String}
        editFor={(value, present, at) => ({ type: "member", of, value, present, at })}
      >
        {(value) => (
          <span class="url">
            <UrlText text={formatSite(value)} />
          </span>
        )}
      </DeletableList>
    </>
  );
}
