import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { guessRedirect, type Rule, seenRedirect, type UnlistedRedirect } from "../../../core/engine/index.ts";
import { cleanerFor, ownWrapperRule, readSettings } from "../../../core/settings/index.ts";
import { t } from "../../../platform/i18n.ts";
import { formatSite } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { hasOwnRule, RuleButton } from "../cleaning/rule-button.tsx";
import { siteOf } from "../cleaning/site.ts";
import { cleaner, report } from "../findings.ts";
import type { Analysis } from "./analysis.ts";
import { OfferedLink } from "./destination.tsx";

// Redirect pages that no list names. None is skipped until the user makes a rule for it.

/** Null where such a rule would do nothing, as on a page that a keep rule leaves whole. */
function ruleToSkip({ url, unwrap, scope }: UnlistedRedirect): Rule | null {
  const rule = ownWrapperRule(unwrap, { sites: [siteOf(url) ?? ""], ...scope });
  const { settings } = cleaner.value;
  const trial = readSettings({ ...settings, ownRules: [...settings.ownRules, rule], lists: [] });
  return trial.ok && cleanerFor(trial.settings).clean(url, "navigate").changes[0]?.kind === "wrapper" ? rule : null;
}

/** Once its rule is added, a page is no longer unlisted. It is remembered, so that a second press can take that back. */
function useRedirect(found: UnlistedRedirect | null): { redirect: UnlistedRedirect; rule: Rule | null } | null {
  const last = useRef(found);
  last.current = found ?? last.current;
  const redirect = last.current;
  const rule = useMemo(() => redirect && ruleToSkip(redirect), [redirect?.url, cleaner.value]);
  return redirect && (found || (rule && hasOwnRule(rule))) ? { redirect, rule } : null;
}

function SkipRuleButton({ rule }: { readonly rule: Rule }): JSX.Element {
  return (
    <RuleButton rules={[rule]} confirmation={t("popRule_skip", formatSite(rule.sites?.[0] ?? ""))}>
      {t("popAlwaysSkip")}
    </RuleButton>
  );
}

/** For the row of the parameter that holds the target. */
export function SkipButton({ redirect }: { readonly redirect: UnlistedRedirect }): JSX.Element | null {
  const rule = useRedirect(redirect)?.rule;
  return rule ? <SkipRuleButton rule={rule} /> : null;
}

export function LikelyRedirect({ analysis }: { readonly analysis: Analysis }): JSX.Element | null {
  const { url, likelyTarget, destination } = analysis;
  const offer = useRedirect(likelyTarget ? guessRedirect(cleaner.value, url) : null);
  if (!offer) return null;
  return (
    <OfferedLink
      class="likely"
      caption={t(likelyTarget ? "uiLikelyTarget" : "popSkippedTo")}
      url={likelyTarget ?? destination}
    >
      {offer.rule && <SkipRuleButton rule={offer.rule} />}
    </OfferedLink>
  );
}

function firstSeenRedirect(): UnlistedRedirect | null {
  const hops = report.value?.hops ?? [];
  const seen = hops.map(({ url }, index) => {
    const next = hops[index + 1];
    return next && seenRedirect(cleaner.value, url, next.cleaning?.original ?? next.url);
  });
  return seen.find(Boolean) ?? null;
}

export function SeenRedirect(): JSX.Element | null {
  const offer = useRedirect(firstSeenRedirect());
  if (!offer) return null;
  const { host, pathname } = new URL(offer.redirect.url);
  return (
    <div class="note actions seen">
      <p>
        {t("popSeenRedirect")}{" "}
        <span class="url">
          <UrlText text={host + pathname} limit={host.length + 30} />
        </span>
      </p>
      {offer.rule && <SkipRuleButton rule={offer.rule} />}
    </div>
  );
}
