// The parsers of lists are large, so the options page loads them only when it is given something to import.
export { readImport } from "../../core/lists/index.ts";
