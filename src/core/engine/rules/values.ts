import { matchesPieces } from "./scope.ts";

const MAX_DOMAIN_LENGTH = 260;
const DOMAIN = /^(?:[a-z0-9-]+\.)+[a-z]{2,}\/?$/i;
/** Endings that name a file or a branch far more often than a site. */
const FILE_ENDING =
  /\.(?:html?|php|aspx?|jsp?|ts|json|md|txt|pdf|xml|css|py|rs|sh|png|jpe?g|gif|svg|zip|main|master)$/i;
const WORD_OR_SMALL_NUMBER = /^(?:[A-Z]?[a-z]{0,15}|\d{1,3})$/;

/** `{domain}` is a host name and no more. `{token}` is anything but one plain word or a small number. */
export function matchesValue(value: string, pattern: string): boolean {
  if (pattern === "{domain}") return value.length < MAX_DOMAIN_LENGTH && DOMAIN.test(value) && !FILE_ENDING.test(value);
  if (pattern === "{token}") return !WORD_OR_SMALL_NUMBER.test(value);
  return matchesPieces(value, pattern.split("*"));
}
