/** Chromium's own limit: 2 MiB. Longer input is refused, or comes back unchanged. */
export const MAX_URL_LENGTH = 2 * 1024 * 1024;

export const MAX_WRAPPER_LAYERS = 5;
