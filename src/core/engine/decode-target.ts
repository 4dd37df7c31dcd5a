import { decodeBase64, percentDecode } from "../url/index.ts";
import type { Decoding } from "./rules/schema.ts";

/** The `url`, `href` or `e` of a JSON object. Mandrill nests a second object, as text, under `p`. */
function decodeJson(text: string): string | null {
  try {
    const outer = JSON.parse(text);
    const { e, href = e, url = href } = typeof outer.p === "string" ? JSON.parse(outer.p) : outer;
    return typeof url === "string" ? url : null;
  } catch {
    return null;
  }
}

const NAMED_REFERENCES: Readonly<Record<string, string>> = { amp: "&", quot: '"', apos: "'", lt: "<", gt: ">" };

function decodeReference(reference: string): string {
  const body = reference.slice(1, -1).toLowerCase();
  return NAMED_REFERENCES[body] ?? String.fromCharCode(Number(body.replace("#", "0")));
}

/** A URL that stood in a path may have lost one of the two slashes behind its scheme. */
const restoreSlash = (url: string): string => url.replace(/^(https?:\/)(?!\/)/, "$1/");

const RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** `target__;hidden!…`: each `*` stands for the next hidden character, and `**A`, `**B`… for runs of 2, 3… bytes. */
function decodeProofpoint3(text: string): string | null {
  const end = text.lastIndexOf("__;");
  const hiddenEnd = text.indexOf("!", end);
  const hiddenText = end < 0 || hiddenEnd < 0 ? null : decodeBase64(text.slice(end + 3, hiddenEnd));
  // Decoders disagree on how a run counts other characters, and a guess could damage the link.
  if (hiddenText === null || /[^ -~]/.test(hiddenText)) return null;
  let used = 0;
  const target = text.slice(0, end).replace(/\*(?:\*([\w-]))?/g, (_token, run: string | undefined) => {
    const start = used;
    used += run ? RUN_LENGTHS.indexOf(run) + 2 : 1;
    return hiddenText.slice(start, used);
  });
  return used === hiddenText.length ? restoreSlash(target) : null;
}

/** Each gives null for text that is not in its encoding. */
export const DECODERS: Readonly<Record<Decoding, (text: string) => string | null>> = {
  percent: percentDecode,
  base64: decodeBase64,
  json: decodeJson,
  // A bare `&copy=1` is a pair in an attribute, so only references that end in a semicolon count.
  html: (text) => text.replace(/&(?:amp|quot|apos|lt|gt|#\d{2,3}|#x[\da-f]{2});/gi, decodeReference),
  // The cache's viewer keeps its own state in the fragment.
  amp: (text) => text.replace(/#(?:aoh|referrer|amp_tf|ampshare|amp_ct|origin)=.*/, ""),
  // `/s/` stands between the host and the path, as in `example.org/s/news/story`.
  turbo: (text) => /^(?:turbo\/)?([^/]+)\/s(\/.*)/s.exec(text)?.slice(1).join("") ?? null,
  // In the target's path, `*` stands for the `%` of an escape.
  checkPoint: (text) => restoreSlash(text).replace(/^[^?#]*/, (path) => path.replace(/\*(?=[\da-f]{2})/gi, "%")),
  // A signature follows the last colon.
  disqus: (text) => /^(.+):[\w-]{27}$/.exec(text)?.[1] ?? null,
  proofpoint2: (text) => percentDecode(text.replaceAll("-", "%").replaceAll("_", "/")),
  proofpoint3: decodeProofpoint3,
};
