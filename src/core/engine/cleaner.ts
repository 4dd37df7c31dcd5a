import { indexOf, MAX_URL_LENGTH } from "../url/index.ts";
import { cut } from "./cut.ts";
import { decide } from "./decide.ts";
import { matchUrl, narrowKeepsOf } from "./match.ts";
import { asShortLink, type Route, routeOf } from "./route.ts";
import type { Keep, NormalRule, Wrapper } from "./rules/model.ts";
import { indexRules, type RuleIndex } from "./rules/rule-index.ts";
import {
  type Change,
  type CleanOptions,
  type CleanResult,
  type Context,
  type EngineContext,
  isShared,
  type PairChange,
  type ShortLinkMatch,
} from "./types.ts";
import { SUSPECT } from "./unlisted.ts";
import { isKnownWrapper, unwrap } from "./wrappers.ts";

const MAX_WRAPPER_LAYERS = 5;

/** The engine under one set of rules. */
export interface UrlCleaner {
  /** For a cleaning that the user asks for, which no pause stops. The default context is `copy`. */
  clean(url: string, context?: Context): CleanResult;
  /** For a cleaning that happens by itself, which leaves links to paused sites whole. */
  cleanAutomatically(url: string, context: EngineContext): CleanResult;
  route(url: string): Route;
  shortLink(url: string): ShortLinkMatch | null;
  /** Parameters that every context keeps although they may be trackers. They point into the URL, or its last target. */
  suspects(url: string): PairChange[];
  /** The keep rules that apply to a URL, to explain why something stays. */
  keepsOn(url: string): Keep[];
}

/** One cleaning: `matchUrl` finds the rules that apply, `decide` says what goes, and `cut` takes it out. */
function cleanUrl(index: RuleIndex, url: string, options: CleanOptions, layersLeft: number): CleanResult {
  const match = matchUrl(index, url);
  if (!match) return { url, changes: [] };
  if (match.wrappers.length === 0) return cut(match.link, decide(match, options));

  const isSkipped = ({ unwraps }: Wrapper): boolean =>
    unwraps === "always" || (unwraps === "onCopy" && isShared(options.context));
  const change = layersLeft > 0 ? unwrap(match, isSkipped) : null;
  const inner = change && cleanUrl(index, change.target, options, layersLeft - 1);
  const unwrapped = change && inner && { url: inner.url, changes: [change, ...inner.changes] };
  // A wrapper that stays is left whole, since it may sign its own parameters.
  if (isKnownWrapper(match)) return unwrapped ?? { url, changes: [] };
  // Only a list knows this wrapper. Skipping it must not keep a tracker that the other rules would have removed.
  const cleaned = cut(match.link, decide(match, options));
  return unwrapped && !cleaned.changes.some(({ text }) => unwrapped.url.includes(text)) ? unwrapped : cleaned;
}

function keepsOn(index: RuleIndex, url: string): Keep[] {
  const match = matchUrl(index, url);
  return match ? [...match.keeps, ...narrowKeepsOf(match)] : [];
}

/** The prefilter knows only what rules list, and a shared link can lose more than that. */
function mayChange(index: RuleIndex, text: string, context: EngineContext): boolean {
  if (text.length > MAX_URL_LENGTH) return false;
  if (context === "shortest" || index.mayChange(text)) return true;
  return context === "copy" && (indexOf(text, "?", 0) >= 0 || indexOf(text, "&", 0) >= 0);
}

/** Moves the offsets of the changes that point into the input. Those behind a wrapper point into its target. */
export function shiftChanges(changes: readonly Change[], shift: (offset: number) => number): Change[] {
  const wrapped = changes[0]?.kind === "wrapper";
  return changes.map((change, index) => (wrapped && index > 0 ? change : { ...change, start: shift(change.start) }));
}

/** White space around the URL stays where it is. */
export function cleanWith(index: RuleIndex, text: string, options: CleanOptions): CleanResult {
  const url = text.trim();
  const result = cleanUrl(index, url, options, MAX_WRAPPER_LAYERS);
  const skipsWrapper = result.changes[0]?.kind === "wrapper" && !isShared(options.context);
  if (skipsWrapper && keepsOn(index, result.url).some(({ keep, against }) => keep === "wrappers" && against === "all"))
    return { url: text, changes: [] };
  if (url.length === text.length) return result;
  const start = text.length - text.trimStart().length;
  return {
    url: text.slice(0, start) + result.url + text.slice(start + url.length),
    changes: shiftChanges(result.changes, (offset) => offset + start),
  };
}

/** `rules` is called, and its result indexed, on first use. `pauses` hold only for automatic cleaning. */
export function buildCleaner(
  rules: () => readonly NormalRule[],
  pauses: readonly Keep[],
  switches: CleanOptions["switches"],
): UrlCleaner {
  let requested: RuleIndex | undefined;
  let automatic: RuleIndex | undefined;
  const index = (): RuleIndex => {
    requested ??= indexRules(rules());
    return requested;
  };
  return {
    clean: (url, context = "copy") =>
      mayChange(index(), url, context) ? cleanWith(index(), url, { context, switches }) : { url, changes: [] },
    cleanAutomatically(url, context) {
      automatic ??= pauses.length > 0 ? indexRules([...pauses, ...rules()]) : index();
      return mayChange(automatic, url, context)
        ? cleanWith(automatic, url, { context, switches })
        : { url, changes: [] };
    },
    route: (url) => routeOf(index(), url),
    shortLink: (url) => asShortLink(matchUrl(index(), url.trim())),
    suspects(url) {
      if (!mayChange(index(), url, "copy")) return [];
      const { changes } = cleanWith(index(), url, { context: "copy", switches, withSuspects: true });
      return changes.filter((change): change is PairChange => change.rule === SUSPECT);
    },
    keepsOn: (url) => keepsOn(index(), url),
  };
}
