import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rule } from "../../core/engine/index.ts";
import { quotable } from "../../core/inspect/index.ts";
import { readTypedRule, type SettingsEdit, type TypedRule, type TypedRuleFault } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Choice, Field } from "../../ui/controls/field.tsx";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";

type FieldName = "name" | "site" | "path";

const ACTIONS = {
  remove: { label: "optRemove", hint: "optRemoveHint", example: "ref" },
  keep: { label: "optKeep", hint: "optKeepHint", example: "utm_source" },
  unwrap: { label: "optUnwrap", hint: "optUnwrapHint", example: "url" },
} as const;
const FAULTS = {
  name: ["name", "optBadName"],
  target: ["name", "optBadTarget"],
  site: ["site", "optBadSite"],
  path: ["path", "optBadPath"],
  twoPaths: ["site", "optTwoPaths"],
  value: ["name", "optNoValue"],
  surplus: ["site", "optNoSurplus"],
} as const satisfies Record<TypedRuleFault, readonly [FieldName, string]>;
const BLANK = { name: "", site: "", path: "" };

interface Props {
  readonly editsFor: (rule: Rule) => SettingsEdit[];
  /** Makes this the form of a rule that is being edited. */
  readonly editing?: { readonly typed: TypedRule; readonly onClose: () => void };
}

export function RuleForm({ editsFor, editing }: Props): JSX.Element {
  const status = useStatus();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<TypedRule>(editing?.typed ?? { action: "remove", ...BLANK });
  const [invalid, setInvalid] = useState<FieldName | null>(null);
  const isWrapper = typed.action === "unwrap";
  useLayoutEffect(() => {
    if (editing) form.current?.querySelector<HTMLElement>(".field input")?.focus();
  }, []);
  function change(part: Partial<TypedRule>): void {
    setTyped((before) => ({ ...before, ...part }));
    setInvalid(null);
    status.clear();
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const reading = readTypedRule(typed);
    if (!reading.ok) {
      const [field, message] = FAULTS[reading.fault];
      setInvalid(field);
      status.fail(t(message, quotable(reading.part ?? "")));
    } else if (await status.save(editsFor(reading.rule), t("optRuleAdded"))) {
      // Something new may have been typed while the rule was being saved.
      setTyped((now) => (now === typed ? { ...now, ...BLANK } : now));
      editing?.onClose();
    }
  }
  const nameFor = (name: string): string => (editing ? `edited-${name}` : name);
  const field = (name: FieldName, label: string, placeholder: string): JSX.Element => (
    <Field
      {...{ label, placeholder }}
      name={nameFor(name)}
      value={typed[name]}
      invalid={invalid === name}
      onInput={(value) => change({ [name]: value })}
    />
  );
  return (
    <form
      ref={form}
      class="rule-form"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && editing?.onClose()}
    >
      <Choice
        name={nameFor("action")}
        label={t("optAction")}
        value={typed.action}
        options={(["remove", "keep", "unwrap"] as const).map((value) => ({ value, label: t(ACTIONS[value].label) }))}
        onChange={(action) => change({ action })}
      />
      {!editing && <p class="muted">{t(ACTIONS[typed.action].hint)}</p>}
      <div class="fields">
        {field("name", t("optParameter"), ACTIONS[typed.action].example)}
        {field("site", t(isWrapper ? "optSite" : "optSiteOptional"), "example.com")}
        {field("path", t("optPathOptional"), isWrapper ? "/redirect" : "/item/*")}
        <button type="submit" class="primary">
          {t(editing ? "optSaveRule" : "optAdd")}
        </button>
        {editing && (
          <button type="button" onClick={editing.onClose}>
            {t("optCancel")}
          </button>
        )}
      </div>
      <StatusLine status={status} />
    </form>
  );
}
