/** Set by vite.config.ts, so that each build drops the other browser's code. */
declare const IS_FIREFOX: boolean;

/** The catalogue as `packRules` writes it. */
declare const PACKED_CATALOGUE: string;
