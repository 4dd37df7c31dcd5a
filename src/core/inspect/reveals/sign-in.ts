import { Inflate } from "fflate";
import { base64Bytes, bytesToText, decodeText, isWithinLimits, parseUrl } from "../../url/index.ts";
import type { Finding, Group } from "./types.ts";

const MAX_SAML_BYTES = 65_536;
/** Deflate expands at most about a thousandfold, so this bounds what one step can add. */
const INFLATE_STEP = 256;
const RESPONSE_TYPE = /^(?:(?:code|token|id_token|none)(?:[ +,]|$))+$/;
const AUTHORIZE_PATH = /oauth|authori[sz]e|openid|\/auth\/?$/i;

/** A user name could pass for the host, and the query may hold a secret. */
function addressOf(written: string | undefined): string | null {
  if (!written) return null;
  const text = written.includes(":") ? written : decodeText(written);
  const url = isWithinLimits(text) ? parseUrl(text) : null;
  return url?.host ? `${url.protocol}//${url.host}${url.pathname}` : text.replace(/[?#].*/s, "");
}

function oauthRequest({ url, named }: Group): Finding | null {
  const text = (name: string): string | undefined => named.get(name)?.text;
  const responseType = text("response_type") ?? "";
  const asksForAnswer = RESPONSE_TYPE.test(responseType);
  // WeChat and Alipay have their own names for the client.
  const client = named.get("client_id") ?? (asksForAnswer ? (named.get("appid") ?? named.get("app_id")) : undefined);
  // A code or a secret marks the answer, or the app's exchange of it.
  if (!client || named.has("code") || named.has("client_secret")) return null;
  const isRequest = named.has("redirect_uri") || named.has("request_uri") || AUTHORIZE_PATH.test(url?.pathname ?? "");
  if (!asksForAnswer && !isRequest) return null;
  const scopes: string[] = decodeText(text("scope") ?? "").match(/[^\s+,]+/g) ?? [];
  const protocol = scopes.includes("openid") || responseType.includes("id_token") ? "openId" : "oauth";
  const returnsTo = addressOf(text("redirect_uri"));
  return { kind: "signIn", part: client.part, protocol, app: client.text, scopes, returnsTo };
}

function openId2Request({ named }: Group): Finding | null {
  const mode = named.get("openid.mode");
  if (!mode?.text.startsWith("checkid_")) return null;
  const [app, returnsTo] = ["realm", "return_to"].map((name) => addressOf(named.get(`openid.${name}`)?.text));
  return {
    kind: "signIn",
    part: mode.part,
    protocol: "openId",
    app: app ?? null,
    scopes: [],
    returnsTo: returnsTo ?? null,
  };
}

/** What comes out before the limit, or before a fault in the data. */
function inflateStart(bytes: Uint8Array): string {
  const output = new Uint8Array(MAX_SAML_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    const taken = chunk.subarray(0, MAX_SAML_BYTES - length);
    output.set(taken, length);
    length += taken.length;
  });
  try {
    for (
      let start = 0;
      start < Math.min(bytes.length, MAX_SAML_BYTES) && length < MAX_SAML_BYTES;
      start += INFLATE_STEP
    ) {
      inflater.push(bytes.subarray(start, start + INFLATE_STEP));
    }
  } catch {
    // A request that was cut off still names its app near the start.
  }
  return bytesToText(output.subarray(0, length));
}

function samlRequest({ named }: Group): Finding | null {
  const request = named.get("samlrequest");
  const bytes = request && base64Bytes(request.text.replaceAll(" ", "+").replace(/\s/g, ""));
  if (!request || !bytes) return null;
  // Some senders leave out the compression.
  const xml = [inflateStart(bytes), bytesToText(bytes.subarray(0, MAX_SAML_BYTES))].find((text) =>
    /<(?:[\w.-]{1,40}:)?AuthnRequest\b/.test(text),
  );
  if (!xml) return null;
  const app = /<(?:[\w.-]{1,40}:)?Issuer\b[^<>]*>([^<]+)</.exec(xml)?.[1]?.trim() || null;
  const returnsTo = addressOf(/\bAssertionConsumerServiceURL\s*=\s*["']([^"']+)/.exec(xml)?.[1]);
  return { kind: "signIn", part: request.part, protocol: "saml", app, scopes: [], returnsTo };
}

export function findSignIns(group: Group): Finding[] {
  return [oauthRequest, openId2Request, samlRequest].flatMap((read) => read(group) ?? []);
}
