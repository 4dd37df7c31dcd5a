/** `&` as HTML may spell it, even when it was escaped twice. */
export const ESCAPED_AMPERSAND = "&(?:amp|#0*38|#x0*26);(?:amp;)*";
/** These scripts are written right behind a link, without a space. */
export const GLUED_SCRIPT = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Arab}\uff00-\uffef]/u;
export const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
