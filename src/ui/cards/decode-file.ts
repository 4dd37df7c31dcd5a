// The detector of encodings is large, so a page loads it only when it is given a file.
export { decodeFile } from "../../core/documents/index.ts";
