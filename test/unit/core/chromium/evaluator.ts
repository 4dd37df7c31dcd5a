import { compileRules } from "../../../../src/core/chromium/index.ts";
import { cleanerFor, cleaningRules } from "../../../../src/core/settings/index.ts";

// What Chromium does with declarativeNetRequest rules, as far as the compiler uses them.
// test/browser/catalogue.test.ts and chromium-rules.test.ts hold it against the real browser.

const UNWRAP_URL = "chrome-extension://id/unwrap?";
const MAX_REDIRECTS = 19;

/** Node 20 has no `(?i:…)` or `(?s:…)`, so the letters in such a group are spelled in both cases. */
function fromRe2(regex) {
  const ignoresCase = [false];
  const translated = regex.replace(/\\.|\[[^\]]+\]|\((?:\?[is]?:)?|./g, (token) => {
    if (token === ")") ignoresCase.pop();
    if (token.startsWith("(")) {
      ignoresCase.push(token === "(?i:" || ignoresCase.at(-1));
      return token.replace(/[is]/, "");
    }
    if (!ignoresCase.at(-1) || token.startsWith("\\") || !/[a-z]/i.test(token)) return token;
    const letters = token.replace(/^\[|\]$/g, "");
    return `[${letters.toLowerCase()}${letters.toUpperCase()}]`;
  });
  // The same matches, without the backtracking that RE2 never does.
  return translated.replace(/(?<!\\)\.\*&/g, "[^&]*&");
}

function fromUrlFilter(filter) {
  const SIGNS = { "*": ".*", "^": "(?:[^\\w.%-]|$)" };
  return filter.replace(/\W/g, (sign, index) =>
    sign === "|" ? (index === 0 ? "^" : "$") : (SIGNS[sign] ?? `\\${sign}`),
  );
}

function prepare(rule) {
  const {
    regexFilter,
    urlFilter = "",
    isUrlFilterCaseSensitive,
    requestDomains,
    excludedRequestDomains,
  } = rule.condition;
  return {
    rule,
    pattern: new RegExp(
      regexFilter ? fromRe2(regexFilter) : fromUrlFilter(urlFilter),
      isUrlFilterCaseSensitive ? "" : "i",
    ),
    included: requestDomains && new Set(requestDomains),
    excluded: excludedRequestDomains && new Set(excludedRequestDomains),
    // At the same priority, `allow` wins.
    rank: rule.priority + (rule.action.type === "allow" ? 0.5 : 0),
  };
}

/** The longest domain that a rule names decides. */
function isOnDomains({ included, excluded }, domains) {
  for (const domain of domains) {
    if (excluded?.has(domain)) return false;
    if (included?.has(domain)) return true;
  }
  return !included;
}

/** Once it removes something, it writes the whole query anew, which gives a bare flag a `=`. */
function removeParams(url, names) {
  const [, before, query = "", fragment] = /^([^?#]*)(?:\?([^#]*))?(.*)$/.exec(url);
  const pairs = query.replace(/&$/, "").split("&");
  const kept = pairs.filter((pair) => !names.includes(pair.split("=")[0]));
  if (kept.length === pairs.length) return url;
  const rest = kept.map((pair) => (pair.includes("=") ? pair : `${pair}=`)).join("&");
  return before + (rest && `?${rest}`) + fragment;
}

function redirected(url, { rule, pattern }) {
  const { regexSubstitution, transform } = rule.action.redirect;
  if (transform) return removeParams(url, transform.queryTransform.removeParams);
  return url.replace(pattern, (...groups) => regexSubstitution.replace(/\\(\d)/g, (_, index) => groups[index] ?? ""));
}

/**
 * Gives a function that follows a navigation through the rules for these settings. It returns the URL that is `sent`,
 * the rules that `fired`, each with the URL that it `got`, and whether it went `viaUnwrapPage`.
 */
export function chromiumUnder(settings) {
  const { dynamic, session } = compileRules(cleaningRules(settings), UNWRAP_URL);
  const cleaner = cleanerFor(settings);
  const core = (url) => cleaner.clean(url, "navigate").url;
  // In each ruleset, regex rules and the others are matched apart, and each kind puts forward only its best.
  const kinds = [dynamic, session].flatMap((rules) =>
    [true, false].map((isRegex) =>
      rules
        .filter(({ condition }) => Boolean(condition.regexFilter) === isRegex)
        .map(prepare)
        .sort((a, b) => b.rank - a.rank),
    ),
  );

  function winner(url, fromOwnSite) {
    const labels = new URL(url).hostname.replace(/\.$/, "").split(".");
    const domains = labels.map((_label, index) => labels.slice(index).join("."));
    const matches = (each) =>
      !(fromOwnSite && each.rule.condition.domainType) && isOnDomains(each, domains) && each.pattern.test(url);
    return kinds
      .flatMap((rules) => rules.find(matches) ?? [])
      .filter((each) => each.rule.action.type === "allow" || redirected(url, each) !== url)
      .sort((a, b) => b.rank - a.rank)[0];
  }

  return (address, { fromOwnSite = false } = {}) => {
    let url = new URL(address).href;
    const fired = [];
    while (fired.length <= MAX_REDIRECTS) {
      const best = winner(url, fromOwnSite);
      if (best) fired.push({ ...best.rule, got: url });
      if (!best || best.rule.action.type === "allow") return { sent: url, fired, viaUnwrapPage: false };
      const next = redirected(url, best);
      if (next.startsWith(UNWRAP_URL)) return { sent: new URL(core(url)).href, fired, viaUnwrapPage: true };
      url = next;
    }
    throw new Error(`Too many redirects: ${address}`);
  };
}
