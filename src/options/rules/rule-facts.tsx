import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  isKeepRule,
  isRemoveRule,
  isShapeRule,
  isShortLinkRule,
  isWrapperRule,
  type Names,
  type Rule,
} from "../../core/engine/index.ts";
import { type MessageKey, t } from "../../platform/i18n.ts";
import { formatNumber, formatSite } from "../../ui/format.ts";
import { UrlText } from "../../ui/url-text.tsx";

const MAX_SHOWN = 6;

const spell = ({ params = [], prefixes = [] }: Names): string[] => [...prefixes.map((start) => `${start}*`), ...params];

/** The names that a rule removes, keeps or looks for. */
export function namesOf(rule: Rule): readonly string[] {
  if (isKeepRule(rule)) return typeof rule.keep === "string" ? [] : spell(rule.keep);
  if (isShapeRule(rule)) return rule.only.filter((name) => name !== "*");
  if (isShortLinkRule(rule)) return [];
  if (isWrapperRule(rule)) return rule.unwrap.in === "param" ? rule.unwrap.names : [];
  return [...spell(rule), ...(rule.lastSegment ? [`/${rule.lastSegment}…`] : [])];
}

export function verbOf(rule: Rule): string {
  if (isKeepRule(rule) && rule.keep === "wrappers") return t("optKeepWrappers");
  if (isKeepRule(rule)) return t(typeof rule.keep === "string" ? "optProtect" : "optKeep");
  if (isShapeRule(rule)) return t("optShape");
  if (isShortLinkRule(rule)) return t("optShortLink");
  return t(isWrapperRule(rule) ? "optUnwrap" : "optRemove");
}

function qualifierOf(rule: Rule): MessageKey | null {
  if (isShortLinkRule(rule)) return rule.hides === "sharer" ? "optNamesSharer" : null;
  if (isShapeRule(rule)) return "optOnlyCopies";
  if (isKeepRule(rule) || !rule.kind) return null;
  return rule.kind === "affiliate" ? "optOnlyAffiliate" : "optOnlyCopies";
}

interface ValuesProps {
  /** Stands before the values, if there are any. */
  readonly lead?: MessageKey | undefined;
  readonly values: readonly string[] | undefined;
  /** Values that hold this text come first. */
  readonly sought: string;
  readonly kind: "name" | "place";
}

function Values({ lead, values = [], sought, kind }: ValuesProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const misses = (value: string): number => Number(!value.toLowerCase().includes(sought));
  const sorted = values.toSorted((first, second) => misses(first) - misses(second));
  return (
    <>
      {lead && values.length > 0 && <span class="muted">{t(lead)}</span>}
      {(showsAll ? sorted : sorted.slice(0, MAX_SHOWN)).map((value) => (
        <code key={value} class={`url ${kind}`}>
          <UrlText text={value} />
        </code>
      ))}
      {values.length > MAX_SHOWN && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("optFewer") : t("optAndMore", formatNumber(values.length - MAX_SHOWN))}
        </button>
      )}
    </>
  );
}

/** What a rule does and where, in one wrapping line. */
export function RuleFacts({ rule, sought = "" }: { readonly rule: Rule; readonly sought?: string }): JSX.Element {
  const { sites, hosts, paths, exceptSites, when } = rule;
  const qualifier = qualifierOf(rule);
  const names = (values: ValuesProps["values"], lead?: MessageKey) => (
    <Values {...{ values, lead, sought }} kind="name" />
  );
  const places = (values: ValuesProps["values"], lead?: MessageKey) => (
    <Values {...{ values, lead, sought }} kind="place" />
  );
  return (
    <p class="facts">
      <span class={`tag ${isKeepRule(rule) ? "keeps" : ""}`}>{verbOf(rule)}</span>
      {qualifier && <span class="tag keeps">{t(qualifier)}</span>}
      {isShapeRule(rule) && !rule.only.includes("*") && (
        <span class="muted">{t(rule.only.length > 0 ? "optNeedsOnly" : "optNeedsNone")}</span>
      )}
      {names(namesOf(rule))}
      {isRemoveRule(rule) && names(rule.values, "optWithValue")}
      {!sites && !hosts && <span class="muted">{t("optEverywhere")}</span>}
      {places(sites?.map(formatSite), "optOnSites")}
      {places(hosts?.map(formatSite), "optOnHosts")}
      {places(isShapeRule(rule) ? paths?.map((path) => path.replace(/[[\]]/g, "")) : paths)}
      {places(exceptSites?.map(formatSite), "optExceptSites")}
      {names(when, "optWhen")}
      {isShapeRule(rule) && names(rule.decoration, "optDecoration")}
    </p>
  );
}
