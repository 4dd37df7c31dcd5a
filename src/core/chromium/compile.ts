import { isFromList, isNotFromList, type Keep, type NormalRule, type Wrapper } from "../engine/index.ts";
import { ESCAPED_NAME_GUARD, keepAllRules, keptNameRules, wholeWrapperRules } from "./allow-rules.ts";
import { besideKeptNameRules } from "./conditional-rules.ts";
import { appendedIdRules } from "./exact-rules.ts";
import { IRREGULAR_GUARDS, irregularByPageRules, irregularRules } from "./irregular-rules.ts";
import { conditionsByPageRules, wrapperRules } from "./page-rules.ts";
import { sitesOf } from "./places.ts";
import { dependingOn, type Plan, planRemovals } from "./removals.ts";
import { Ruleset } from "./ruleset.ts";
import {
  ALLOW,
  type DnrRule,
  type Draft,
  domainsOf,
  type Gap,
  LIST_PRIORITY_OFFSET,
  PRIORITY,
  type ReportGap,
  substitute,
} from "./types.ts";

/** The dynamic rules that pauses take. They can change while the others stay. */
export const PAUSE_RULE_IDS: readonly number[] = [1, 2];
/** The session rules below this id are the tabs' bypasses. */
export const FIRST_LIST_RULE_ID = 1_000_000_000;
export const MAX_SESSION_RULES = 4000;

const MAX_REGEXES = 1000;
/** Keep rules may not take these. */
const REGEXES_FOR_REMOVALS = 800;
/** Of Chromium's 30,000 dynamic rules, this leaves a few for the pauses and for `protect`. */
const DYNAMIC_ROOM = { allows: 24_990, redirects: 5000, names: 1_000_000 };
/** Of Chromium's 5,000 session rules, this leaves a thousand for the bypasses. */
const SESSION_ROOM = { allows: 990, redirects: 3000, names: 1_000_000 };

export interface Compilation {
  /** The built-in and the user's own rules. */
  readonly dynamic: DnrRule[];
  /** The lists' rules. In a ruleset of their own they hide no other rule, and do not slow down a pause. */
  readonly session: DnrRule[];
  readonly gaps: Gap[];
}

export function finishRule({ priority, action, condition }: Draft, id: number): DnrRule {
  const shared = { resourceTypes: ["main_frame"], requestMethods: ["get"], isUrlFilterCaseSensitive: true } as const;
  return { id, priority, action, condition: { ...shared, ...condition } };
}

const numbered = (drafts: readonly Draft[], firstId: number): DnrRule[] =>
  drafts.map((draft, index) => finishRule(draft, firstId + index));

const isPause = (rule: NormalRule): rule is Keep => rule.type === "keep" && rule.source === "pause" && !rule.onlyLocal;

const lowered = (drafts: readonly Draft[]): Draft[] =>
  drafts.map((draft) => ({ ...draft, priority: draft.priority - LIST_PRIORITY_OFFSET }));

/** A pause takes no regex and no redirect, so there is always room for it. */
export function compilePauses(rules: readonly NormalRule[]): DnrRule[] {
  return numbered(
    rules.filter(isPause).flatMap((rule) => keepAllRules(rule, PRIORITY.keepAll, () => {})),
    1,
  );
}

interface Protection {
  readonly rule: Keep | Wrapper;
  readonly drafts: readonly Draft[];
}

const isSignature = ({ source, exceptAtEnd = [] }: Keep): boolean => source === "builtIn" && exceptAtEnd.length > 0;

/** A signature does not stop an unwrap, because wrappers often sign their own links. */
function priorityOf(rule: Keep): number {
  if (isSignature(rule)) return PRIORITY.signed;
  return rule.when ? PRIORITY.guard : PRIORITY.keepAll;
}

/**
 * An `allow` would stop the other lists too. So a list that spares a whole site, as with
 * `@@||shop.example^$removeparam`, leaves that site out of its own rules instead.
 */
function asExcludedSites(rule: Keep): Keep {
  const paths = rule.paths?.some((path) => /^\**\/?\*+$/.test(path)) ? null : rule.paths;
  if (rule.keep !== "all" || paths || rule.when || rule.hosts?.length) return rule;
  return { ...rule, paths, keep: { params: [], prefixes: [""] } };
}

function protectionsOf(keeps: readonly Keep[], plan: Plan, report: ReportGap): Protection[] {
  return [
    ...keeps
      .filter((rule) => rule.keep === "all")
      .map((rule) => ({ rule, drafts: keepAllRules(rule, priorityOf(rule), report) })),
    ...plan.keeps.map((rule) => ({ rule, drafts: keptNameRules(rule, PRIORITY.keptName) })),
  ];
}

/** A removal that does not fit can be left out, but a keep rule cannot. It spares its whole sites instead. */
function protect(ruleset: Ruleset, protections: readonly Protection[], priority: number, report: ReportGap): void {
  const unplaced = protections.filter(({ drafts }) => !ruleset.add(drafts, REGEXES_FOR_REMOVALS));
  if (unplaced.length === 0) return;
  for (const { rule } of unplaced) report(rule.name, "keepsMore");
  const sites = unplaced.map(({ rule }) => sitesOf(rule));
  const condition = domainsOf(sites.includes(null) ? null : [...new Set(sites.flatMap((each) => each ?? []))], []);
  ruleset.drafts.push({ priority, action: ALLOW, condition });
}

/**
 * Chromium's rules for top-level GET navigations, but for the pauses. They may remove less than the core does, and
 * never more. They fill Chromium's limits in order of worth, so a list cannot crowd out a built-in rule.
 * `unwrapUrl` is the unwrap page's address, up to where a URL is added to it.
 */
export function compileRules(rules: readonly NormalRule[], unwrapUrl: string): Compilation {
  const gaps = new Map<string, Gap>();
  const report: ReportGap = (rule, reason, name) =>
    gaps.set(`${reason} ${name} ${rule}`, { rule, reason, ...(name && { name }) });
  const noRoom = (rule: string): void => report(rule, "noRoom");
  const tooComplex = (rule: string): void => report(rule, "tooComplex");
  const besideBareFlag = (rule: string): void => report(rule, "besideBareFlag");
  const toPage = substitute(`${unwrapUrl}\\0`);
  const regexes = { left: MAX_REGEXES };
  const [dynamic, session] = [new Ruleset(DYNAMIC_ROOM, regexes), new Ruleset(SESSION_ROOM, regexes)];

  const keeps = rules.filter((rule) => rule.type === "keep").filter((rule) => !isPause(rule));
  const againstAll = keeps.filter(({ against }) => against === "all");
  const againstLists = [
    ...keeps.filter(({ against }) => against === "lists"),
    ...keeps.filter(isFromList).map(asExcludedSites),
  ];
  const wrappers = rules.filter((rule) => rule.type === "wrapper");
  const unwrapped = wrappers.filter(({ unwraps }) => unwraps === "always");
  const removals = rules.filter((rule) => rule.type === "remove").filter(({ kind }) => kind !== "recipient");
  const main = planRemovals(removals.filter(isNotFromList), againstAll, toPage, report);
  const lists = planRemovals(removals.filter(isFromList), [...againstAll, ...againstLists], toPage, report);
  for (const rule of [...main.keeps, ...lists.keeps.filter(isFromList)]) report(rule.name, "keepsMore");

  const whole = wrappers
    .filter(isNotFromList)
    .map((rule) => ({ rule, drafts: wholeWrapperRules(rule, PRIORITY.guard) }));
  dynamic.add([ESCAPED_NAME_GUARD, ...IRREGULAR_GUARDS]);
  protect(dynamic, [...protectionsOf(againstAll, main, report), ...whole], PRIORITY.keepAll, report);
  dynamic.fill(main.bundles, noRoom);
  dynamic.fill(wrapperRules(unwrapped.filter(isNotFromList), regexes.left, PRIORITY.unwrap, toPage, report), noRoom);
  dynamic.fill(besideKeptNameRules(main.keeps, main), noRoom);
  dynamic.fill(
    againstAll.filter(isSignature).flatMap((rule) => appendedIdRules(rule, main.parts)),
    noRoom,
  );
  dynamic.fill(irregularRules(main.regularOnly, regexes.left, toPage, besideBareFlag), besideBareFlag);

  if (lists.parts.length > 0) {
    const protections = protectionsOf(againstLists, lists, report).map(({ rule, drafts }) => ({
      rule,
      drafts: lowered(drafts),
    }));
    protect(session, protections, PRIORITY.keepAll - LIST_PRIORITY_OFFSET, report);
  }
  session.fill(
    lists.bundles.map(({ serves, drafts }) => ({ serves, drafts: lowered(drafts) })),
    noRoom,
  );
  session.fill(wrapperRules(unwrapped.filter(isFromList), regexes.left, PRIORITY.listUnwrap, toPage, report), noRoom);
  // Every dynamic rule comes before a list's removal, even one that takes its condition away or allows the URL.
  dynamic.fill(
    conditionsByPageRules(dependingOn(lists.parts, main.parts), PRIORITY.listCondition, toPage, tooComplex),
    noRoom,
  );
  dynamic.fill(irregularByPageRules(lists.parts, toPage, besideBareFlag), besideBareFlag);

  return {
    dynamic: numbered(dynamic.drafts, PAUSE_RULE_IDS.length + 1),
    session: numbered(session.drafts, FIRST_LIST_RULE_ID),
    gaps: [...gaps.values()],
  };
}
