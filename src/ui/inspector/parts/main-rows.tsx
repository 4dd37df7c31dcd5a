import type { JSX } from "preact";
import type { Inspected } from "../../../core/inspect/index.ts";
import { parse } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { entry } from "../store.ts";
import { PartRow } from "./row.tsx";

function HostRows({ info }: { readonly info: Inspected }): JSX.Element {
  const { host, unicodeHost, domain, suffix, subdomain, port } = info;
  return (
    <>
      <PartRow size="whole" label={t("popPart_host")} value={host} note={info.isIp && t("popIpAddress")} />
      {unicodeHost !== host && <PartRow label={t("popPart_unicode")} value={unicodeHost} />}
      <PartRow size="short" label={t("popPart_domain")} value={domain} />
      <PartRow size="short" label={t("popPart_suffix")} value={suffix} />
      <PartRow size="short" label={t("popPart_subdomain")} value={subdomain} />
      <PartRow
        size="short"
        label={t("popPart_port")}
        value={port === null ? null : String(port)}
        note={port !== null && parse(info.href).port === null && t("popDefaultPort")}
      />
    </>
  );
}

/** The parts that always show: the host's, and any scheme but the usual one. */
export function MainRows({ info }: { readonly info: Inspected }): JSX.Element {
  return (
    <>
      {info.host !== null && <HostRows info={info} />}
      {(info.scheme !== "https" || entry.value.showsDetails) && (
        <PartRow label={t("popPart_scheme")} value={info.scheme} note={!info.isLocator && t("popNamesOnly")} />
      )}
    </>
  );
}
