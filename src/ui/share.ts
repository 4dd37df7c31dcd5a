/** Only the web page offers it, and only where the browser has a share sheet, as on phones. */
export const CAN_SHARE: boolean = IS_WEB && "share" in navigator;

/** Gives the reason if the sheet did not open. Closing it is no failure. */
export function share(data: ShareData): Promise<string | null> {
  return navigator.share(data).then(
    () => null,
    (error: Error) => (error.name === "AbortError" ? null : error.message),
  );
}
