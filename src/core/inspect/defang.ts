const WEB_SCHEME = /\b(?:(h)tt(ps?)|(f)t(ps?))(?=:\/\/)/gi;
/** What a chat or mail program would make a link of: any host behind `//` or `@`, and one that starts with `www.`. */
const HOST = /(?:\/\/|@|\bwww\.)[^/?#&\s]*/gi;
const OTHER_SCHEME = /^(?!hxxps?:|fxps?:)([a-z][a-z0-9+.-]*):/i;

/** A form that no program takes for a link, like `hxxps://a[.]example/`. URLs inside it are defanged too. */
export function defang(url: string): string {
  return url
    .replace(WEB_SCHEME, (_scheme, h, httpEnd, f, ftpEnd) => (h ? `${h}xx${httpEnd}` : `${f}x${ftpEnd}`))
    .replace(OTHER_SCHEME, "$1[:]")
    .replace(HOST, (host) => host.replaceAll(".", "[.]"));
}

const SIGNS: Readonly<Record<string, string>> = { dot: ".", at: "@" };
const BRACKETED = /\[(\.|dot|:\/\/|:|\/|@|at|xx|tt|h(?:xx|tt)ps?)\]|\((\.|dot|:)\)|\{(\.|dot)\}/gi;
const SPACED_DOT = / ?(\[\.\]|\[dot\]|\(dot\)) ?/gi;
const DEFANGED_SCHEME = /(?:\b|(?<=%3d))(?:h(?:xx|\*\*|__|xt|tx)(ps?)|fx(ps?))(?=:|%3a)/gi;
/** A link whose scheme and host are not defanged. A `[.]` further on, as in `/search?q=a[.]b`, is then its own text. */
const INTACT_LINK = /^[^[({]*[[(]?https?:\/\/[^/?#[({\\]+[/?#]/i;
/** Finds `evil\.example`, and not `bank.example\.evil`, where a browser takes the `\` for the start of the path. */
const ESCAPED_DOT = /^\W?(?:[\w[\]]{1,10}:\/\/)?[\w-]+\\\./;

/** The scheme and host of a link that is another's value, as in `?url=hxxps%3A%2F%2Fa%5B.%5Dexample`. */
const INNER_ORIGIN =
  /(?<==|%3d)h(?:xx|tt)ps?(?:\[:\]|:|%3a|\[(?=:\/\/\]))(?:\/\/|%2f%2f|:\/\/\])(?:[\w.()[\]{}-]|%5[bd]){1,500}/gi;

function refangWord(word: string): string {
  const outer = INTACT_LINK.test(word)
    ? word
    : refangSigns(ESCAPED_DOT.test(word) ? word.replaceAll("\\.", ".") : word);
  return outer.replace(INNER_ORIGIN, (origin) => refangSigns(origin.replace(/%5b(\.|dot)%5d/gi, ".")));
}

function refangSigns(text: string): string {
  return text
    .replace(BRACKETED, (marked) => SIGNS[marked.slice(1, -1).toLowerCase()] ?? marked.slice(1, -1))
    .replace(DEFANGED_SCHEME, (_scheme, httpEnd, ftpEnd) => (httpEnd ? `htt${httpEnd}` : `ft${ftpEnd}`));
}

/** Undoes the usual ways to defang a link, anywhere in a text. */
export function refang(text: string): string {
  return text.replace(SPACED_DOT, "$1").replace(/\S+/g, refangWord);
}
