/** Stands for one hidden character of a secret. Unicode reserves it for such private use. */
export const MASK = "\ufdd0";
const MASKED = new RegExp(`${MASK}+`, "g");

export function showMasks(text: string): string {
  return text.replace(MASKED, "••••••••");
}

const HIDDEN = /[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\p{Cs}]/gu;
const JOINING_SCRIPT =
  /[\p{scx=Arab}\p{sc=Syrc}\p{sc=Mong}\p{sc=Deva}\p{sc=Beng}\p{sc=Guru}\p{sc=Gujr}\p{sc=Orya}\p{sc=Taml}\p{sc=Telu}\p{sc=Knda}\p{sc=Mlym}\p{sc=Sinh}\p{sc=Mymr}\p{sc=Khmr}]/u;
const AFTER_EMOJI = /(?:\p{Extended_Pictographic}|\p{Emoji_Modifier})\ufe0f?$/u;
const IN_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{0,6}$/u;

/** Persian and Indic words are spelled with joiners, and emoji are built with joiners, selectors and tags. */
function isNeededByScript(character: string, text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 14), index);
  const after = text.charAt(index + character.length);
  if (character === "\u200c" || character === "\u200d") {
    return JOINING_SCRIPT.test(before.slice(-1) + after) || AFTER_EMOJI.test(before);
  }
  // A site that makes a path of a title drops the emoji and leaves its selector, as in `/nice_%EF%B8%8F/`.
  const isLeftOfEmoji = /[_/-]$/.test(before) && !before.endsWith("//") && /^[_/?#-]?$/.test(after);
  if (character === "\ufe0f" || character === "\ufe0e")
    return AFTER_EMOJI.test(before) || after === "\u20e3" || isLeftOfEmoji;
  return /[\u{e0061}-\u{e007f}]/u.test(character) && IN_FLAG.test(before);
}

/** The characters that a reader cannot see, with their offsets. */
export function* findInvisible(text: string): Generator<{ readonly character: string; readonly index: number }> {
  for (const { 0: character, index } of text.matchAll(HIDDEN)) {
    if (!isNeededByScript(character, text, index)) yield { character, index };
  }
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function replaceInvisible(text: string, replace: (character: string) => string): string {
  return text.replace(HIDDEN, (character: string, index: number) =>
    isNeededByScript(character, text, index) ? character : replace(character),
  );
}

/** Writes each invisible character like `<U+202E>`. */
export function showInvisible(text: string): string {
  return replaceInvisible(text, (character) => `<${codePointName(character)}>`);
}
