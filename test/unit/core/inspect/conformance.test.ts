import { existsSync, readFileSync } from "node:fs";
import { domainToASCII } from "node:url";
import { describe, expect, test } from "vitest";
import { format, inspect, parse, resolve } from "../../../../src/core/index.ts";

const CORPUS = new URL("../../../../../shared/corpus/", import.meta.url);
const read = (name: string): string => readFileSync(new URL(name, CORPUS), "utf8");
const absent = !existsSync(CORPUS);
if (absent) console.warn("Skipping the URL and suffix conformance tests: ../shared/corpus is absent.");

interface Case {
  readonly input: string;
  readonly base: string | null;
  readonly failure?: true;
  readonly href: string;
  readonly hostname: string;
  readonly port: string;
  readonly pathname: string;
}

/** The core leaves validity to the platform, and an older Node lags behind the standard in a few cases. */
function platformConforms({ input, base, failure, href }: Case): boolean {
  try {
    return new URL(input, base ?? undefined).href === href;
  } catch {
    return failure === true;
  }
}

describe.skipIf(absent)("conformance files in ../shared/corpus", () => {
  test("web-platform-tests' urltestdata.json", () => {
    const all: Case[] = JSON.parse(read("urltestdata.json"));
    for (const { input } of all) expect(format(parse(input))).toBe(input);
    const cases = all.filter(platformConforms);
    expect(cases.length / all.length).toBeGreaterThan(0.95);
    for (const { input, base, failure, href, hostname, port, pathname } of cases) {
      if (base === null) expect(inspect(input).ok, input).toBe(!failure);
      else expect(resolve(base, input), input).toBe(failure ? null : href);
      if (failure) continue;
      expect(inspect(href), href).toMatchObject({ host: hostname.toLowerCase() || null, path: pathname });
      expect([parse(href).host ?? "", parse(href).port ?? ""], href).toEqual([hostname, port]);
    }
  });

  test("the Public Suffix List's tests", () => {
    const lines = read("psl-tests.txt")
      .split("\n")
      .filter((line) => line && !/^(?:\/\/|null )/.test(line));
    expect(lines.length).toBeGreaterThan(70);
    for (const [host, domain = ""] of lines.map((line) => line.split(" "))) {
      expect(inspect(`https://${host}/`), host).toMatchObject({
        domain: domain === "null" ? null : domainToASCII(domain),
      });
    }
  });
});
