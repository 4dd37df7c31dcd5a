import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inspect, type PastedLink, readInput, readPasted } from "../../../core/inspect/index.ts";
import { resolve } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { Field } from "../../controls/field.tsx";
import { describeAssumptions } from "../../explanation.ts";
import { cleaner } from "../findings.ts";
import { entry, mask, update } from "../store.ts";
import { InspectButton, Value } from "../value.tsx";
import { Verdict } from "./verdict.tsx";

/** An invisible character inside the link stays, because it may be the very difference that the user is looking for. */
function readOther(text: string): PastedLink {
  const [link] = readPasted(text);
  const { assumptions } = link;
  if (!assumptions.includes("invisible") || assumptions.includes("surroundings")) return link;
  const asWritten = readInput(text);
  return inspect(asWritten.url).ok ? asWritten : link;
}

function Resolved({ url }: { readonly url: string | null }): JSX.Element {
  if (url === null) return <p class="notice error">{t("popUnresolved")}</p>;
  return (
    <div class="cell resolved">
      <Value value={url} shown={mask(url)} />
      <InspectButton url={url} />
    </div>
  );
}

/** Two fields, each answered as the user types. */
export function Compare({ url }: { readonly url: string }): JSX.Element {
  const { compared: text, reference } = entry.value;
  const other = text.trim() === "" ? null : readOther(text);
  const {
    hops,
    lastHop: base,
    shortLink,
    isUnreadable,
  } = useMemo(() => cleaner.value.route(url), [cleaner.value, url]);
  return (
    <>
      <section class="question">
        <Field
          label={t("popCompareWith")}
          placeholder="https://example.com/page"
          value={text}
          onInput={(compared) => update({ compared })}
        />
        {other && other.assumptions.length > 0 && (
          <p class="assumptions muted">{describeAssumptions(other.assumptions)}</p>
        )}
        {other && <Verdict url={url} other={other.url} />}
      </section>
      <section class="question">
        <Field
          label={t(hops.length > 1 ? "popResolveAtDestination" : "popResolve")}
          placeholder="../images/logo.png"
          value={reference}
          onInput={(typed) => update({ reference: typed })}
        />
        {reference.trim() !== "" &&
          (shortLink || isUnreadable ? (
            <p class="notice warning">{t("popBaseUnknown")}</p>
          ) : (
            <Resolved url={resolve(base, reference)} />
          ))}
      </section>
    </>
  );
}
