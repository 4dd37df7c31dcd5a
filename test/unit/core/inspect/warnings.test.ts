import { expect, test } from "vitest";
import { inspect } from "../../../../src/core/index.ts";
import { hideSecrets, maskSecrets } from "../../../../src/core/inspect/index.ts";
import { MASK } from "../../../../src/core/inspect/invisible.ts";

test.each([
  ["https://xn--80ak6aa92e.com/", { kind: "lookAlike", host: "xn--80ak6aa92e.com", unicodeHost: "аррӏе.com" }],
  ["https://ɡoogle.com/", { kind: "lookAlike" }],
  ["https://ıcloud.com/", { kind: "lookAlike" }],
  ["https://ıcloud.com.tr/", { kind: "lookAlike" }],
  ["https://login.vımeo.com/", { kind: "lookAlike" }],
  ["https://ʋimeo.com/", { kind: "lookAlike" }],
  ["https://ǀinux.org/", { kind: "lookAlike" }],
  ["https://ᴛumblr.com/", { kind: "lookAlike" }],
  ["https://gọogle.com/", { kind: "lookAlike" }],
  ["https://pàypał.com/", { kind: "lookAlike" }],
  ["https://аррӏе.ru/", { kind: "lookAlike" }],
  ["https://ѕсоре.com/", { kind: "lookAlike" }],
  ["https://bank.comノlogin.evil.example/", { kind: "lookAlike" }],
  ["https://bank.com⁄login.evil.example/", { kind: "lookAlike" }],
  ["https://pаypal.com/", { kind: "mixedScripts" }],
  ["https://gοοgle.ru/", { kind: "mixedScripts" }],
  ["https://paypa1.com/", { kind: "imitation", host: "paypa1.com", name: "paypal" }],
  ["https://www.paypaI.com/", { kind: "imitation", name: "paypal" }],
  ["https://rnicrosoft-login.example/", { kind: "imitation", name: "microsoft" }],
  ["https://g00gle.github.io/", { kind: "imitation", name: "google" }],
  ["https://www.paypal.com.evil.example/", { kind: "imitation", name: "paypal.com", domain: "evil.example" }],
  ["https://apple.com-id.example/", { kind: "imitation", name: "apple.com" }],
  ["https://bank.example@evil.example/", { kind: "userInfoAsHost", written: "bank.example", host: "evil.example" }],
  ["https://www.bank.example%2Flogin@evil.example/", { kind: "userInfoAsHost", written: "www.bank.example" }],
  ["http://0x7f.1/", { kind: "disguisedIp", written: "0x7f.1", host: "127.0.0.1" }],
  ["http://2130706433/", { kind: "disguisedIp" }],
  ["http://010.0.0.1/", { kind: "disguisedIp", host: "8.0.0.1" }],
  ["https://example.com/a%E2%80%AEfdp.exe", { kind: "directionOverride", characters: ["U+202E"] }],
  ["https://exam\u00adple.com/a\u200bb", { kind: "invisible", characters: ["U+00AD", "U+200B"] }],
  ["https://example.com/pay\u200cpal", { kind: "invisible" }],
  ["https://sara:hunter2@example.com/", { kind: "password" }],
  ["https://example.com/#access_token=abcdefgh1234", { kind: "token" }],
])("warns of %s", (url, warning) => {
  expect(inspect(url)).toMatchObject({ warnings: [warning] });
});

test.each([
  "https://www.paypal.com/",
  "https://www.amazon.com.be/",
  "https://www.google.com.au./",
  "https://apple.stackexchange.com/",
  "https://github.community/",
  "https://appie.nl/",
  "https://münchen.de/",
  "https://日本語.jp/",
  "https://abcひらがなカタカナー漢字.jp/",
  "https://пример.рф/",
  "https://пример.com/",
  "https://сахар.рф/",
  "https://сахар.ru/",
  "https://kadıköy.com/",
  "https://kadıköy.bel.tr/",
  "https://sarıyer.bel.tr/",
  "https://bakı.az/",
  "https://blåbær.no/",
  "https://cœur.fr/",
  "https://straße.de/",
  "https://łódź.pl/",
  "https://españa.es/",
  "https://việtnam.vn/",
  "https://café.com/",
  "https://москва.com/",
  "https://бор.com/",
  "https://ελλάδα.gr/",
  "https://ישראל.com/",
  "https://ها.com/",
  "https://ไทย.com/",
  "https://نامه‌ای.com/",
  "https://fa.example/کتاب\u200cها/می\u200cخواهم",
  "https://example.com/?q=👨‍👩‍👧❤️1️⃣",
  "https://example.com/?text=one%0D%0Atwo",
  "https://example.com/?pageToken=abcdefgh1234&token=ETH&password=",
  "https://sara@example.com/",
  "ftp://john.doe@example.com/",
  "http://127.0.0.1:8080/",
])("%s is ordinary", (url) => {
  expect(inspect(url)).toMatchObject({ warnings: [] });
});

test.each([
  ["https://sara:hunter2@example.com/?a=1", "https://sara:*******@example.com/?a=1"],
  ["https://example.com/?API_KEY=abcd%26efgh&b=2#c", "https://example.com/?API_KEY=***********&b=2#c"],
  [
    "https://example.com/?next=%2F%3Ftoken%3Dabcdefgh%26b%3D2",
    "https://example.com/?next=%2F%3Ftoken%3D********%26b%3D2",
  ],
  ["https://example.com/v/eyJhbGciOiJ9.eyJhIjoxfQ.c2ln/x", "https://example.com/v/****************************/x"],
  [
    "https://example.com/?token=eyJhbGciOiJ9.eyJhIjoxfQ.c2ln",
    "https://example.com/?token=****************************",
  ],
])("masks the secret in %s", (url, masked) => {
  expect(maskSecrets(url).replaceAll(MASK, "*")).toBe(masked);
});

test("a hidden secret does not tell its length", () => {
  expect(hideSecrets("https://sara:abc@example.com/?token=abcdefgh1234&b=2")).toBe(
    "https://sara:••••••••@example.com/?token=••••••••&b=2",
  );
});
