import type { JSX } from "preact";
import { defang } from "../../../core/inspect/index.ts";
import { parseUrl } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { Choice } from "../../controls/field.tsx";
import { Icon } from "../../icons.tsx";
import type { Analysis } from "../answer/analysis.ts";
import type { Entry } from "../entry.ts";
import { copy, entry, mask, tab, update } from "../store.ts";
import { Value } from "../value.tsx";
import { markdownLink, partsAsJson } from "./formats.ts";
import { QrCode } from "./qr-code.tsx";

type Form = Entry["shareForm"];

export function Share({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const urls = { cleaned: analysis.link, shortest: analysis.shortest, given: analysis.url };
  const forms: Form[] = [
    ...(urls.cleaned === urls.given ? [] : (["cleaned"] as const)),
    ...(urls.shortest === urls.cleaned ? [] : (["shortest"] as const)),
    "given",
  ];
  // A form that is not offered equals the cleaned one.
  const form = [entry.value.shareForm, "cleaned" as const].find((each) => forms.includes(each)) ?? "given";
  const url = urls[form];
  const parsed = parseUrl(url);
  const title = tab.value?.url === analysis.url && analysis.hops.length === 1 ? tab.value.title : null;
  const formats = [
    ["popCopyUrl", () => url],
    ["popCopyMarkdown", () => markdownLink(url, title ?? (parsed?.host || url))],
    ["popCopyDefanged", () => defang(url)],
    ["popCopyJson", () => partsAsJson(url)],
  ] as const;
  return (
    <div class="share">
      {forms.length > 1 && (
        <div class="share-form">
          <Choice
            label={t("popShareForm")}
            name="form"
            value={form}
            options={forms.map((value) => ({ value, label: t(`popForm_${value}`) }))}
            onChange={(shareForm) => update({ shareForm })}
          />
          <Value value={url} shown={mask(url)} />
        </div>
      )}
      <div class="formats">
        {formats.map(([label, text]) => (
          <button key={label} type="button" onClick={() => copy(text())}>
            <Icon name="copy" />
            {t(label)}
          </button>
        ))}
      </div>
      {parsed && <QrCode href={parsed.href} />}
    </div>
  );
}
