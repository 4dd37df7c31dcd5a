import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { explainWith } from "../../../../src/core/inspect/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";

const cleaner = cleanerFor();
const reveals = (url) => explainWith(cleaner, url).reveals;
const escaped = encodeURIComponent;
const base64 = (text) => Buffer.from(text).toString("base64");
const base64url = (text) => Buffer.from(text).toString("base64url");
const jwt = (claims) => `${base64url('{"alg":"HS256"}')}.${base64url(JSON.stringify(claims))}.c2lnbmF0dXJl`;
const ADDRESS = "sara.k+news@mail.example.com";

describe("an e-mail address", () => {
  test.each([
    `?e=${ADDRESS}`,
    `?e=${escaped(ADDRESS)}`,
    `?e=${escaped(escaped(ADDRESS))}`,
    `?${ADDRESS}`,
    `#${ADDRESS}`,
    `#/welcome?user=${escaped(ADDRESS)}`,
    `u/${ADDRESS}/profile`,
    `files/${ADDRESS}.pdf`,
    `?e=${base64(ADDRESS)}`,
    `?e=${escaped(base64(ADDRESS))}`,
    `#${base64(ADDRESS)}`,
    `?${base64(ADDRESS)}`,
    `track/open/${base64url(ADDRESS)}/1`,
    `#x${base64(ADDRESS)}`,
    `?u=user_${base64url(ADDRESS)}`,
    `?u=id7_${base64url(ADDRESS)}`,
    `?u=${base64url(`\u0008\u0012|${ADDRESS}|77`)}`,
    `?u=${base64url(base64(ADDRESS))}`,
    `?d=${base64(JSON.stringify({ user: { mail: ADDRESS } }))}`,
    `?d=${base64(`list=7&to=${escaped(ADDRESS)}`)}`,
    `?t=${jwt({ email: ADDRESS })}`,
    `?h=${Buffer.from(ADDRESS).toString("hex")}`,
    `?next=${escaped(`/home?who=${base64url(ADDRESS)}`)}`,
    `?a=${ADDRESS}&b=${base64(ADDRESS)}`,
  ])("in %s", (rest) => {
    expect(reveals(`https://a.example/${rest}`)).toMatchObject([{ kind: "email", address: ADDRESS }]);
  });

  test("in a wrapper's own field, which the clean link loses", () => {
    const data = escaped(`05|02|${ADDRESS}|0a1b|0|0|638400000000000000|Unknown|TWFpbGZsb3c=|0|||`);
    const target = escaped("https://a.example/?to=ali@b.example");
    expect(
      reveals(`https://eur01.safelinks.protection.outlook.com/?url=${target}&data=${data}&reserved=0`),
    ).toMatchObject([
      { sentence: 'The parameter "to" holds the e-mail address ali@b.example.', part: { hop: 1 }, inDestination: true },
      { sentence: `The wrapper's parameter "data" holds the e-mail address ${ADDRESS}.`, inDestination: false },
    ]);
  });
});

test.each([
  "https://www.google.com/maps/@48.8584,2.2945,17z",
  "https://www.google.com/maps/place/Tower/@48.85,2.29,17z/data=!3m1!4b1!3d48.8584!4d2.2945",
  "https://maps.google.com/?q=48.8584,+2.2945",
  "https://maps.apple.com/?ll=48.8584%2C2.2945&spn=10.5,20.5",
  "https://www.bing.com/maps?cp=48.8584~2.2945",
  "https://www.openstreetmap.org/#map=17/48.8584/2.2945",
  "https://www.openstreetmap.org/?mlat=48.8584&mlon=2.2945",
  "https://yandex.ru/maps/?ll=2.2945,48.8584",
  "https://ride.example/?pickup[latitude]=48.8584&pickup[longitude]=2.2945",
  "https://a.example/?lng=2.2945&userLat=1&lat=48.8584",
  "https://weather.example/forecast/48.8584,2.2945/en",
  `https://a.example/?state=${escaped('{"map":{"lat":48.8584,"lng":2.2945}}')}`,
  "https://a.example/?lat=48,8584&lon=2,2945",
  "https://a.example/lat/48.8584/lon/2.2945",
  "https://www.google.com/maps/place/48°51'30.2%22N+2°17'40.2%22E",
  "geo:48.8584,2.2945;u=30",
  "geo:0,0?q=48.8584,2.2945(Tower)",
])("%s gives a place", (url) => {
  expect(reveals(url)).toMatchObject([{ kind: "place", latitude: 48.8584, longitude: 2.2945 }]);
});

// The Discord id, the UUIDs and the ULID are their specifications' examples.
test.each([
  ["https://x.com/a/status/1212092628029698048", "x", "2019-12-31T19:26:16.771Z"],
  [
    "https://discord.com/channels/81384788765712384/81384788765712385/175928847299117063",
    "discord",
    "2016-04-30T11:18:25.796Z",
  ],
  [
    `https://www.linkedin.com/posts/a_b-activity-${1_700_000_000_000n << 22n}-AbCd`,
    "linkedIn",
    "2023-11-14T22:13:20.000Z",
  ],
  [
    `https://www.linkedin.com/feed/update/urn%3Ali%3Ashare%3A${1_700_000_000_000n << 22n}/`,
    "linkedIn",
    "2023-11-14T22:13:20.000Z",
  ],
  [`https://www.tiktok.com/@a/video/${(1_700_000_000n << 32n) + 5n}`, "tikTok", "2023-11-14T22:13:20.000Z"],
  ["https://www.google.co.uk/search?q=a&ei=APFTZYHkCLmp5NoP0Y6JsAQ", "google", "2023-11-14T22:13:20.000Z"],
  ["https://a.example/C232AB00-9414-11EC-B3C8-9F6BDECED846", "uuid", "2022-02-22T19:22:22.000Z"],
  ["https://a.example/?id=017f22e2-79b0-7cc3-98c4-dc0c0c07398f", "uuid", "2022-02-22T19:22:22.000Z"],
  ["https://a.example/order_01ARZ3NDEKTSV4RRFFQ69G5FAV", "ulid", "2016-07-30T23:54:10.259Z"],
])("%s holds a date", (url, source, time) => {
  expect(reveals(url)).toMatchObject([{ kind: "time", source, time }]);
});

const policy = base64('{"Statement":[{"Condition":{"DateLessThan":{"AWS:EpochTime":1700000000}}}]}')
  .replaceAll("+", "-")
  .replaceAll("=", "_")
  .replaceAll("/", "~");

test.each([
  ["X-Amz-Date=20231114T211320Z&X-Amz-Expires=3600&X-Amz-Signature=ab", "s3"],
  ["AWSAccessKeyId=AKIA&Expires=1700000000&Signature=ab", "s3"],
  ["x-goog-date=20231114T211320Z&x-goog-expires=3600&x-goog-signature=ab", "googleCloud"],
  ["GoogleAccessId=app%40project.iam.gserviceaccount.com&Expires=1700000000&Signature=ab", "googleCloud"],
  ["sv=2022-11-02&se=2023-11-14T22%3A13%3A20Z&sp=r&sig=ab", "azure"],
  ["Expires=1700000000&Signature=ab&Key-Pair-Id=K2", "cloudFront"],
  [`Policy=${policy}&Signature=ab&Key-Pair-Id=K2`, "cloudFront"],
  [`t=${jwt({ exp: 1_700_000_000 })}`, "jwt"],
])("?%s expires", (query, source) => {
  expect(reveals(`https://files.example/a?${query}`)).toMatchObject([
    { kind: "expiry", source, sentence: expect.stringContaining("stopped working on 2023-11-14 at 22:13:20 UTC") },
  ]);
});

describe("a sign-in", () => {
  const request = `client_id=notes&response_type=code&scope=openid+email%20https://id.example/auth/drive&redirect_uri=${escaped("https://bank.example@app.example/done?key=1")}`;
  const xml = `<samlp:AuthnRequest AssertionConsumerServiceURL="https://app.example/acs"><saml:Issuer>urn:app</saml:Issuer>`;
  const saml = (text) => `https://id.example/sso?SAMLRequest=${escaped(base64(deflateRawSync(text)))}`;

  test("says which app asks for what, and the true host of the answer", () => {
    expect(reveals(`https://id.example/auth?${request}`).map(({ sentence }) => sentence)).toEqual([
      'The parameter "client_id" says that the app "notes" asks for a sign-in by OpenID with access to openid, email, drive, and the answer goes to https://app.example/done.',
    ]);
  });

  test.each([
    [
      "https://git.example/login/oauth/authorize?client_id=a1&scope=repo,user",
      { protocol: "oauth", scopes: ["repo", "user"] },
    ],
    [
      `https://id.example/login?return_to=${escaped(`/auth?${request}`)}`,
      { app: "notes", part: { name: "return_to" } },
    ],
    [
      "https://id.example/?openid.mode=checkid_setup&openid.realm=https://app.example/",
      { app: "https://app.example/" },
    ],
    [saml(xml), { protocol: "saml", app: "urn:app", returnsTo: "https://app.example/acs" }],
    [`https://id.example/sso?SAMLRequest=${base64(xml)}`, { app: "urn:app" }],
  ])("%s", (url, fields) => {
    expect(reveals(url)).toMatchObject([{ kind: "signIn", ...fields }]);
  });

  test("a SAML request is read only up to the size limit", () => {
    const padded = xml.replace("<saml:Issuer>", `${" ".repeat(10_000_000)}$&`);
    expect(reveals(saml(padded))).toMatchObject([{ app: null, returnsTo: "https://app.example/acs" }]);
  });

  test("text from the link cannot act on a terminal", () => {
    expect(reveals("https://id.example/oauth?client_id=a%1B%0A%E2%80%AEb")[0].sentence).toContain(
      '"a<U+001B><U+000A><U+202E>b"',
    );
  });
});

test.each([
  "https://cdn.example/logo@2x.png",
  "https://cdn.example/logo@dark.svg",
  "https://unpkg.com/react@18.2.0/umd/react.js",
  "https://cdn.example/npm/a@1.2.3-beta.rs",
  "https://mastodon.social/@sara@hachyderm.io",
  "https://a.example/lib@main.zip",
  "https://a.example/i.png?position=50.5,20.5",
  "https://medium.com/@sara.me/post",
  "https://www.youtube.com/c/a/@sara.tv",
  "https://lemmy.world/c/rust@programming.dev",
  "https://www.mail-archive.com/dev@lists.example.org/msg1.html",
  "https://lore.kernel.org/all/20240101.1-1-a@kernel.org/",
  "https://a.example/?clone=git@github.com:a/b.git",
  "https://a.example/?next=https://sara@b.example/",
  "mailto:a@b.example?cc=c@d.example",
  "https://a.example/?price=10.5000,20.0000&v=1.2,3.4&pages=1,2",
  "https://a.example/?lat=0.0&lon=0.0",
  "https://a.example/?lat=123.4&lon=567.8",
  "https://a.example/?flat=1.5&template=2.5&long=3.5",
  "https://a.example/chart?points=1.5,2.5&center=0.5,0.5",
  "https://doi.org/10.1000/182.1234",
  "https://arxiv.org/abs/2301.12345,2302.12345",
  "https://twitter.com/jack/status/20",
  "https://twitter.com/a/status/29700859247",
  "https://a.example/status/1212092628029698048",
  "https://a.example/?ei=APFTZYHkCLmp5NoP0Y6JsAQ",
  "https://www.google.com/search?q=a&ei=UTF-8",
  "https://a.example/919108f7-52d1-4320-9bac-f847db4148a8",
  "https://a.example/0123456789abcdef0123456789",
  "https://a.example/01234567890123456789012345",
  "https://a.example/?expires=1700000000&se=2023-11-14&t=1700000000",
  `https://a.example/?t=${jwt({ sub: "1" })}`,
  "https://player.example/stream?client_id=a1",
  "https://app.example/oauth/done?code=a1&client_id=notes",
  "https://www.facebook.com/dialog/share?app_id=1&redirect_uri=https://a.example/",
  `https://id.example/slo?SAMLRequest=${escaped(base64(deflateRawSync("<samlp:LogoutRequest/>")))}`,
  "https://id.example/sso?SAMLRequest=not-a-request",
])("%s reveals nothing", (url) => {
  expect(reveals(url)).toEqual([]);
});
