import { isFromList, type Keep, type NormalRule, type Removal, type Wrapper } from "../engine/index.ts";
import { GUARDS, isSignature, keepAllRules, keptNameRules, wholeWrapperRules } from "./allow-rules.ts";
import { besideKeptName } from "./conditional-rules.ts";
import { behindSignatureRules } from "./cut-rules.ts";
import { besideBareFlag, removalRules } from "./removals.ts";
import { Room } from "./room.ts";
import {
  type Action,
  type DnrRule,
  LIST_PRIORITY_OFFSET,
  PRIORITY,
  type RuleGroup,
  substitute,
  withId,
} from "./rule.ts";
import { sitesMayMeet } from "./scopes.ts";
import { type NameKeep, type Tracker, trackersOf } from "./trackers.ts";
import { bareFlagRules, judgedByEngine, wrapperRules } from "./unwrap-rules.ts";

/** The dynamic rules that pauses take. They can change while the others stay. */
export const PAUSE_RULE_IDS: readonly number[] = [1, 2];
/** The session rules below this id are the tabs' bypasses. */
export const FIRST_LIST_RULE_ID = 1_000_000_000;
export const MAX_SESSION_RULES = 4000;

export interface Compilation {
  /** The built-in and the user's own rules. */
  readonly dynamic: Required<DnrRule>[];
  /** The lists' rules. In a ruleset of their own they hide no other rule, and do not slow down a pause. */
  readonly session: Required<DnrRule>[];
  /** Rules with a part that Chromium's rules cannot say, or that found no room. */
  readonly incomplete: NormalRule[];
  /** Those of them of which nothing is left. */
  readonly unapplied: NormalRule[];
}

/** The keep rules that spare a tracker on only part of a site. */
const nameKeepsOf = (trackers: readonly Tracker[]): NameKeep[] => [
  ...new Set(trackers.flatMap(({ keptBy }) => keptBy)),
];

function keepRules(keeps: readonly Keep[], trackers: readonly Tracker[]): RuleGroup[] {
  return [
    ...keeps.filter(({ keep }) => keep === "all").map((rule) => ({ serves: [rule], rules: keepAllRules(rule) })),
    ...nameKeepsOf(trackers).map((rule) => ({ serves: [rule], rules: keptNameRules(rule) })),
  ];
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

/** Whether a list's "remove `x` beside `utm_id`" would come too late, once one of the `others` has taken `utm_id`. */
function losesCondition({ rule, scope, text }: Tracker, others: readonly Tracker[]): boolean {
  const names = (rule.when ?? [])
    .flat()
    .map(({ name }) => name)
    .filter((name) => name !== text);
  const removes = (other: Tracker, name: string): boolean =>
    other.form === "prefix" ? name.startsWith(other.text) : name === other.text;
  return names.some((name) =>
    others.some((other) => removes(other, name) && sitesMayMeet(scope.sites, other.scope.sites)),
  );
}

const asExtra = (group: RuleGroup): RuleGroup => ({ ...group, isExtra: true });

function lowered({ serves, rules }: RuleGroup): RuleGroup {
  return { serves, rules: rules.map((rule) => ({ ...rule, priority: rule.priority - LIST_PRIORITY_OFFSET })) };
}

const isOwn = ({ source }: NormalRule): boolean => source === "own";
const isBuiltIn = ({ source }: NormalRule): boolean => source === "builtIn";

const removalsAmong = (rules: readonly NormalRule[]): Removal[] =>
  rules.filter((rule) => rule.type === "remove").filter(({ kind }) => kind !== "recipient");
const wrappersAmong = (rules: readonly NormalRule[]): Wrapper[] => rules.filter((rule) => rule.type === "wrapper");
const skippedAmong = (rules: readonly NormalRule[]): Wrapper[] =>
  wrappersAmong(rules).filter(({ unwraps }) => unwraps === "always");

/** The fields of a removal that this folder obeys, or that do not change what goes. */
const KNOWN_FIELDS = new Set(
  `type name about example source list important kind sites hosts exceptSites paths when
  params prefixes anyCase values lastSegment`.split(/\s+/),
);

/** A new field like `minLength` may narrow a removal. Compiled without it, the rule would remove too much. */
const hasUnknownField = (rule: Removal): boolean => Object.keys(rule).some((field) => !KNOWN_FIELDS.has(field));

/** Adds the built-in and the user's own rules, and gives their trackers. */
function addMainRules(room: Room, rules: readonly NormalRule[], toUnwrapPage: Action): Tracker[] {
  const keeps = rules.filter((rule) => rule.type === "keep").filter(({ against }) => against === "all");
  const [builtIn, own] = [rules.filter(isBuiltIn), rules.filter(isOwn)];
  const trackers = trackersOf(removalsAmong([...builtIn, ...own]), keeps);
  const wholeWrappers = wrappersAmong(rules).map((rule) => ({ serves: [rule], rules: wholeWrapperRules(rule) }));
  room.protect(
    "dynamic",
    [{ serves: [], rules: GUARDS }, ...keepRules(keeps, trackers), ...wholeWrappers],
    PRIORITY.keepAll,
  );

  const { groups, uncut } = removalRules(trackers, toUnwrapPage);
  const byWorth = [
    ...groups,
    ...wrapperRules(skippedAmong(builtIn), PRIORITY.unwrap, toUnwrapPage),
    ...wrapperRules(skippedAmong(own), PRIORITY.unwrap, toUnwrapPage),
    ...besideKeptName(nameKeepsOf(trackers), trackers),
    ...keeps.filter(isSignature).flatMap((signature) => behindSignatureRules(signature, trackers)),
    ...besideBareFlag(uncut, toUnwrapPage).map(asExtra),
  ];
  const isOnlyOwn = ({ serves }: RuleGroup): number => Number(serves.length > 0 && serves.every(isOwn));
  for (const group of byWorth.sort((a, b) => isOnlyOwn(a) - isOnlyOwn(b))) room.add("dynamic", group);
  return trackers;
}

function addListRules(
  room: Room,
  rules: readonly NormalRule[],
  mainTrackers: readonly Tracker[],
  toUnwrapPage: Action,
): void {
  const listed = rules.filter(isFromList);
  const keeps = rules.filter((rule) => rule.type === "keep");
  const againstLists = [
    ...keeps.filter(({ against }) => against === "lists"),
    ...keeps.filter(isFromList).map(asExcludedSites),
  ];
  const trackers = trackersOf(removalsAmong(listed), [
    ...keeps.filter(({ against }) => against === "all"),
    ...againstLists,
  ]);
  room.protect("session", keepRules(againstLists, trackers).map(lowered), PRIORITY.keepAll - LIST_PRIORITY_OFFSET);

  const pairs = trackers.filter(({ form }) => form !== "lastSegment");
  const tooLate = pairs.filter((tracker) => losesCondition(tracker, mainTrackers));
  const byWorth = [
    ...removalRules(trackers, toUnwrapPage).groups.map(lowered),
    // These need no protection from the lists' exceptions, since the engine has the last word.
    ...wrapperRules(skippedAmong(listed), PRIORITY.conditional, toUnwrapPage),
    ...judgedByEngine(tooLate, PRIORITY.conditional, toUnwrapPage),
  ];
  for (const group of byWorth) room.add("session", group);
  // These are dynamic rules, so that the global rule hides them from every query without a bare flag.
  for (const group of bareFlagRules(pairs, toUnwrapPage)) room.add("dynamic", asExtra(group));
}

/**
 * Chromium's rules for top-level GET navigations. They may remove less than the engine does, and never more.
 * `unwrapUrl` is the unwrap page's address, up to where a URL is added to it.
 */
export function compileRules(all: readonly NormalRule[], unwrapUrl: string): Compilation {
  const unknown = new Set<NormalRule>(removalsAmong(all).filter(hasUnknownField));
  const rules = all.filter((rule) => !unknown.has(rule));
  const toUnwrapPage = substitute(`${unwrapUrl}\\0`);
  const ownRemovals = [...removalsAmong(rules), ...skippedAmong(rules)].filter(isOwn);
  function withOwn(count: number): { room: Room; trackers: Tracker[]; dropped: NormalRule[]; builtInGaps: number } {
    const room = new Room();
    const dropped = new Set<NormalRule>(ownRemovals.slice(count));
    const trackers = addMainRules(
      room,
      rules.filter((rule) => !isFromList(rule) && !dropped.has(rule)),
      toUnwrapPage,
    );
    return { room, trackers, dropped: [...dropped], builtInGaps: [...room.incomplete].filter(isBuiltIn).length };
  }

  // Own names share `removeParams` rules with built-in ones. If they make those too many or too large, half must go.
  let main = withOwn(ownRemovals.length);
  const unavoidable = main.builtInGaps > 0 ? withOwn(0).builtInGaps : 0;
  for (let count = ownRemovals.length >> 1; main.builtInGaps > unavoidable; count >>= 1) main = withOwn(count);

  const { room, trackers, dropped } = main;
  if (rules.some(isFromList)) addListRules(room, rules, trackers, toUnwrapPage);
  const incomplete = [...room.incomplete, ...dropped, ...unknown];
  return {
    dynamic: room.rules.dynamic.map((rule, index) => withId(rule, PAUSE_RULE_IDS.length + 1 + index)),
    session: room.rules.session.map((rule, index) => withId(rule, FIRST_LIST_RULE_ID + index)),
    incomplete,
    unapplied: incomplete.filter((rule) => !room.applied.has(rule)),
  };
}

/** A pause takes no regex and no redirect, so there is always room for it. */
export function compilePauses(pauses: readonly Keep[]): Required<DnrRule>[] {
  return pauses.flatMap(keepAllRules).map((rule, index) => withId(rule, index + 1));
}
