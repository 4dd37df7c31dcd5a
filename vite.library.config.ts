import { defineConfig } from "vite";
import project from "./package.json" with { type: "json" };
import { withoutExamples } from "./scripts/build/without-examples.ts";

/**
 * The library and the command. Node starts faster with a few files than with a hundred. A package that is no dependency
 * is bundled, since we use a small part of each: htmlparser2's tokenizer, fflate's inflate, one of tldts' builds.
 */
export default defineConfig({
  logLevel: "error",
  publicDir: false,
  plugins: [withoutExamples],
  ssr: { noExternal: true, external: Object.keys(project.dependencies) },
  resolve: { alias: { tldts: "tldts/dist/index.esm.min.js", fflate: "fflate/browser" } },
  build: {
    ssr: true,
    emptyOutDir: false,
    target: "es2023",
    license: { fileName: "core/THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      input: {
        "core/index": "src/core/index.ts",
        "cli/main": "src/cli/main.ts",
        // These only mark where the code is split, so that a bundler can drop what `setParam` or `clean` does not need.
        "core/url": "src/core/url/index.ts",
        "core/clean": "src/core/clean.ts",
        "core/inspect": "src/core/inspect/index.ts",
      },
      treeshake: { moduleSideEffects: false },
      output: { chunkFileNames: "core/[name]-[hash].js", minifyInternalExports: false },
    },
  },
});
