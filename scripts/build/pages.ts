import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin, UserConfig } from "vite";
import { withoutExamples } from "./without-examples.ts";

// What the builds of the extension and of the web page have in common.

/** Lets a script import one name from a folder's entry file without bundling the rest of that folder. */
export const PURE_CORE = { moduleSideEffects: [{ test: /src[\\/]core[\\/]/, sideEffects: false }] };

// The bundled packages' own licences say nothing of the data inside tldts.
const SUFFIX_LIST_NOTICE = `
Plainlink bundles the packages in THIRD-PARTY-LICENSES.md. One of them, tldts, holds the Public Suffix List
(https://publicsuffix.org/list/), which is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
`;

const ownLicence: Plugin = {
  name: "own-licence",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "LICENSE", source: readFileSync("LICENSE", "utf8") + SUFFIX_LIST_NOTICE });
  },
};

/** Vite would build a worker apart, with a second copy of the core, and leave its packages out of the licences. */
const bulkWorker: Plugin = {
  name: "bulk-worker",
  resolveId: { filter: { id: /^virtual:bulk-worker$/ }, handler: (id) => id },
  load: {
    filter: { id: /^virtual:bulk-worker$/ },
    handler() {
      const chunk = this.emitFile({ type: "chunk", id: resolve("src/ui/bulk/worker.ts"), name: "bulk-worker" });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  },
};

export const PAGES: UserConfig = {
  logLevel: "error",
  // Half the size of the default build, which the popup would parse each time it opens.
  resolve: { alias: { tldts: "tldts/dist/index.esm.min.js" } },
  build: {
    modulePreload: { polyfill: false },
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: { treeshake: PURE_CORE },
  },
  plugins: [withoutExamples, ownLicence, bulkWorker],
};
