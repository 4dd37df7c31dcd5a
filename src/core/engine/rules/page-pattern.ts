const PARTS: Readonly<Record<string, string>> = {
  "/**": "(?:/.*)?",
  "*": "[^/]+",
  "{digits}": "\\d+",
  "[": "(",
  "]": ")",
};

/** A longer path has no shape, which bounds the time that a pattern can take. */
export const MAX_PAGE_PATH_LENGTH = 1000;

/** Brackets must pair up, and `/**` must come last. Segments like `*-*-*` are limited, because matching them can be slow. */
export function isPagePattern(pattern: string): boolean {
  if (!/^[^[\]]*(?:\[[^[\]]+\][^[\]]*)*$/.test(pattern) || /[^!-~]|[?#]/.test(pattern)) return false;
  const bare = pattern.replace(/[[\]]/g, "").replace(/\/\*\*$/, "/");
  const ambiguous = bare.split("/").map((segment) => segment.split(/\*|\{digits\}/).length - 2);
  return (
    bare.startsWith("/") && !bare.includes("**") && ambiguous.reduce((sum, extra) => sum + Math.max(extra, 0), 0) <= 2
  );
}

const TOKEN = /\*([\w.-]+)(?=\*)|\/\*\*|\{digits\}|\W/g;

function compileToken(token: string, separator: string | undefined): string {
  if (!separator) return PARTS[token] ?? `\\${token}`;
  // In `*-*` any hyphen will do, so taking the first leaves nothing to backtrack over.
  const literal = separator.replaceAll(".", "\\.");
  return `[^/](?:(?!${literal})[^/])*${literal}`;
}

/** `[/*]/dp/*` matches `/a-title/dp/B01`. The part in brackets is a group, which the shortest link loses. */
export function compilePagePattern(pattern: string): RegExp {
  return new RegExp(`^${pattern.replace(TOKEN, compileToken).replace(/\\\/$/, "")}/?$`, "d");
}
