// Parses and edits a URL without loss. It knows nothing of rules.

export { buildUrl } from "./build.ts";
export { canonicalParts, canonicalUrl } from "./canonical.ts";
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
} from "./encoding.ts";
export { isWithinLimits, MAX_URL_LENGTH } from "./limits.ts";
export { type Link, locate, parseUrl, pathOf } from "./link.ts";
export { isLocalHost, LOCAL_SUFFIXES } from "./local-host.ts";
export { normalize } from "./normalize.ts";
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
export { resolve } from "./resolve.ts";
export { type Codec, respell } from "./respell.ts";
export { codeAt, indexOf, withoutFragment } from "./scan.ts";
export { type Pair, splitPairs } from "./split.ts";
