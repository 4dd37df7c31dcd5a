import fc from "fast-check";
import { expect, test } from "vitest";
import * as core from "../../../../src/core/index.ts";
import { lookInside, maskSecrets, readInput } from "../../../../src/core/inspect/index.ts";
import { MAX_URL_LENGTH } from "../../../../src/core/url/index.ts";
import { nastyText, SEEDED } from "../url/arbitraries.ts";

const { inspect } = core;

test.each([
  [
    "https://api.eu.shop.example.co.uk:8443/v1/orders",
    "api.eu.shop.example.co.uk",
    8443,
    "example.co.uk",
    "co.uk",
    "api.eu.shop",
  ],
  ["HTTPS://Shop.Example.COM", "shop.example.com", 443, "example.com", "com", "shop"],
  ["https://alice.github.io/", "alice.github.io", 443, "alice.github.io", "github.io", null],
  ["https://192.168.1.2:8080", "192.168.1.2", 8080, null, null, null],
  ["https://[2001:db8::7]:8080", "[2001:db8::7]", 8080, null, null, null],
  ["http://www.münchen.de.:0", "www.xn--mnchen-3ya.de.", 0, "xn--mnchen-3ya.de", "de", "www"],
  ["http://localhost", "localhost", 80, null, null, null],
  ["chrome://help", "help", null, null, null, null],
  ["constructor://a.example", "a.example", null, "a.example", "example", null],
  ["file:///etc/hosts", null, null, null, null, null],
])("the parts of %s", (url, host, port, domain, suffix, subdomain) => {
  expect(inspect(url)).toMatchObject({ ok: true, host, port, domain, suffix, subdomain });
});

test("splits first and decodes then, with + a space in the query alone", () => {
  expect(inspect("https://a%40b:p+w@www.example.com/a%2Fb/c+d?q=a+b%2B&&flag&e=&k=%B2%E8%41#x+%20y")).toMatchObject({
    user: { raw: "a%40b", decoded: "a@b" },
    password: { decoded: "p+w" },
    labels: ["www", "example", "com"],
    isIp: false,
    segments: [{ raw: "a%2Fb", decoded: "a/b" }, { decoded: "c+d" }],
    query: [
      { name: "q", value: "a b+" },
      { name: "flag", value: null },
      { name: "e", value: "" },
      { name: "k", value: "%B2%E8A" },
    ],
    fragment: { raw: "x+%20y", decoded: "x+ y" },
  });
});

test.each([
  ["ftp://ftp.is.co.za/rfc/rfc1808.txt", true, {}],
  ["ldap://[2001:db8::7]/c=GB?objectClass?one", true, { entry: "c=GB", attributes: "objectClass", scope: "one" }],
  ["telnet://192.0.2.16:80/", true, {}],
  ["mailto:John.Doe@example.com", false, { address: "John.Doe@example.com" }],
  ["news:comp.infosystems.www.servers.unix", false, { group: "comp.infosystems.www.servers.unix" }],
  ["tel:+1-816-555-1212", false, { number: "+1-816-555-1212" }],
  ["tel:+1-816;ext=7", false, { number: "+1-816", extension: "7" }],
  [
    "urn:oasis:names:specification:docbook:dtd:xml:4.1.2",
    false,
    { namespace: "oasis", identifier: "names:specification:docbook:dtd:xml:4.1.2" },
  ],
])("%s is valid and has its own parts", (uri, isLocator, own) => {
  const fields = Object.entries(own).map(([kind, value]) => ({ kind, value }));
  expect(inspect(uri)).toMatchObject({ ok: true, scheme: uri.split(":")[0], isLocator, fields, warnings: [] });
});

test.each([
  ["https://example.com:port/", "port", /port/],
  ["https://example.com:99999/", "port", /port/],
  ["https://exa mple.com:80/", "host", /host/],
  ["https://[::1/", "host", /host/],
  ["https://256.0.0.1/", "host", /host/],
  ["https://", "noHost", /host/],
  ["example.com", "scheme", /scheme/],
  [" ", "empty", /empty/],
])("%j names its fault", (text, fault, reason) => {
  expect(inspect(text)).toEqual({ ok: false, fault, reason: expect.stringMatching(reason) });
});

test("takes 2 MiB and no more", () => {
  const longest = "https://example.com/".padEnd(MAX_URL_LENGTH, "a");
  expect(inspect(longest).ok).toBe(true);
  expect(inspect(`${longest}a`)).toMatchObject({ ok: false, fault: "length" });
});

test("refuses a host that is far too long for DNS", () => {
  const url = `https://${"中".repeat(5000)}.example/`;
  expect(inspect(url)).toMatchObject({ ok: false, fault: "host" });
  expect([core.canonical(url), core.resolve(url, "a"), core.sameSite(url, url)]).toEqual([null, null, false]);
});

function callEverything(a: string, b: string): void {
  for (const call of [inspect, core.canonical, core.encodeSegment, core.paramNames, lookInside, readInput]) call(a);
  for (const call of [core.resolve, core.sameSite, core.compare, core.deleteParam, core.paramValues]) call(a, b);
  core.setParam(a, b, b);
  core.buildUrl(a, { segments: [b], query: [[b, b]] });
  expect(maskSecrets(a).length).toBe(a.length);
}

test("no string makes the core throw", () => {
  fc.assert(fc.property(nastyText, nastyText, callEverything), { ...SEEDED, numRuns: 1000 });
});

// Quadratic work on these would take minutes, and recursion would overflow the stack.
test.each([" ", "\n", "%", "%E4", "/", "a=1&", "&token=12345678", "%3Ftoken%3D", ".eyJaaaaaaaaa", "\u200c", "["])(
  "100 kB of %j is handled",
  (unit) => {
    const run = unit.repeat(100_000 / unit.length);
    callEverything(`https://example.com/?${run}x`, `https://example.com/${run}x`);
  },
  30_000,
);
