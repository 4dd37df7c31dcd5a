import type { Language, Say } from "./english.ts";
import { showInvisible } from "./invisible.ts";
import type { ExpirySource, Finding, LinkPart, SignIn } from "./reveals/types.ts";
import type { Warning } from "./warnings.ts";

const MAX_QUOTED = 100;
const MAX_SCOPES = 10;

/** Text from a link, short and with nothing in it that a terminal or a page would act on. */
export function quotable(text: string): string {
  return showInvisible(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).replace(/\p{Cs}$/u, "")}…` : text);
}

/** Only the path is cut, because the end of a host is what tells whose it is. */
function quotableAddress(address: string): string {
  const origin = /^[^/]{1,40}\/\/[^/]{1,4096}/.exec(address)?.[0] ?? "";
  return showInvisible(origin) + quotable(address.slice(origin.length));
}

/** Google and Microsoft name a scope by a URL, whose last segment says what it is. */
const scopeName = (scope: string): string => /^https:.*[^/]\/([a-z][^/]*)$/i.exec(scope.slice(0, 500))?.[1] ?? scope;

function quotableScopes(scopes: readonly string[]): string[] {
  return [...scopes.slice(0, MAX_SCOPES).map(scopeName).map(quotable), ...(scopes.length > MAX_SCOPES ? ["…"] : [])];
}

const PROTOCOL_NAMES = { oauth: "OAuth", openId: "OpenID", saml: "SAML" };
const SIGNER_NAMES = { s3: "S3", googleCloud: "Google Cloud", azure: "Azure", cloudFront: "CloudFront" };

function describePart({ inWrapper, in: where, name }: LinkPart, { say, quote }: Language): string {
  const part = name ? say("revealParameter", quote(quotable(name))) : say(`revealPart_${where}`);
  return say(inWrapper ? "revealInWrapper" : "revealInLink", part);
}

function describeExpiring(source: ExpirySource, { say }: Language): string {
  if (source === "jwt") return say("revealToken");
  return source === "signed" ? say("revealSignedLink") : say("revealSignedBy", SIGNER_NAMES[source]);
}

function signInSentence(
  part: string,
  { protocol, app, scopes, returnsTo }: SignIn,
  { say, quote, list }: Language,
): string {
  const asker = app === null ? say("revealAnApp") : say("revealTheApp", quote(quotable(app)));
  const name = PROTOCOL_NAMES[protocol];
  const request = scopes.length > 0 ? say("revealAccess", name, list(quotableScopes(scopes).map(quote))) : name;
  if (returnsTo === null) return say("revealSignIn", part, asker, request);
  return say("revealSignInWithAnswer", part, asker, request, quote(quotableAddress(returnsTo)));
}

export function revealSentence(finding: Finding, language: Language): string {
  const { say, quote, time } = language;
  const part = describePart(finding.part, language);
  switch (finding.kind) {
    case "email":
      return say("revealEmail", part, quote(finding.address));
    case "place":
      return say("revealPlace", part, quote(finding.latitude), quote(finding.longitude));
    case "time":
      return say(`revealTime_${finding.source}`, part, time(finding.time));
    case "expiry": {
      const key = Date.parse(finding.time) < Date.now() ? "revealExpired" : "revealExpires";
      return say(key, part, describeExpiring(finding.source, language), time(finding.time));
    }
    case "signIn":
      return signInSentence(part, finding, language);
  }
}

/** The popup shows a deceptive host in a table of its own, so only the other warnings are translated. */
export function warningSentence(warning: Warning, say: Say): string {
  switch (warning.kind) {
    case "mixedScripts":
      return `The host ${showInvisible(warning.unicodeHost)} mixes alphabets, and really is ${warning.host}.`;
    case "lookAlike":
      return `The host ${showInvisible(warning.unicodeHost)} only looks like plain Latin letters, and really is ${warning.host}.`;
    case "imitation":
      return `The host ${warning.host} only resembles ${warning.name}.`;
    case "userInfoAsHost":
      return `${quotable(warning.written)} is only a user name, and the host is ${warning.host}.`;
    case "disguisedIp":
      return `The host ${quotable(warning.written)} is the IP address ${warning.host} in disguise.`;
    case "directionOverride":
    case "invisible":
      return say(`warning_${warning.kind}`, quotable(warning.characters.join(" ")));
    default:
      return say(`warning_${warning.kind}`);
  }
}
