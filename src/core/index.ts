export { canonical, cleanText, compare, createCleaner, explain, type PublicCleaner as Cleaner } from "./api.ts";
export { clean } from "./clean.ts";
export type { ChangedLink, CleanTextResult, SkippedLink, TextFormat } from "./documents/index.ts";
export type { Change, CleanResult, Context } from "./engine/index.ts";
export type { Comparison, Explanation, Warning } from "./inspect/index.ts";
export { type Inspection, inspect, sameSite } from "./inspect/index.ts";
export type { SettingsInit } from "./settings/index.ts";
export {
  appendParam,
  buildUrl,
  clearQuery,
  deleteParam,
  encodeQuery,
  encodeSegment,
  format,
  keepParams,
  paramNames,
  paramValues,
  parse,
  type QueryInit,
  replaceQuery,
  resolve,
  setParam,
  type UrlParts,
} from "./url/index.ts";
