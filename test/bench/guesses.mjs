import { existsSync } from "node:fs";

import { cleanerFor } from "../../dist/modules/settings/index.js";
import { isHidden, namesInLists } from "./list-names.mjs";
import { report } from "./measure.mjs";

const LISTS = new URL("../../../shared/lists/", import.meta.url).pathname;
const PAGE = "https://www.site.example/news/a-title-in-words";

/** Lists give names without values, so each name is tried with each kind. */
const VALUES = { "a number": "12", "a word": "spring", "a label": "email_footer", "an id": "8f2b6c1d9e7a4b3c55aa" };

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function reportNames(what, names, cleaner) {
  for (const [kind, value] of Object.entries(VALUES)) {
    const urls = names.map((name) => `${PAGE}?${name}=${value}`);
    const removed = urls.filter((url) => cleaner.clean(url).changes.length > 0).length;
    const marked = urls.filter((url) => cleaner.suspects(url).length > 0).length;
    report(
      `${names.length} ${what}, with ${kind}`,
      `${percent(removed, urls.length)} removed, ${percent(removed + marked, urls.length)} or marked`,
    );
  }
}

export function benchGuesses(sets) {
  console.log("\nGuesses");
  if (existsSync(LISTS)) {
    // With no catalogue at all, no listed name can help.
    const alone = cleanerFor(undefined, []);
    const names = namesInLists(LISTS);
    reportNames("hidden names", names.filter(isHidden), alone);
    reportNames(
      "seen names",
      names.filter((name) => !isHidden(name)),
      alone,
    );
  } else console.log("  Skipped the hidden names: ../shared/lists is not there.");
  const cleaner = cleanerFor();
  for (const [name, urls] of Object.entries(sets)) {
    const results = urls.map((url) => cleaner.clean(url));
    const guessed = results.flatMap(({ changes }) => changes).filter((change) => change.guess).length;
    const left = results.reduce((sum, { url }) => sum + (URL.canParse(url) ? new URL(url).searchParams.size : 0), 0);
    const marked = urls.flatMap((url) => cleaner.suspects(url)).length;
    const figures = `${guessed} removed, ${marked} of ${left} marked (${percent(marked, left)})`;
    report(name, figures, name.includes("general") && "at most 8%", marked <= left * 0.08);
  }
}
