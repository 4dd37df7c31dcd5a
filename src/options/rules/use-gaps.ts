import { useEffect, useMemo, useState } from "preact/hooks";
import type { Settings } from "../../core/settings/index.ts";
import { ask } from "../../platform/messages.ts";
import type { RuleGaps } from "../../platform/protocol/settings.ts";

const NO_GAPS: RuleGaps = { ownRules: [], lists: [] };

export function useGaps(settings: Settings): RuleGaps {
  const { switches, disabledRules, ownRules, lists } = settings;
  // Compiling takes up to a second, so a change that no rule depends on, like a pause, does not ask again.
  const question = useMemo(() => JSON.stringify([switches, disabledRules, ownRules, lists]), [settings]);
  const [known, setKnown] = useState({ question: "", gaps: NO_GAPS });
  useEffect(() => {
    if (IS_FIREFOX || ownRules.length + lists.length === 0) return;
    let isLatest = true;
    void ask("ruleGaps", settings).then((gaps) => isLatest && setKnown({ question, gaps }));
    return () => {
      isLatest = false;
    };
  }, [question]);
  return known.question === question ? known.gaps : NO_GAPS;
}
