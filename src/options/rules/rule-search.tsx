import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOnAnySite, type Rule } from "../../core/engine/index.ts";
import { readTypedSite } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Checkbox, SearchField } from "../../ui/controls/field.tsx";
import { PagedList } from "../../ui/controls/paged-list.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { formatNumber } from "../../ui/format.ts";
import type { RuleRow } from "./rows.ts";
import { namesOf, RuleFacts, verbOf } from "./rule-facts.tsx";

const MAX_SHOWN_VARIANTS = 20;

/** `sought` is in lower case. A site also finds its parent's rules, and a name finds the prefix that covers it. */
function matcher(sought: string): (rule: Rule) => boolean {
  const words = sought.split(/\s+/);
  const host = readTypedSite(sought);
  return (rule) => {
    const { sites = [], hosts = [], when = [] } = rule;
    const names = namesOf(rule);
    const text = [rule.name, rule.about, verbOf(rule), ...names, ...sites, ...hosts, ...when].join(" ").toLowerCase();
    if (words.every((word) => text.includes(word))) return true;
    if (names.some((name) => name.endsWith("*") && sought.startsWith(name.slice(0, -1).toLowerCase()))) return true;
    return host !== null && (isOnAnySite(host, sites) || hosts.includes(host));
  };
}

function Row({ row, sought }: { readonly row: RuleRow; readonly sought: string }): JSX.Element {
  const facts = row.rules
    .slice(0, MAX_SHOWN_VARIANTS)
    .map((rule) => <RuleFacts key={null} rule={rule} sought={sought} />);
  const isBuiltIn = row.list === null;
  return (
    <Switch name={row.id} label={isBuiltIn ? <bdi lang="en">{row.id}</bdi> : facts} on={row.on} editFor={row.editsFor}>
      {isBuiltIn ? (
        <>
          <p lang="en" dir="ltr" class="english">
            {row.rules[0].about}
          </p>
          {facts}
        </>
      ) : (
        <bdi class="origin">{row.list}</bdi>
      )}
    </Switch>
  );
}

export function RuleSearch({ rows }: { readonly rows: readonly RuleRow[] }): JSX.Element {
  const [typed, setTyped] = useState("");
  // Fixed when the box is ticked, so that a row does not vanish under the hand that switches it on.
  const [onlyThese, setOnlyThese] = useState<ReadonlySet<string> | null>(null);
  const sought = typed.trim().toLowerCase();
  const matches = matcher(sought);
  const found = rows.filter(({ key, rules }) => (!onlyThese || onlyThese.has(key)) && (!sought || rules.some(matches)));
  return (
    <>
      <SearchField name="search" label={t("optSearch")} value={typed} onInput={setTyped} />
      <div class="split">
        <p class="muted" role="status">
          {t("optRulesFound", formatNumber(found.length), formatNumber(rows.length))}
        </p>
        <Checkbox
          label={t("optOnlyOff")}
          checked={onlyThese !== null}
          onChange={(checked) =>
            setOnlyThese(checked ? new Set(rows.filter(({ on }) => !on).map(({ key }) => key)) : null)
          }
        />
      </div>
      <PagedList key={sought} items={found} keyOf={({ key }) => key} empty={t("optNoRuleFound")}>
        {(row) => <Row {...{ row, sought }} />}
      </PagedList>
    </>
  );
}
