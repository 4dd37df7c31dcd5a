import { formatBeforeHost, parse } from "../url/index.ts";
import { MASK, showMasks } from "./invisible.ts";

interface Secret {
  readonly kind: "password" | "token";
  readonly start: number;
  readonly end: number;
}

/** A pair's delimiters, plain or escaped inside a nested URL. */
const OPENER = "[?&#;]|%(?:25)?(?:3f|26|23)";
const SEPARATOR = "[_-]?";
const PASSWORD_NAME = "pass(?:word|wd|code)?|pwd";
const TOKEN_NAME = [
  `(?:(?:access|refresh|id|auth|oauth|api|private|session|reset|login|bearer|x-amz-security)${SEPARATOR})?token`,
  `(?:api|secret|private|access)${SEPARATOR}key`,
  `(?:(?:client|app|api)${SEPARATOR})?secret`,
  "authorization|jwt",
].join("|");
const SECRET_NAME = new RegExp(`(?:${OPENER})(?:(${PASSWORD_NAME})|${TOKEN_NAME})(=|%(?:25)?3d)`, "gi");
/** A JWT, and the keys of GitHub, GitLab, Stripe and Slack, under any name. */
const KNOWN_TOKEN =
  /(?<=^|[^\w-]|%[0-9A-Fa-f]{2})(?:eyJ[\w-]{8,2000}\.eyJ[\w-]*\.[\w-]*|(?:gh[pousr]_|github_pat_|glpat-|[sr]k_live_|xox[abprs]-)[\w-]{16}[\w-]*)/g;
/** Shorter values are words and switches, like `token=ETH` or `pass=1`. */
const MIN_LENGTH = { password: 3, token: 8 };

/** `pass=global` is a rail pass or a season pass, unless a user's name stands beside it. */
const WORDS = /^[A-Za-z][a-z]*(?:[-_+][a-z]+)*$/;
const LOGIN_NAME = new RegExp(`(?:${OPENER})(?:user(?:name)?|login|e?mail|u)(?:=|%(?:25)?3d)`, "i");

function* namedSecrets(text: string): Generator<Secret> {
  const hasLogin = LOGIN_NAME.test(text);
  const names = new RegExp(SECRET_NAME);
  for (let match = names.exec(text); match; match = names.exec(text)) {
    const kind = match[1] ? "password" : "token";
    const start = names.lastIndex;
    const closer = match[2] === "=" ? /[&#]|$/g : /[&#]|%(?:25)?2[36]|$/g;
    closer.lastIndex = start;
    const end = closer.exec(text)?.index ?? start;
    names.lastIndex = end;
    const isTicket =
      !hasLogin && match[1]?.toLowerCase() === "pass" && WORDS.test(text.slice(start, Math.min(end, start + 100)));
    if (end - start >= MIN_LENGTH[kind] && !isTicket) yield { kind, start, end };
  }
}

/** Where a URL holds a password or a token. The ranges may overlap. */
export function findSecrets(text: string): Secret[] {
  const secrets = [...namedSecrets(text)];
  const parts = parse(text);
  if (parts.password) {
    const end = formatBeforeHost(parts).length - 1;
    secrets.push({ kind: "password", start: end - parts.password.length, end });
  }
  for (const { 0: token, index } of text.matchAll(KNOWN_TOKEN)) {
    secrets.push({ kind: "token", start: index, end: index + token.length });
  }
  return secrets;
}

/** Overwrites each secret with `MASK`. The length stays, so offsets in the text stay true. */
export function maskSecrets(text: string): string {
  let masked = "";
  for (const { start, end } of findSecrets(text).sort((a, b) => a.start - b.start)) {
    masked = (masked + text.slice(masked.length, start)).padEnd(end, MASK);
  }
  return masked + text.slice(masked.length);
}

/** For text that is stored or shown as it is: each secret becomes dots, which do not tell its length. */
export function hideSecrets(text: string): string {
  return showMasks(maskSecrets(text));
}
