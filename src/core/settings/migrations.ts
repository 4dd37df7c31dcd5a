import { FORMER_NAMES } from "../catalogue/index.ts";
import type { Settings } from "./schema.ts";

// All of these run whenever settings are read, in order. So each must leave alone what it has migrated before.
// Add a new one at the end, under the next number.

const MIGRATIONS: Readonly<Record<number, (settings: Settings) => Settings>> = {
  // A rule that was turned off under a former name stays off.
  1: (settings) => ({
    ...settings,
    disabledRules: [...new Set(settings.disabledRules.flatMap((name) => FORMER_NAMES.get(name) ?? name))],
  }),
  // A list's entries `remove ?spm on *` and `remove spm on *` have one switch.
  2: (settings) => ({
    ...settings,
    lists: settings.lists.map((list) => {
      const disabledRules = list.disabledRules?.map((id) => id.replace(/^(\w+ )\?(?![? ])/, "$1"));
      return disabledRules ? { ...list, disabledRules: [...new Set(disabledRules)] } : list;
    }),
  }),
};

export function migrate(settings: Settings): Settings {
  return Object.values(MIGRATIONS).reduce((migrated, migration) => migration(migrated), settings);
}
