import { NetworkRuleParser } from "@adguard/agtree/parser";
import { parseUrl } from "../url/index.ts";
import { ANY, END, START, SUBDOMAINS, SUFFIX, WEB } from "./expand-regex.ts";
import type { Budget } from "./limits.ts";
import { type Name, readLiteralName, readSearchedNames } from "./names.ts";
import type { Reading, Reason } from "./types.ts";
import { readRegexPatterns, readUrlPattern, readWidenedPatterns, type UrlPattern } from "./url-pattern.ts";

/** One `$removeparam` line of a uBlock Origin or AdGuard list. */
export interface Filter {
  readonly line: string;
  readonly isException: boolean;
  readonly pattern: string;
  /** What follows `removeparam=`, or "" for every parameter. */
  readonly value: string;
  readonly domains: readonly string[];
  readonly exceptDomains: readonly string[];
  readonly isImportant: boolean;
  readonly matchesCase: boolean;
  /** What the options ask for that a rule of ours cannot. */
  readonly obstacle: Reason | undefined;
  /** The same for a `$badfilter` line and the lines that it cancels on its `domains`. */
  readonly identity: string;
  readonly cancels: boolean;
}

interface Option {
  /** With its `~`, if it is negated. */
  readonly name: string;
  readonly value: string;
}

const MAX_LINE_LENGTH = 20_000;
const REMOVEPARAM = /[$,] *(?:removeparam|queryprune) *(?:[=,]|$)/;
const COSMETIC = /^[^/|$]*#@?[$?%]?#/;
/** uBlock Origin lets the comma in `{2,}` go unescaped, where the parser would end the option. */
const COMMA_IN_QUANTIFIER = /(?<=\{\d{1,4}),(?=\d{0,4}\})/g;
const REGEX = /^\/(.+)\/(i?)$/s;
const DOMAIN = /^[a-z0-9_-]+(?:\.[a-z0-9_-]+)*(?:\.\*)?$/;

const ALIASES = new Map([
  ["queryprune", "removeparam"],
  ["from", "domain"],
  ["doc", "document"],
  ["frame", "subdocument"],
  ["css", "stylesheet"],
  ["xhr", "xmlhttprequest"],
]);
const DOMAIN_LIST = /^(?:domain|to|denyallow)$/;
const PAGE_TYPE = /^(?:document|all)$/;
const OTHER_TYPE = /^(?:subdocument|script|stylesheet|image|media|font|object|xmlhttprequest|ping|websocket|other)$/;
const UNDERSTOOD = /^(?:removeparam|badfilter|important|match-case)$/;

/** Null for a pattern, which no site can stand for. */
function readDomain(written: string): string | null {
  const domain = /^[ -~]*$/.test(written) ? written.toLowerCase() : (parseUrl(`http://${written}`)?.hostname ?? "");
  return domain.length <= 253 && DOMAIN.test(domain) ? domain : null;
}

function readScope(options: readonly Option[]): Pick<Filter, "domains" | "exceptDomains" | "obstacle"> {
  const domains: string[] = [];
  const exceptDomains: string[] = [];
  let isUnknown = false;
  for (const { name, value } of options) {
    if (DOMAIN_LIST.test(name)) {
      // Two lists of domains must both hold, which one list cannot say.
      isUnknown ||= domains.length > 0 && name !== "denyallow";
      for (const written of value.split("|")) {
        const domain = readDomain(written.trim().replace(/^~/, ""));
        if (!domain) isUnknown = true;
        else (name === "denyallow" || written.trim().startsWith("~") ? exceptDomains : domains).push(domain);
      }
    } else if (name === "method") isUnknown ||= !value.toLowerCase().split("|").includes("get");
    else isUnknown ||= !(UNDERSTOOD.test(name) || PAGE_TYPE.test(name) || OTHER_TYPE.test(name.replace(/^~/, "")));
  }
  const onPages =
    options.some(({ name }) => PAGE_TYPE.test(name)) ||
    !options.some(({ name }) => OTHER_TYPE.test(name) || name === "~document");
  return { domains, exceptDomains, obstacle: !onPages ? "notPages" : isUnknown ? "option" : undefined };
}

function parse(line: string): { isException: boolean; pattern: string; options: Option[] } | null {
  try {
    const { exception, pattern, modifiers } = NetworkRuleParser.parse(line.replace(COMMA_IN_QUANTIFIER, "\\,"));
    const options = (modifiers?.children ?? []).map(({ name, value, exception: isNegated }) => ({
      name: (isNegated ? "~" : "") + (ALIASES.get(name.value) ?? name.value),
      value: value?.value.replace(/\\,/g, ",") ?? "",
    }));
    // A run of underscores is an option that does nothing.
    return {
      isException: exception,
      pattern: pattern.value.replace(/\\,/g, ","),
      options: options.filter(({ name }) => !/^_+$/.test(name)),
    };
  } catch {
    return null;
  }
}

/** Gives the reason for a line that is not a `$removeparam` rule. */
export function readFilter(line: string): Filter | Reason {
  if (line.length > MAX_LINE_LENGTH || !REMOVEPARAM.test(line) || COSMETIC.test(line)) return "notRemoveparam";
  const parsed = parse(line);
  const value = parsed?.options.find(({ name }) => name === "removeparam")?.value;
  if (!parsed || value === undefined) return "syntax";
  const { isException, pattern, options } = parsed;
  const has = (wanted: string): boolean => options.some(({ name }) => name === wanted);
  const scope = readScope(options);
  const others = options.filter(({ name }) => name !== "badfilter" && !DOMAIN_LIST.test(name));
  const identity = [
    isException,
    pattern || "*",
    others.map((option) => `${option.name}=${option.value}`).sort(),
    scope.exceptDomains.toSorted(),
  ];
  return {
    line,
    isException,
    pattern,
    value,
    ...scope,
    isImportant: has("important"),
    matchesCase: has("match-case"),
    identity: JSON.stringify(identity),
    cancels: has("badfilter"),
  };
}

/** Null if the pattern cannot be read. An exception takes any text for a `^`. */
export function readPatterns({ pattern, isException }: Filter, budget: Budget): UrlPattern[] | null {
  const regex = REGEX.exec(pattern)?.[1];
  if (regex) return isException ? readWidenedPatterns(regex, budget) : readRegexPatterns(regex, budget);
  const marked = pattern
    .replace(/^\|\|/, WEB + SUBDOMAINS)
    .replace(/^\|/, START)
    .replace(/\|$/, END)
    .replace(/^([^/^?*]*)\.\*(?=[/^]|$)/, `$1${SUFFIX}`)
    .replace(/^([^/^?*=&]+)\^/, "$1/")
    .replaceAll("*", ANY);
  if (isException) return [readUrlPattern(marked.replaceAll("^", ANY))];
  if (/\^./.test(marked)) return null;
  // A closing `^` ends a value, or else is the end of the path or a slash.
  const ends = !marked.endsWith("^") ? [""] : marked.includes("=") ? [END] : ["?", "/"];
  return ends.map((end) => readUrlPattern(marked.replace("^", end)));
}

export function readNames(value: string, budget: Budget): Reading<Name> {
  if (!value || value.startsWith("~")) return { items: [], loss: "allParameters" };
  // uBlock Origin's older `|utm_` is short for `/^utm_/i`.
  const [, regex, anyCase] = REGEX.exec(value.startsWith("|") ? `/^${value.slice(1)}/i` : value) ?? [];
  if (!regex)
    return value.includes("|") ? { items: [], loss: "namePattern" } : readLiteralName(value.replaceAll("\\$", "$"));
  const { items, loss } = readSearchedNames(regex, budget);
  return { items, loss: anyCase ? "namePattern" : loss };
}
