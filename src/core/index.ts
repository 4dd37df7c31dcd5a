export { clean } from "./clean/clean.ts";
export { cleanText } from "./clean/clean-text.ts";
export type { Change, CleanResult, Context } from "./clean/types.ts";
export { type Comparison, compare } from "./inspect/compare.ts";
export { type Inspection, inspect } from "./inspect/inspect.ts";
export { sameSite } from "./inspect/same-site.ts";
export type { Warning } from "./inspect/warnings.ts";
export { buildUrl } from "./url/build.ts";
export { canonical } from "./url/canonical.ts";
export { encodeSegment } from "./url/encoding.ts";
export { format, parse, type UrlParts } from "./url/parts.ts";
export {
  appendParam,
  clearQuery,
  deleteParam,
  encodeQuery,
  keepParams,
  paramNames,
  paramValues,
  type QueryInit,
  replaceQuery,
  setParam,
} from "./url/query.ts";
export { resolve } from "./url/resolve.ts";
