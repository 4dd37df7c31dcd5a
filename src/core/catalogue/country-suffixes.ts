/** The suffixes under which a brand runs its own site. `amazon.*` in a rule stands for these alone. */
export const COUNTRY_SUFFIXES: ReadonlyMap<string, string> = new Map([["amazon", "com ca co.uk de co.jp"]]);
