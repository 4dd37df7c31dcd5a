import { cleanerFor, DEFAULT_SETTINGS } from "../../../src/core/settings/index.ts";

export const settingsWith = ({ switches = {}, ...fields } = {}) => ({
  ...DEFAULT_SETTINGS,
  ...fields,
  switches: { ...DEFAULT_SETTINGS.switches, ...switches },
});

/** A cleaner with these rules in place of the catalogue, affiliate rules on, and no guessing. */
export const cleanerOfRules = (rules, { switches = {}, ...fields } = {}) =>
  cleanerFor(
    settingsWith({ ...fields, switches: { affiliate: true, guesses: false, ...switches } }),
    rules.map((rule) => ({ name: "Test rule", about: "", ...rule })),
  );
