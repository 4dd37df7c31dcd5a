// The events between the script in the page's world and the isolated one. The page can hear and forge them all.

/** The page has started to write to the clipboard. */
export const WRITING = "plainlink-writing";

/** The page has put these formats on the clipboard. */
export const WRITTEN = "plainlink-written";
export type Written = readonly (readonly [type: string, content: string | Blob])[];

/** The page wants to share this `ShareData`. */
export const SHARING = "plainlink-sharing";

/** The detail of those last two. The isolated script cancels the event if it takes the call over. */
export interface Call<Data> {
  readonly id: number;
  readonly data: Data;
}

/**
 * With a call's id behind it: the isolated script is done. The detail is empty, or an error as `name:message`, because
 * in Firefox the page's world cannot read the isolated one's objects.
 */
export const DONE = "plainlink-done-";

/** A newer script has started in the page's world. */
export const REPLACED = "plainlink-replaced";
