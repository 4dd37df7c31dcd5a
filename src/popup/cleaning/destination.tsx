import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";
import { Value } from "../copy.tsx";
import { useSession } from "../session.ts";
import type { Cleaner } from "./cleaner.ts";

export function Destination({ url, cleaner }: { readonly url: string; readonly cleaner: Cleaner }): JSX.Element | null {
  const { mask, visit } = useSession();
  const destination = cleaner.destinationOf(url);
  if (destination === null) return null;
  return (
    <section class="destination">
      <div class="section-heading">
        <h2>{t("popDestination")}</h2>
        <button type="button" class="quiet" onClick={() => visit(destination)}>
          {t("popInspect")}
        </button>
      </div>
      <Value value={destination} shown={mask(destination)} limit={200} />
    </section>
  );
}
