import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ImportedList, KNOWN_LISTS } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { focusHeadingOf } from "../../ui/controls/focus.ts";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { RowButton } from "../parts/deletable-list.tsx";
import { subscribeTo } from "./updates.ts";

export function Subscribe({ lists }: { readonly lists: readonly ImportedList[] }): JSX.Element {
  const status = useStatus();
  const [typed, setTyped] = useState("");
  const offered = Object.values(KNOWN_LISTS).filter(({ url }) => !lists.some((list) => list.subscription?.url === url));
  async function subscribe(address: string): Promise<void> {
    status.tell(t("optDownloading"));
    const failure = await subscribeTo(address);
    if (failure) return status.fail(failure);
    status.tell(t("optSubscribed"));
    setTyped((now) => (now === address ? "" : now));
  }
  function submit(event: Event): void {
    event.preventDefault();
    void subscribe(typed);
  }
  return (
    <Card title={t("optSubscribeTitle")} hint={t("optSubscribeHint")}>
      {offered.length > 0 && (
        <ul class="rows">
          {offered.map(({ name, url }) => (
            <li key={url} class="split">
              <div>
                <bdi class="strong" lang="en">
                  {name}
                </bdi>
                <p class="url muted address">{new URL(url).host}</p>
              </div>
              <RowButton
                action={t("optSubscribe")}
                of={name}
                onClick={(button) => {
                  focusHeadingOf(button);
                  void subscribe(url);
                }}
              />
            </li>
          ))}
        </ul>
      )}
      <form class="fields" onSubmit={submit}>
        <Field
          name="listAddress"
          label={t("optListAddress")}
          value={typed}
          placeholder="https://example.com/list.txt"
          onInput={setTyped}
        />
        <button type="submit" class="primary">
          {t("optSubscribe")}
        </button>
      </form>
      <StatusLine status={status} />
    </Card>
  );
}
