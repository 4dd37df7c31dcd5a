/** How the script in the page's world tells the isolated one what the page has just put on the clipboard. */
export const WRITTEN_EVENT = "clipboard-written";

export type Formats = readonly (readonly [type: string, content: string | Blob])[];
