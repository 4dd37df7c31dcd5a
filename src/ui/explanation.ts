import {
  type HiddenDifference,
  type Part,
  type PasteAssumption,
  PROTOCOL_NAMES,
  quotable,
  quotableAddress,
  quotableScopes,
  type Reveal,
  type SignIn,
} from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";
import { formatTime } from "./format.ts";

/** Keeps a name, an address or a number in its own order within a right-to-left sentence. */
const isolate = (text: string | number): string => (t("direction") === "rtl" ? `\u2066${text}\u2069` : String(text));

function describePart({ inWrapper, in: where, name }: Part): string {
  const part = name ? t("revealParameter", isolate(quotable(name))) : t(`revealPart_${where}`);
  return inWrapper ? t("revealInWrapper", part) : part;
}

function describeSignIn(part: string, { protocol, app, scopes, returnsTo }: SignIn): string {
  const asker = app === null ? t("revealAnApp") : t("revealTheApp", isolate(quotable(app)));
  const wanted = new Intl.ListFormat(t("language")).format(quotableScopes(scopes).map(isolate));
  const request = scopes.length > 0 ? t("revealAccess", PROTOCOL_NAMES[protocol], wanted) : PROTOCOL_NAMES[protocol];
  if (returnsTo === null) return t("revealSignIn", part, asker, request);
  return t("revealSignInWithAnswer", part, asker, request, isolate(quotableAddress(returnsTo)));
}

export function describeReveal(reveal: Reveal): string {
  const part = describePart(reveal.part);
  switch (reveal.kind) {
    case "email":
      return t("revealEmail", part, isolate(reveal.address));
    case "place":
      return t("revealPlace", part, isolate(reveal.latitude), isolate(reveal.longitude));
    case "time":
      return t(`revealTime_${reveal.source}`, part, formatTime(Date.parse(reveal.time)));
    case "expiry": {
      const time = Date.parse(reveal.time);
      const what = reveal.source === "jwt" ? t("revealToken") : t("revealSignedLink");
      return t(time < Date.now() ? "revealExpired" : "revealExpires", part, what, formatTime(time));
    }
    case "signIn":
      return describeSignIn(part, reveal);
  }
}

export function describeAssumptions(assumptions: readonly PasteAssumption[]): string {
  return assumptions.map((assumption) => t(`assumed_${assumption}`)).join(" ");
}

export function describeHidden({ side, character, looksLike }: HiddenDifference): string {
  const link = t(`hiddenSide_${side}`);
  if (looksLike === null) return t("hiddenInvisible", link, isolate(character));
  return t("hiddenLookAlike", link, isolate(character), isolate(looksLike));
}
