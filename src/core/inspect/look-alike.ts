import { CONFUSABLES } from "./confusables.ts";
import type { HostParts } from "./host.ts";

const SCRIPT_NAMES =
  "Latn Cyrl Grek Armn Hani Hira Kana Hang Bopo Arab Hebr Geor Cher Thai Laoo Khmr Mymr Ethi Tibt Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Zyyy Zinh";
/** Digits, hyphens and combining marks belong to every script. */
const SHARED = ["Zyyy", "Zinh"];
/** The mixtures that Japanese, Chinese and Korean are written in, as in Unicode's "highly restrictive" level. */
const ORDINARY_MIXTURES = ["Latn Hani Hira Kana", "Latn Hani Bopo", "Latn Hani Hang"];

/** Look-alikes that Unicode's data lacks, chiefly Greek letters and small capitals. `κk` says that `κ` passes for `k`. */
const MORE_TWINS = "ьb κk ηn τt ωw χx ĸk ʍm ᴀa ʙb ᴅd ᴇe ꜰf ɢg ʜh ᴊj ᴋk ʟl ᴍm ɴn ᴘp ʀr ᴛt";

/** Alphabets, and the top-level domains where a name in them is no disguise. `сор.ru` is a Russian word. */
const LOCAL_ALPHABETS: readonly (readonly [letters: RegExp, topLevels: string])[] = [
  [/[а-яіјѕүһ]/, "ru su ua by bg kz kg uz tj mn mk rs me ba"],
  [/[α-ω]/, "gr cy"],
  [/\p{sc=Armn}/u, "am"],
  [/\p{sc=Geor}/u, "ge"],
  [/þ/, "is"],
  [/ı/, "tr az ist istanbul"],
];

/** An accent is ordinary in `münchen`, and a disguise only in a name that everybody knows without it. */
const OFTEN_IMITATED = new Set(
  `adobe airbnb alibaba aliexpress amazon apple bankofamerica binance blockchain booking chase citibank cloudflare
  coinbase dhl discord docusign dropbox ebay facebook fedex github gmail google hotmail hsbc icloud instagram kraken
  linkedin metamask microsoft microsoftonline netflix office okta onedrive outlook paypal reddit roblox sharepoint spotify
  steamcommunity telegram tiktok twitter walmart wellsfargo whatsapp wikipedia yahoo youtube`.split(/\s+/),
);
/** `paypal.com.edgekey.net` is PayPal's own: these networks give such names only to the site's owner. */
const OWNERS_SUFFIX = /\.(?:mcas\.ms|mcas-gov\.(?:ms|us)|cas\.ms|edgekey\.net|edgesuite\.net|akadns\.net)\.?$/;
/** Letters with a stroke or a hook, which Unicode does not decompose. */
const MARKED_LETTERS = "łl øo đd ħh ŧt ƀb ɓb ɗd ƙk ƥp ɨi ǥg";

const pairsOf = (list: string): [string, string][] => list.split(" ").map(([letter = "", twin = ""]) => [letter, twin]);

let twins: ReadonlyMap<string, string> | undefined;

/** The ASCII character that this one passes for. */
export function asciiTwin(character: string): string | undefined {
  twins ??= new Map([
    ...Object.entries(CONFUSABLES).flatMap(([twin, letters]) =>
      Array.from(letters, (letter) => [letter, twin] as const),
    ),
    ...pairsOf(MORE_TWINS),
  ]);
  return twins.get(character);
}

let scripts: (readonly [name: string, pattern: RegExp])[] | undefined;

function scriptOf(character: string): string {
  // Built on first use: few hosts need them, and the popup should not wait for them.
  scripts ??= SCRIPT_NAMES.split(" ").map((name) => [name, new RegExp(`\\p{sc=${name}}`, "u")]);
  return scripts.find(([, pattern]) => pattern.test(character))?.[0] ?? "other";
}

function mixesScripts(label: string): boolean {
  const used = [...new Set(Array.from(label, scriptOf))].filter((script) => !SHARED.includes(script));
  return used.length > 1 && !ORDINARY_MIXTURES.some((mixture) => used.every((script) => mixture.includes(script)));
}

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

function passesForLatin(label: string, topLevel: string): boolean {
  const foreign = [...label].filter((character) => !isAscii(character));
  const isLocalAlphabet = ([letters, topLevels]: (typeof LOCAL_ALPHABETS)[number]): boolean =>
    topLevels.split(" ").includes(topLevel) && foreign.every((character) => letters.test(character));
  // A Cyrillic `б` passes for a 6, but only among digits.
  return foreign.every((character) => /\D/.test(asciiTwin(character) ?? "")) && !LOCAL_ALPHABETS.some(isLocalAlphabet);
}

/** One spelling for the ASCII letters and digits that pass for each other. */
const levelled = (name: string): string =>
  name.replace(/[l1]/g, "i").replaceAll("0", "o").replaceAll("rn", "m").replaceAll("vv", "w");

function imitatesKnownName(label: string): boolean {
  const unmarked = new Map(pairsOf(MARKED_LETTERS));
  const letters = [...label.normalize("NFD").replace(/\p{M}/gu, "")];
  const plain = letters
    .map((letter) => unmarked.get(letter) ?? asciiTwin(letter) ?? letter)
    .join("")
    .toLowerCase();
  return [...OFTEN_IMITATED].some((name) => levelled(name) === levelled(plain));
}

/** The well-known name that an ASCII host passes for: `paypa1.com` and `paypal.com.evil.example` are not PayPal's. */
export function findImitatedName({ host, domain }: HostParts): string | null {
  if (!host || !domain) return null;
  // Two letters behind `.com` are a country's, as in `amazon.com.be`.
  const leading = [...host.matchAll(/(?<![^.])([a-z]+)\.com[.-](?![a-z]{2}\.?$)/g)].map(([, name = ""]) => name);
  const borrowed = leading.find((name) => OFTEN_IMITATED.has(name) && !domain.startsWith(`${name}.`));
  if (borrowed && !OWNERS_SUFFIX.test(host)) return `${borrowed}.com`;
  const words = domain.split(".", 1)[0]?.split("-") ?? [];
  // A short name with an `i` for an `l` is often somebody's own, like `dhi` or `appie`.
  const imitates = (word: string, name: string): boolean =>
    word !== name && levelled(word) === levelled(name) && (name.length > 5 || /\d|rn/.test(word));
  return [...OFTEN_IMITATED].find((name) => words.some((word) => imitates(word, name))) ?? null;
}

/** How a host in Unicode may deceive, or null if it is ordinary. */
export function findDeceit(unicodeHost: string): "mixedScripts" | "lookAlike" | null {
  const labels = unicodeHost.replace(/\.$/, "").split(".");
  const foreign = labels.filter((label) => !isAscii(label));
  if (foreign.some(mixesScripts)) return "mixedScripts";
  if (foreign.some(imitatesKnownName)) return "lookAlike";
  // Under a top-level domain like `рф`, nobody expects a Latin name.
  const topLevel = labels.at(-1) ?? "";
  return isAscii(topLevel) && foreign.some((label) => passesForLatin(label, topLevel)) ? "lookAlike" : null;
}
