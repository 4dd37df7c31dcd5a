import type { ComponentChild, JSX } from "preact";
import { useState } from "preact/hooks";
import type { InsideKind, Inspected } from "../../core/inspect/index.ts";
import { decodePath, decodeText, parse } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { Value } from "../copy.tsx";
import { useSession } from "../session.ts";
import { Expander, useHighlight } from "./row.tsx";

/** What fits in half of the popup's width. */
const HALF_ROW = 17;
const MAX_FIELDS = 50;

interface RowProps {
  readonly label: string;
  readonly value: string | null;
  readonly shown?: string;
  readonly half?: boolean;
  /** Never cut short, because its end is what counts. */
  readonly isWhole?: boolean;
  readonly note?: string | false;
  readonly inside?: InsideKind | undefined;
  readonly details?: ComponentChild;
  readonly isHighlighted?: boolean;
}

function Row({
  label,
  value,
  shown,
  half,
  isWhole,
  note,
  inside,
  details,
  isHighlighted = false,
}: RowProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const highlight = useHighlight<HTMLDivElement>(isHighlighted);
  return (
    <div class={half ? "part half" : "part"} {...highlight}>
      <dt>{label}</dt>
      <dd class={isWhole ? "whole" : undefined}>
        {value ? (
          <Value value={value} shown={shown} limit={isWhole ? value.length : undefined} />
        ) : (
          <span class="absent">{t("popNone")}</span>
        )}
        {note && <span class="note muted">{note}</span>}
        {details && <Expander open={open} setOpen={setOpen} subject={label} inside={inside} />}
      </dd>
      {open && details && <dd class="details">{details}</dd>}
    </div>
  );
}

function HostRows({ info, isDefaultPort }: { readonly info: Inspected; readonly isDefaultPort: boolean }): JSX.Element {
  const { host, unicodeHost, domain, suffix, subdomain, port } = info;
  const half = [domain, suffix, subdomain, info.scheme].every((part) => (part?.length ?? 0) <= HALF_ROW);
  return (
    <>
      <Row label={t("popPart_host")} value={host} isWhole note={info.isIp && t("popIpAddress")} />
      {unicodeHost !== host && <Row label={t("popPart_unicode")} value={unicodeHost} />}
      <Row half={half} label={t("popPart_domain")} value={domain} />
      <Row half={half} label={t("popPart_suffix")} value={suffix} />
      <Row half={half} label={t("popPart_subdomain")} value={subdomain} />
      <Row
        half={half}
        label={t("popPart_port")}
        value={port === null ? null : String(port)}
        note={port !== null && isDefaultPort && t("popDefaultPort")}
      />
    </>
  );
}

export function PartsList({ info }: { readonly info: Inspected }): JSX.Element {
  const { lazy, raw, mask, entry } = useSession();
  const [parts, masked] = [parse(info.href), parse(mask(info.href))];
  const part = (name: "user" | "password" | "path" | "fragment"): RowProps => {
    const spell = raw ? String : name === "path" ? decodePath : decodeText;
    return {
      label: t(`popPart_${name}`),
      value: spell(parts[name] ?? ""),
      shown: spell(masked[name] ?? ""),
      isHighlighted: entry.highlight?.in === name,
    };
  };
  const inFragment = lazy?.lookInside(info.fragment?.decoded ?? "");
  return (
    <dl class="parts">
      {info.host !== null && <HostRows info={info} isDefaultPort={parts.port === null} />}
      <Row label={t("popPart_scheme")} value={info.scheme} note={!info.isLocator && t("popNamesOnly")} />
      {info.user && <Row {...part("user")} />}
      {info.password && <Row {...part("password")} />}
      {info.fields.slice(0, MAX_FIELDS).map(({ kind, value }) => (
        <Row key={kind + value} label={t(`popField_${kind}`)} value={value} />
      ))}
      {(info.fields.length === 0 || info.scheme === "data") && (
        <Row {...part("path")} details={lazy && info.segments.length > 0 && <lazy.Segments info={info} />} />
      )}
      {(info.isLocator || info.fragment) && (
        <Row
          {...part("fragment")}
          inside={inFragment?.kind}
          details={lazy && inFragment && <lazy.InsideTree value={info.fragment?.decoded ?? ""} inside={inFragment} />}
        />
      )}
    </dl>
  );
}
