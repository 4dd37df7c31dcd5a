export { clean } from "./clean/clean.ts";
export type { Change, CleanResult, Context } from "./clean/types.ts";
