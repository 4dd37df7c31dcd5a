// These bring large parsers along, so the options page loads them only when it is given a file or a list.
export { decodeFile } from "../core/documents/index.ts";
export { readImport } from "../core/lists/index.ts";
