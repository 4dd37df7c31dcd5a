import type { Names } from "./schema.ts";

/** The suffixes under which a brand runs its own site. `amazon.*` in a rule stands for these alone. */
export const COUNTRY_SUFFIXES: ReadonlyMap<string, string> = new Map([
  [
    "airbnb",
    "com ae at be ca ch cl co.id co.in co.kr co.nz co.uk co.za com.ar com.au com.br com.sg com.tr com.tw cz de dk es fi fr gr ie it jp mx nl no pl pt ru se",
  ],
  ["aliexpress", "com ru us"],
  ["amazon", "com ae ca cn co.jp co.uk co.za com.au com.be com.br com.mx com.tr de eg es fr ie in it nl pl sa se sg"],
  ["audible", "com ca co.jp co.uk com.au de es fr in it"],
  ["carousell", "com com.hk com.my ph sg"],
  ["daraz", "com.bd com.np lk pk"],
  ["ebay", "com at be ca ch co.uk com.au com.hk com.my com.sg de es fr ie it nl ph pl"],
  ["eventbrite", "com at be ca ch co.nz co.uk com.ar com.au com.br com.mx de dk es fi fr hk ie it nl pt se sg"],
  ["expedia", "com ca co.in co.jp co.uk com.au com.br de es fr it mx nl"],
  [
    "google",
    "com ad ae al am at az ba be bg by ca cat ch cl cn cz de dk dz ee es fi fr ge gr hn hr hu ie iq is it jo kg kz li " +
      "lk lt lu lv md me mk mn nl no pl pt ro rs ru se si sk tn co.cr co.id co.il co.in co.jp co.ke co.kr co.ma " +
      "co.nz co.th co.tz co.ug co.uk co.uz co.ve co.za com.af com.ar com.au com.bd com.bh com.bo com.br com.co " +
      "com.cu com.cy com.do com.ec com.eg com.et com.gh com.gt com.hk com.kh com.kw com.lb com.mm com.mt com.mx " +
      "com.my com.ng com.np com.om com.pa com.pe com.ph com.pk com.pr com.py com.qa com.sa com.sg com.sv com.tr " +
      "com.tw com.ua com.uy com.vn",
  ],
  ["lazada", "co.id co.th com.my com.ph sg vn"],
  ["mercadolibre", "com cl com.ar com.co com.ec com.mx com.pe com.uy com.ve"],
  ["pinterest", "com at ca ch co.kr co.uk com.au com.mx de es fr it jp se"],
  ["shopee", "co.id co.th com.br com.mx com.my ph sg tw vn"],
  ["yandex", "com by com.tr kz ru uz"],
]);

/** Spells out `amazon.*`, because a wildcard would also match a stranger's `amazon.example`. */
export function expandSites(sites: readonly string[]): string[] {
  return sites.flatMap((site) => {
    if (!site.endsWith(".*")) return site;
    const brand = site.slice(0, -2);
    const suffixes = COUNTRY_SUFFIXES.get(brand.slice(brand.lastIndexOf(".") + 1));
    return suffixes?.split(" ").map((suffix) => `${brand}.${suffix}`) ?? [];
  });
}

export function isOnSite(host: string, site: string): boolean {
  return host.endsWith(site) && (host.length === site.length || host[host.length - site.length - 1] === ".");
}

export function isOnAnySite(host: string, sites: readonly string[]): boolean {
  return sites.some((site) => (site.endsWith(".*") ? isOnAnySite(host, expandSites([site])) : isOnSite(host, site)));
}

/** `pieces` is a pattern split at its stars, so `/a/*.html` is `/a/` and `.html`. Unlike a regex, this never backtracks. */
export function matchesPieces(path: string, pieces: readonly string[]): boolean {
  const first = pieces[0] ?? "";
  if (pieces.length === 1) return path === first;
  if (!path.startsWith(first)) return false;
  let position = first.length;
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? "";
    const found = path.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  const last = pieces.at(-1) ?? "";
  return path.length - last.length >= position && path.endsWith(last);
}

export function coversName({ params, prefixes }: Names, name: string): boolean {
  return Boolean(params?.includes(name) || prefixes?.some((prefix) => name.startsWith(prefix)));
}

const MAX_DOMAIN_LENGTH = 260;
const DOMAIN = /^(?:[a-z0-9-]+\.)+[a-z]{2,}\/?$/i;
/** Endings that name a file or a branch far more often than a site. */
const FILE_ENDING =
  /\.(?:html?|php|aspx?|jsp?|ts|json|md|txt|pdf|xml|css|py|rs|sh|png|jpe?g|gif|svg|zip|main|master)$/i;
const WORD_OR_SMALL_NUMBER = /^(?:[A-Z]?[a-z]{0,15}|\d{1,3})$/;

/** `{domain}` is a host name and no more. `{token}` is anything but one plain word or a small number. */
export function matchesValue(value: string, pattern: string): boolean {
  if (pattern === "{domain}") return value.length < MAX_DOMAIN_LENGTH && DOMAIN.test(value) && !FILE_ENDING.test(value);
  if (pattern === "{token}") return !WORD_OR_SMALL_NUMBER.test(value);
  return matchesPieces(value, pattern.split("*"));
}
