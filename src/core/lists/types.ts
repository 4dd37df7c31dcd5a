import type { Rule } from "../engine/index.ts";

/** Why one of a list's rules was left out or adapted. The page translates these. */
export type Reason =
  | "notRemoveparam"
  | "include"
  | "syntax"
  | "blocksRequests"
  | "notPages"
  | "option"
  | "conditional"
  | "cancelled"
  | "allParameters"
  | "namePattern"
  | "urlPattern"
  | "exactHost"
  | "queryCondition"
  | "rawRule"
  | "redirection"
  | "exception"
  | "countryDomains"
  | "widerException"
  | "vagueException"
  | "onlyExceptions";

/** `adapted`: a rule that removes less than it did in its list, or an exception that spares more. */
export interface Note {
  readonly rule: string;
  readonly outcome: "adapted" | "skipped";
  readonly reason: Reason;
}

/** What could be made of one part of a rule. `loss` says why that is not all of it. */
export interface Reading<Item> {
  readonly items: readonly Item[];
  readonly loss?: Reason | undefined;
}

export interface ListImport {
  readonly format: "clearUrls" | "filterList";
  readonly title: string;
  readonly rules: readonly Rule[];
  /** How many of the list's rules were taken as they are. Each other one has a note. */
  readonly exact: number;
  readonly notes: readonly Note[];
  /** Why the list would remove nothing, or null if it would remove something. */
  readonly refusal: Reason | null;
}

export type ListFault =
  | { readonly cause: "empty" | "brokenJson" | "notAList" | "isSettings" | "listTooLong" }
  | { readonly cause: "badListField"; readonly field: string };

export type ListReading = ({ readonly ok: true } & ListImport) | ({ readonly ok: false } & ListFault);
