import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rule } from "../../core/engine/index.ts";
import { asTypedRule, fingerprint, type SettingsEdit } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { LockedNote } from "../../ui/controls/locked.tsx";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { isLocked } from "../../ui/settings.ts";
import { DeletableList, RowButton } from "../parts/deletable-list.tsx";
import { RuleFacts, verbOf } from "./rule-facts.tsx";
import { RuleForm } from "./rule-form.tsx";

const nameOf = (rule: Rule): string => `${verbOf(rule)} ${rule.name}`;
const editFor = (rule: Rule, present: boolean, at?: number): SettingsEdit => ({ type: "ownRule", rule, present, at });

export function OwnRules({
  rules,
  unapplied,
}: {
  readonly rules: readonly Rule[];
  readonly unapplied: readonly number[];
}): JSX.Element {
  const status = useStatus();
  const list = useRef<HTMLDivElement>(null);
  const [editedKey, setEditedKey] = useState<string | null>(null);
  const editedRow = useRef(-1);
  const rowElements = (): HTMLElement[] => [...(list.current?.querySelectorAll("li") ?? [])];
  // The form has vanished with the focus in it, and a keyboard user must keep their place.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) rowElements()[editedRow.current]?.focus({ preventScroll: true });
  }, [rules, editedKey]);
  function edit(rule: Rule, button: Element): void {
    editedRow.current = rowElements().findIndex((row) => row.contains(button));
    setEditedKey(fingerprint(rule));
  }
  function editorFor(rule: Rule): JSX.Element | null {
    const typed = fingerprint(rule) === editedKey && asTypedRule(rule);
    if (!typed) return null;
    const at = rules.indexOf(rule);
    const onClose = (): void => setEditedKey(null);
    return (
      <RuleForm editing={{ typed, onClose }} editsFor={(edited) => [editFor(rule, false), editFor(edited, true, at)]} />
    );
  }
  return (
    <Card title={t("optOwnRules")}>
      {isLocked("ownRules") ? <LockedNote /> : <RuleForm editsFor={(rule) => [editFor(rule, true)]} />}
      <div ref={list} class="own-rules">
        <DeletableList
          {...{ status, nameOf, editFor, editorFor }}
          items={rules}
          keyOf={fingerprint}
          empty={t("optNoOwnRules")}
          actionFor={(rule) =>
            !isLocked("ownRules") &&
            asTypedRule(rule) && (
              <RowButton action={t("optEdit")} of={nameOf(rule)} onClick={(button) => edit(rule, button)} />
            )
          }
        >
          {(rule) => (
            <>
              <RuleFacts rule={rule} />
              {unapplied.includes(rules.indexOf(rule)) && <p class="gap">{t("optRuleUnapplied")}</p>}
            </>
          )}
        </DeletableList>
      </div>
      <StatusLine status={status} />
    </Card>
  );
}
