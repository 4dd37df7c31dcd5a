// Parses and edits a URL without loss. It knows nothing of rules.

export { buildUrl, resolve } from "./build.ts";
export { canonicalParts, canonicalUrl, normalize } from "./canonical.ts";
export {
  base64Bytes,
  bytesToText,
  decodeBase64,
  decodePath,
  decodeQueryText,
  decodeText,
  encodeQueryText,
  encodeSegment,
  percentDecode,
  percentEncode,
} from "./encoding.ts";
export { isWithinLimits, MAX_URL_LENGTH } from "./limits.ts";
export { isLocalHost, type Link, LOCAL_SUFFIXES, locate, parseUrl, pathOf } from "./link.ts";
export {
  format,
  formatBeforeHost,
  formatPair,
  isParameter,
  parse,
  parseQuery,
  type RawPair,
  type UrlParts,
} from "./parts.ts";
export {
  appendParam,
  clearQuery,
  decodePairs,
  deletePairs,
  deleteParam,
  encodeQuery,
  keepParams,
  type Parameter,
  paramNames,
  paramValues,
  type QueryInit,
  replaceQuery,
  setParam,
} from "./query.ts";
export { type Codec, reEncode } from "./re-encode.ts";
export { type Pair, splitPairs } from "./split.ts";
export { codeAt, indexOf, withoutFragment } from "./strings.ts";
