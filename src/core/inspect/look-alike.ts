const SCRIPT_NAMES =
  "Latn Cyrl Grek Armn Hani Hira Kana Hang Bopo Arab Hebr Geor Cher Thai Laoo Khmr Mymr Ethi Tibt Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Zyyy Zinh";
/** Digits, hyphens and combining marks belong to every script. */
const SHARED = ["Zyyy", "Zinh"];
/** The mixtures that Japanese, Chinese and Korean are written in, as in Unicode's "highly restrictive" level. */
const ORDINARY_MIXTURES = ["Latn Hani Hira Kana", "Latn Hani Bopo", "Latn Hani Hang"];

interface Twins {
  /** Letters of one script that pass for plain Latin ones. */
  readonly letters: string;
  /** Top-level domains where these letters are at home. */
  readonly homes: string;
}

const TWINS: readonly Twins[] = [
  { letters: "аьсԁеһіјӏорԛгѕѵԝѡху", homes: "ru su ua by bg kz kg uz tj mn mk rs me ba" },
  { letters: "αικηορτυνωχγ", homes: "gr cy" },
  { letters: "ցհյոօզսա", homes: "am" },
  { letters: "ɑᴄɡɩɪᴏꜱᴜᴠᴡᴢ", homes: "" },
];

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
  return TWINS.some(
    ({ letters, homes }) =>
      !homes.split(" ").includes(topLevel) &&
      [...label].every((character) => isAscii(character) || letters.includes(character)),
  );
}

/** How a host in Unicode may deceive, or null if it is ordinary. */
export function findDeceit(unicodeHost: string): "mixedScripts" | "lookAlike" | null {
  const labels = unicodeHost.replace(/\.$/, "").split(".");
  const foreign = labels.filter((label) => !isAscii(label));
  if (foreign.some(mixesScripts)) return "mixedScripts";
  // Under a top-level domain like `рф`, nobody expects a Latin name.
  const topLevel = labels.at(-1) ?? "";
  return isAscii(topLevel) && foreign.some((label) => passesForLatin(label, topLevel)) ? "lookAlike" : null;
}
