import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { hasShared, readFixture, readShared } from "./support.ts";

/** A page that another cleaner had to exempt, and the names that it leaves there. */
interface Exception {
  url: string;
  names: string[];
}

/** Why a navigation still loses names on the hosts of a brand. */
const notes: { brands: string[]; why: string }[] = readFixture("exceptions.jsonl");

const COMMON_NAMES = ["utm_source", "utm_medium", "utm_campaign", "fbclid", "gclid"];
const namesOr = (name?: string) => (name && name !== "*" ? [name] : COMMON_NAMES);

function adGuardExceptions(): Exception[] {
  return readShared("lists/adguard-url-tracking.txt")
    .split("\n")
    .filter((line) => !line.startsWith("!") && !line.includes("removeparam=~"))
    .flatMap((line) => {
      const [pattern = "", options = ""] = line.split("$");
      const names = namesOr(/removeparam=(?:\/\^)?(\w+)/.exec(options)?.[1]);
      const hostsIn = (option: string) => new RegExp(`${option}=([^,]+)`).exec(options)?.[1]?.split("|") ?? [];
      if (!pattern.startsWith("@@")) {
        const excluded = hostsIn("domain").flatMap((host) => (host.startsWith("~") ? host.slice(1) : []));
        return [...hostsIn("denyallow"), ...excluded].map((host) => ({ url: `https://${host}/`, names }));
      }
      const page = pattern.replace(/^@@\|*/, "").replace(/^(\w+)\.\*|(?<=aliexpress)\.\*/, "$1.com");
      const address = page.replace(/=\^$/, "=").replace("/*&", "/?").replaceAll("^", "/").replaceAll("*", "x");
      return (page.startsWith("/") ? hostsIn("domain") : [""]).map((host) => ({
        url: `https://${host}${address}`,
        names,
      }));
    });
}

/** URLs that the pattern matches, with little in its wildcards, and on a `.com` domain where it leaves a choice. */
function samplesOf(pattern: string): string[] {
  const narrowed = pattern
    .replace(/^\^(?:https\?|wss\?)/, "^https")
    .replace(/(?<=\w)\.(?=\w{2})/g, "\\.")
    .replaceAll("(?:[a-z0-9-]+\\.)*?", "")
    .replaceAll("(?:\\.[a-z]{2,}){1,}", "\\.com")
    .replace(/(?:\.|\[\^[^\]]+\]|\(\[a-z0-9-\\?\.\]\))[*+]\??|(?<!\\)\.(?=$|\()/g, (any) =>
      any.includes("*") ? "" : "x",
    );
  return [...new Set(fc.sample(fc.stringMatching(new RegExp(`${narrowed}$`)), { seed: 1, numRuns: 20 }))];
}

function clearUrlsExceptions(): Exception[] {
  const { providers } = JSON.parse(readShared("lists/clearurls.json"));
  return Object.values(providers).flatMap(({ rules = [], referralMarketing = [], exceptions = [] }) => {
    const candidates = [...rules, ...referralMarketing].map((rule) => rule.replace("(?:%3F)?", ""));
    const removes = (name) => candidates.some((rule) => new RegExp(`^(?:${rule})$`).test(name));
    const names = [...COMMON_NAMES.filter(removes), ...candidates.filter((rule) => /^\w+$/.test(rule))];
    return exceptions.flatMap(samplesOf).map((url) => ({ url, names }));
  });
}

function leadExceptions(): Exception[] {
  const rows = readShared("leads/breakage.tsv").trim().split("\n").slice(1);
  return rows
    .map((row) => row.split("\t"))
    .map(([host = "", name]) => ({ url: `https://${host.replace(".*", ".io")}/`, names: namesOr(name) }));
}

describe.runIf(hasShared("the comparison with other cleaners' exceptions"))("other cleaners' exceptions", () => {
  const cleaner = cleanerFor();
  const isLost = (url: string, name: string) =>
    cleaner
      .clean(`${url}${url.includes("?") ? "&" : "?"}${name}=a1b2c3`, "navigate")
      .changes.some((change) => change.kind === "query" && change.name === name);
  const overridden = () =>
    [...adGuardExceptions(), ...clearUrlsExceptions(), ...leadExceptions()]
      .filter(({ url, names }) => names.some((name) => isLost(url, name)))
      .map(({ url }) => url);
  const isOnBrand = (url: string, brand: string) => `.${new URL(url).hostname}.`.includes(`.${brand}.`);

  test("each source gives valid URLs", () => {
    for (const exceptions of [adGuardExceptions(), clearUrlsExceptions(), leadExceptions()]) {
      expect(exceptions.length).toBeGreaterThan(60);
      expect(exceptions.filter(({ url }) => !URL.canParse(url))).toEqual([]);
    }
  });

  test("each is honoured, or a note says why not", () => {
    const brands = notes.flatMap((note) => note.brands);
    expect(overridden().filter((url) => !brands.some((brand) => isOnBrand(url, brand)))).toEqual([]);
  });

  test("each note is still needed", () => {
    const urls = overridden();
    expect(notes.flatMap((note) => note.brands).filter((brand) => !urls.some((url) => isOnBrand(url, brand)))).toEqual(
      [],
    );
  });
});
