import type { JSX } from "preact";
import { type Inspected, lookInside } from "../../../core/inspect/index.ts";
import { decodePath, decodeText, parse } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { entry, mask, raw, webTab } from "../store.ts";
import { InsideTree, Segments } from "./inside-tree.tsx";
import { MainRows } from "./main-rows.tsx";
import { type PartProps, PartRow } from "./row.tsx";

const MAX_FIELDS = 50;

function OtherRows({ info }: { readonly info: Inspected }): JSX.Element {
  const [parts, masked] = [parse(info.href), parse(mask(info.href))];
  const part = (name: "user" | "password" | "path" | "fragment"): PartProps => {
    const spell = raw.value ? String : name === "path" ? decodePath : decodeText;
    return {
      label: t(`popPart_${name}`),
      value: spell(parts[name] ?? ""),
      shown: spell(masked[name] ?? ""),
      isHighlighted: entry.value.highlight?.in === name,
    };
  };
  const fragment = info.fragment?.decoded ?? "";
  const inFragment = lookInside(fragment);
  return (
    <>
      {info.user && <PartRow {...part("user")} />}
      {info.password && <PartRow {...part("password")} />}
      {info.fields.slice(0, MAX_FIELDS).map(({ kind, value }) => (
        <PartRow key={kind + value} label={t(`popField_${kind}`)} value={value} />
      ))}
      {(info.fields.length === 0 || info.scheme === "data") && (
        <PartRow {...part("path")} details={info.segments.length > 0 && <Segments info={info} />} />
      )}
      {(info.isLocator || info.fragment) && (
        <PartRow
          {...part("fragment")}
          inside={inFragment?.kind}
          details={inFragment && <InsideTree value={fragment} inside={inFragment} />}
        />
      )}
    </>
  );
}

/** A web page's path stands in the link above, so on a tab its row waits for the details. */
export function PartsList({ info }: { readonly info: Inspected }): JSX.Element {
  return (
    <dl class="parts">
      <MainRows info={info} />
      {(!webTab.value || entry.value.showsDetails) && <OtherRows info={info} />}
    </dl>
  );
}
