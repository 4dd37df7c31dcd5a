import { useEffect, useMemo, useState } from "preact/hooks";
import type { Gap, GapReason } from "../../core/chromium/index.ts";
import { isRemoveRule, type Rule } from "../../core/engine/index.ts";
import { append } from "../../core/grouping.ts";
import type { Settings } from "../../core/settings/index.ts";
import { ask } from "../../platform/messages.ts";

/** Takes one of the settings' own rule objects, or a built-in rule, and the part of it that is asked about. */
export type GapsOf = (rule: Rule, part?: Rule) => readonly GapReason[];

type GapsByName = ReadonlyMap<string, readonly Gap[]>;

/** Compiling takes up to a second, so the sections share the last answer. */
let last: { readonly question: string; readonly answer: Promise<GapsByName> } | undefined;

async function askForGaps(settings: Settings): Promise<GapsByName> {
  const byName = new Map<string, Gap[]>();
  for (const gap of await ask("ruleGaps", settings)) append(byName, gap.rule, gap);
  return byName;
}

/** A gap names its rule, and all the rules of a list share one name. So they are numbered for the question. */
function numberRules(settings: Settings): { readonly numbered: Settings; readonly names: ReadonlyMap<Rule, string> } {
  const all = [...settings.ownRules, ...settings.lists.flatMap(({ rules }) => rules)];
  const names = new Map(all.map((rule, index) => [rule, `#${index}`]));
  const renamed = (rules: readonly Rule[]): Rule[] => rules.map((rule) => ({ ...rule, name: names.get(rule) ?? "" }));
  const lists = settings.lists.map((list) => ({ ...list, rules: renamed(list.rules) }));
  // A pause changes no rule's gaps, and must not wait behind a compilation.
  const numbered = {
    ...settings,
    pausedEverywhere: false,
    pausedSites: [],
    ownRules: renamed(settings.ownRules),
    lists,
  };
  return { numbered, names };
}

function concerns({ name }: Gap, part: Rule): boolean {
  if (name === undefined || !isRemoveRule(part)) return true;
  const { params = [], prefixes = [], lastSegment = "" } = part;
  return [...params, ...prefixes, lastSegment].some((own) => own.toLowerCase() === name.toLowerCase());
}

export function useGaps(settings: Settings): GapsOf {
  const { numbered, names } = useMemo(() => numberRules(settings), [settings]);
  const question = useMemo(() => JSON.stringify(numbered), [numbered]);
  const [known, setKnown] = useState<{ readonly question: string; readonly gaps: GapsByName } | null>(null);
  useEffect(() => {
    if (IS_FIREFOX || names.size === 0) return;
    if (last?.question !== question) last = { question, answer: askForGaps(numbered) };
    void last.answer.then((gaps) => last?.question === question && setKnown({ question, gaps }));
  }, [question]);
  const gaps = known?.question === question ? known.gaps : null;
  return (rule, part = rule) =>
    (gaps?.get(names.get(rule) ?? rule.name) ?? []).filter((gap) => concerns(gap, part)).map(({ reason }) => reason);
}
