import type { Rule } from "../../engine/index.ts";
import type { Switches } from "../../settings/index.ts";
import type { ListImport } from "../types.ts";

export interface Exemptions {
  /** Sites to pause. */
  readonly sites: readonly string[];
  /** Own rules that leave single pages whole. */
  readonly pages: readonly Rule[];
  /** Entries that name no site, or that depend on more than a path. */
  readonly unusable: readonly string[];
}

/** What applies to Plainlink in another extension's backup. */
export interface Backup {
  readonly from: "ClearURLs" | "uBlock Origin" | "uBlock Origin Lite";
  readonly switches: Partial<Switches>;
  readonly exemptions: Exemptions;
  /** The text of the rules that the backup holds. */
  readonly rules: string;
  /** The tracking lists that it kept up to date. */
  readonly subscriptions: readonly { readonly url: string; readonly name?: string }[];
}

export interface ReadBackup extends Backup {
  /** Null if it holds no rules for parameters. */
  readonly list: ListImport | null;
  /** The exceptions that the user wrote, as own rules. In a list they would hold against that list alone. */
  readonly keeps: readonly Rule[];
}
