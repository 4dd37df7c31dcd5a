import { decodeText, parse } from "../url/index.ts";
import type { HostParts } from "./host.ts";
import { codePointName, findInvisible } from "./invisible.ts";
import { findDeceit, findImitatedName } from "./look-alike.ts";
import { findSecrets } from "./secrets.ts";

export type Warning =
  | { readonly kind: "mixedScripts" | "lookAlike"; readonly host: string; readonly unicodeHost: string }
  /** `name` is the well-known one that the host passes for, and `domain` is whose it really is. */
  | { readonly kind: "imitation"; readonly host: string; readonly domain: string; readonly name: string }
  /** `written` is what a reader takes for the host. */
  | { readonly kind: "userInfoAsHost" | "disguisedIp"; readonly host: string; readonly written: string }
  /** `characters` are named like `U+202E`. */
  | { readonly kind: "directionOverride" | "invisible"; readonly characters: readonly string[] }
  | { readonly kind: "password" | "token" };

const DOTTED_NAME = /^[\p{L}\p{N}-]+[.。][\p{L}\p{N}.。-]+/u;
const DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/;
/** The text of a message or a search often has tabs and line ends. */
const ORDINARY_CONTROL = /[\t\n\r]/;

function* hostWarnings(text: string, url: URL, parts: HostParts): Generator<Warning> {
  const { host, unicodeHost, domain, isIp } = parts;
  if (host === null || unicodeHost === null) return;
  const deceit = host === unicodeHost ? null : findDeceit(unicodeHost);
  if (deceit) yield { kind: deceit, host, unicodeHost };
  const name = deceit ? null : findImitatedName(parts);
  if (name && domain) yield { kind: "imitation", host, domain, name };
  // Outside the web, `john.doe@` is an ordinary login.
  const posing = url.protocol.startsWith("http") && DOTTED_NAME.exec(decodeText(url.username).slice(0, 255));
  if (posing) yield { kind: "userInfoAsHost", host, written: posing[0] };
  if (!isIp || host.startsWith("[")) return;
  const written = parse(text.replace(/[\t\n\r]/g, "")).host ?? host;
  if (written.replace(/\.$/, "") !== host) yield { kind: "disguisedIp", host, written };
}

function* characterWarnings(text: string): Generator<Warning> {
  const found = { directionOverride: new Set<string>(), invisible: new Set<string>() };
  for (const { character } of findInvisible(decodeText(text))) {
    if (ORDINARY_CONTROL.test(character)) continue;
    found[DIRECTION_CONTROL.test(character) ? "directionOverride" : "invisible"].add(character);
  }
  for (const kind of ["directionOverride", "invisible"] as const) {
    if (found[kind].size > 0) yield { kind, characters: Array.from(found[kind], codePointName) };
  }
}

/** Reads the text as it was written, because parsing drops the very disguises that matter here. */
export function findWarnings(text: string, url: URL, host: HostParts): Warning[] {
  const secretKinds = new Set(findSecrets(text).map(({ kind }) => kind));
  return [
    ...hostWarnings(text, url, host),
    ...characterWarnings(text),
    ...Array.from(secretKinds, (kind) => ({ kind })),
  ];
}
