const parameters = new URLSearchParams(location.search);

/** `?url=` inspects that URL and `?tab=` shows that tab. With neither, the page shows the active tab. */
export const REQUESTED = {
  url: parameters.get("url"),
  tabId: parameters.has("tab") ? Number(parameters.get("tab")) : null,
} as const;

export const IS_POPUP: boolean = REQUESTED.url === null && REQUESTED.tabId === null;

export function fullTabAddress(url: string): string {
  return new URL(`?${new URLSearchParams({ url })}`, location.href).href;
}

/** Firefox leaves a popup open over the page that it has just opened. */
export function closePopup(): void {
  if (IS_POPUP) window.close();
}
