import { hasKnownSuffix } from "../host.ts";
import type { Finding, Group } from "./types.ts";

const ADDRESS =
  /(?<![\p{sc=Latn}\w.+%-])[\p{sc=Latn}\w](?:[\p{sc=Latn}\w.+-]|'(?=\w)){0,63}@((?:[\p{sc=Latn}\d-]{1,63}\.){1,8}[a-z]{2,24})(?![a-z\d])/giu;
/** A fediverse handle, and the user name or password of a URL, have an address's shape. */
const BEFORE_OTHER = /(?:@|acct:|:\/\/(?:[^/\s]*:)?)$/;
/** Image densities, package versions, SSH logins, calendar ids and service accounts have it too. */
const OTHER =
  /@(?:\d(?:\.\d+)?x\.|v?\d+\.\d)|@(?:main|master|latest|next)\.\w+$|\.(?:zip|mov)$|^git@|\.(?:calendar\.google|gserviceaccount)\.com$/;
/** Public archives name a mailing list or a message in this way, and Lemmy a community or a user. */
const PUBLIC_PAGE =
  /mail-archives?\.|lore\.kernel\.|lkml\.|public-inbox|\/\/inbox\.|patchwork\.|\/archives?\/list\/|\/hyperkitty\/|\/list\.html|\/m(?:essage-|sg)id\/|\/[cmu]\/\w+@[^/]+\/?$/;
const RECIPIENTS = ["", "to", "cc", "bcc"];

export function* findEmails({ url, values }: Group): Generator<Finding> {
  const isPublicPage = url !== null && PUBLIC_PAGE.test(url.origin + url.pathname);
  for (const { part, name, text } of values) {
    // The recipient of a `mailto:` link is its purpose, and not something that it gives away.
    const isTarget = url?.protocol === "mailto:" ? RECIPIENTS.includes(name) : isPublicPage && name === "";
    if (isTarget || !text.includes("@")) continue;
    for (const { 0: written, 1: domain = "", index } of text.matchAll(ADDRESS)) {
      if (BEFORE_OTHER.test(text.slice(Math.max(0, index - 64), index)) || OTHER.test(written)) continue;
      // A file may be named for an address, as in `sara@example.com.pdf`.
      const known = [domain, domain.replace(/\.\w+$/, "")].find(hasKnownSuffix);
      // An address has at most one tag. More pluses are the spaces of a sentence.
      const mailbox = written.slice(0, -domain.length).replace(/^.*\+.*\+(?=\w)/, "");
      if (known) yield { kind: "email", part, address: mailbox + known };
    }
  }
}
