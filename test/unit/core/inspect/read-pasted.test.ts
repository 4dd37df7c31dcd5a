import { expect, test } from "vitest";
import { defang, inspect, readPasted } from "../../../../src/core/inspect/index.ts";

const LINK = "https://shop.example/item/7?size=m&colour=red";
const urlsIn = (text) => readPasted(text).map(({ url }) => url);

test.each([
  [LINK, []],
  [` ${LINK}\n`, ["spaces"]],
  [`${LINK}.`, ["punctuation"]],
  [`${LINK}...`, ["punctuation"]],
  [`${LINK}。`, ["punctuation"]],
  [`**${LINK}**`, ["punctuation"]],
  [`_${LINK}_`, ["punctuation"]],
  [`<${LINK}>`, ["quotes"]],
  [`“${LINK}”,`, ["quotes", "punctuation"]],
  [`\`${LINK}\``, ["quotes"]],
  [`'${LINK}'`, ["quotes"]],
  [`Have you seen ${LINK}?`, ["surroundings"]],
  [`${LINK} is the one`, ["surroundings"]],
  [`Look (it is at ${LINK}), then call.`, ["surroundings"]],
  [`see${LINK}`, ["surroundings"]],
  [`It is sold.${LINK}`, ["surroundings"]],
  [`URL: ${LINK}`, ["surroundings"]],
  [`URL:${LINK}`, ["surroundings"]],
  [`<URL:${LINK}>`, ["surroundings"]],
  [`Source:${LINK}`, ["surroundings"]],
  [`[InternetShortcut]\r\nURL=${LINK}\r\n`, ["surroundings"]],
  [`[the shirt](${LINK})`, ["surroundings"]],
  [`[the shirt](${LINK} "Red")`, ["surroundings"]],
  [`[${LINK}](${LINK})`, ["surroundings"]],
  [`[1]: ${LINK}`, ["surroundings"]],
  [`<${LINK}|the shirt>`, ["surroundings"]],
  [`[url=${LINK}]the shirt[/url]`, ["surroundings"]],
  [`[url]${LINK}[/url]`, ["surroundings"]],
  [`<a href="${LINK.replace("&", "&amp;")}">me@b.example</a>`, ["surroundings", "ampersands"]],
  [`${LINK}<br>`, ["surroundings"]],
  [`请看${LINK}，谢谢`, ["surroundings"]],
  [`请看${LINK.replace("shop.example", "SHOP.example")}`, ["surroundings", "case"]],
  [`این را ببین: \u2066${LINK}\u2069، ممنون`, ["surroundings"]],
  [`Nice ${LINK}😀`, ["surroundings"]],
  [`Hi Sara,\n\nsee ${LINK}\nThanks\nAli`, ["surroundings"]],
  [`${LINK}\nThanks`, ["surroundings"]],
  [`${LINK}\nsent from my phone`, ["surroundings"]],
  [`${LINK}\n-- \nAli`, ["surroundings"]],
  [`\u202a${LINK}\u202c`, ["invisible"]],
  [`\u200e${LINK}\u200b`, ["invisible"]],
  ["ht\u200btps://sh\u00adop.\u2060example/it\u200cem/7?size=m&\ufeffcolour=red", ["invisible"]],
  ["https://shop.example/it=\r\nem/7?size=3Dm&colour=3Dred", ["quotedPrintable"]],
  ["https://shop.example/item/7?size=3Dm&colour=3Dred=20", ["quotedPrintable"]],
  ["> https://shop.example/item/7?size=\n> =3Dm&colour=3Dr=\n> ed", ["quotedPrintable", "quotes"]],
  [
    '<a href=3D"ht=\ntps://shop.example/item/7?size=3Dm&amp;colour=3Dred">',
    ["quotedPrintable", "surroundings", "ampersands"],
  ],
  ["https://shop.example/item/7?size=\nm&colour=red", ["lineBreaks"]],
  ["https://shop.exa\nmple/it\nem/7?size=m&colour=r\ned", ["lineBreaks"]],
  ["> It is at https://shop.example/item/\n> 7?size=m&colour=red and cheap.", ["lineBreaks", "surroundings"]],
  ["It is at <https://shop.example/it\n  em/7?size=m&colour=r\n  ed> now.", ["lineBreaks", "surroundings"]],
  ["hxxps://shop[.]example/item/7?size=m&colour=red", ["defanged"]],
  ["hXXps[://]shop(.)example/item/7?size=m&colour=red", ["defanged"]],
  ["hxxps[:]//shop [dot] example/item/7?size=m&colour=red", ["defanged"]],
  ["[hxxps]://shop{.}example/item/7?size=m&colour=red", ["defanged"]],
  ["h[xx]ps://shop\\.example/item/7?size=m&colour=red", ["defanged"]],
  ["https://shop.example/it= em/7?size=3Dm&col= our=3Dred", ["quotedPrintable"]],
  [`看${LINK}这个`, ["surroundings"]],
  ["https://shop[.]example/item/7?size=m&colour=red", ["defanged"]],
  ["Seen: shop[.]example/item/7?size=m&colour=red.", ["defanged", "surroundings", "punctuation", "https"]],
  ["https:\\/\\/shop.example\\/item\\/7?size=m\\u0026colour=red", ["escapes"]],
  [encodeURIComponent(LINK), ["escapes"]],
  ["Try shop.example/item/7?size=m&colour=red today", ["surroundings", "https"]],
])("reads %j", (text, assumptions) => {
  expect(readPasted(text)).toMatchObject([{ url: LINK, assumptions }]);
});

test.each([
  "https://en.wikipedia.org/wiki/Mercury_(planet)",
  "https://en.wikipedia.org/wiki/Apple_Inc.",
  "https://fr.wikipedia.org/wiki/L’Illustration",
  "https://fa.example/کتاب\u200cها",
  "https://baike.example/item/C语言",
  "https://maps.example/@52.52,13.405,15z",
  'https://a.example/?filter={"a":[1,2]}&b=c|d',
  "https://a.example/watch?v=abcdefghij_",
  "https://a.example/?q=3D+printer",
  "https://a.example/?pattern=a[.]b",
  "https://a.example/?urls=https://b.example,https://c.example",
  "https://web.archive.org/web/2020/https://a.example/",
  "https://bank.example),@evil.example/",
  "https://bank.example,.evil.example/",
  "https://bank.example登录.evil.example/",
  "https://bank.example。evil。example/",
  "https://bank.example\\@evil.example/",
  "https://a.example/a\u202efdp.exe",
  "https://a.example/wiki/Gr\\%C3\\%B6bner_basis",
  "https://a.example/?n=['lamp']",
  "http://[::1]:8080/",
  "ftp://files.example/a.txt",
  "mailto:a@b.example?subject=a+b",
  "geo:52.52,13.405",
  "blob:https://a.example/1",
])("takes %j whole, alone and in a sentence", (url) => {
  expect(readPasted(url)).toEqual([{ url, assumptions: [] }]);
  expect(urlsIn(`Open ${url}, please.`)).toEqual([url]);
});

test.each([
  "about:blank",
  "https://bank.example=2F=3D=3D@evil.example/",
  'https://bank.example"@evil.example/',
  "tel:+49 30 1234",
  "file:///C:/My files/a.txt",
  "https://a.example\\.evil.example/",
  "https://a.example/?",
  "https://a.example/?q=lamp*",
  'https://a.example/?q=title:"lamp"',
  "https://a.example/?og=3...19628.24-generic",
  "https://zh.example/wiki/你好，李焕英",
  "https://a.example/files/Annual report 2024.pdf",
  "https://a.example/?q=red shirt&page=2",
  'javascript:open("https://a.example/", "a b")',
  "data:text/html,<a href=https://a.example>a</a>",
])("takes %j whole when it is all that was pasted", (url) => {
  expect(readPasted(url)).toEqual([{ url, assumptions: [] }]);
});

test.each([
  ["example.com.", ["https://example.com"]],
  ["Go to www.example.com, or read notes.md", ["https://www.example.com"]],
  ["访问example.com/a了解", ["https://example.com/a"]],
  ["It is https://a.example's page", ["https://a.example"]],
  ["From 192.0.2.1/a today", ["http://192.0.2.1/a"]],
  ["bank.comノlogin.evil.example", ["https://bank.comノlogin.evil.example"]],
  ["localhost:3000", ["http://localhost:3000"]],
  ["192[.]0[.]2[.]1:8080/a", ["http://192.0.2.1:8080/a"]],
  ["sara.ali@example.com", ["mailto:sara.ali@example.com"]],
  ["bank.example@evil.example/login", ["https://bank.example@evil.example/login"]],
  ["https://a.example/snake\\_case\\_name", ["https://a.example/snake_case_name"]],
  ["https://a.example/?a=3Dcaf=C3=A9&b=3D1", ["https://a.example/?a=café&b=1"]],
  ["https://a.example/1\nhttps://b.example/2\nhttps://a.example/1", ["https://a.example/1", "https://b.example/2"]],
  ["https://a.example/1,https://b.example/2", ["https://a.example/1", "https://b.example/2"]],
  ["1. https://a.example/1\n2. https://b.example/2", ["https://a.example/1", "https://b.example/2"]],
  ["https://a.example/YQ=\nhttps://b.example/2", ["https://a.example/YQ=", "https://b.example/2"]],
  ["https://a.example/1\nb.example/2", ["https://a.example/1", "https://b.example/2"]],
  ["Not https://a.example:99999/ but https://b.example/", ["https://b.example/"]],
])("finds the links of %j", (text, urls) => {
  expect(urlsIn(text)).toEqual(urls);
});

test.each([
  "[https://bank.example/](https://evil.example/)",
  "https://bank.example/<https://evil.example/>",
  '<a href="https://evil.example/">https://bank.example/</a>',
  "<https://evil.example/|https://bank.example/>",
])("in %j, the target comes before the label", (text) => {
  expect(urlsIn(text)).toEqual(["https://evil.example/", "https://bank.example/"]);
});

test.each([
  "",
  " \u200b ",
  "hello there.",
  "Note: call me",
  "Thanks.How are you",
  "see index.html",
  "word",
  "https://exa mple.com/",
  "https://",
])("%j holds no link", (text) => {
  expect(urlsIn(text).map((url) => inspect(url).ok)).toEqual([false]);
});

test.each([
  ["https://www.a.example/b.html?c=1", "hxxps://www[.]a[.]example/b.html?c=1"],
  ["http://bank.example@192.0.2.1:81/", "hxxp://bank[.]example@192[.]0[.]2[.]1:81/"],
  ["https://a.example/?to=https://b.example/c", "hxxps://a[.]example/?to=hxxps://b[.]example/c"],
  ["ftp://a.example/", "fxp://a[.]example/"],
  ["mailto:sara@a.example", "mailto[:]sara@a[.]example"],
])("defangs %s, and reads it back", (url, defanged) => {
  expect(defang(url)).toBe(defanged);
  expect(urlsIn(defanged)).toEqual([url]);
});

const LONG = "https://www.shop.example/orders/tracking/status/for-you?order=1234567";

test.each([
  [`${LONG}\n2 items are on their way.`, LONG, `${LONG}2`],
  [`${LONG}\n89`, LONG, `${LONG}89`],
  [`${LONG}\nI’ll call you.`, LONG, undefined],
  [`${LONG}.\nthen we left`, LONG, undefined],
  [`${LONG}\na8f3b2c9`, `${LONG}a8f3b2c9`, undefined],
  [`${LONG}&utm_so\nurce=news\nthanks`, `${LONG}&utm_source=news`, `${LONG}&utm_source=newsthanks`],
  ["https://a.example/a\nx=5 is the answer", "https://a.example/a", "https://a.example/ax=5"],
  ["https://a.example/docs see the report.pdf", "https://a.example/docs", "https://a.example/docs see the report.pdf"],
])("in %j, a link goes on only where it plainly does, and a doubt is offered", (text, url, joined) => {
  const [link] = readPasted(text);
  expect([link.url, link.joined]).toEqual([url, joined]);
});

test.each([
  "hxxps://paypa1[.]com/login",
  "https://paypa1[.]com/login",
  "hxxps[://]paypa1(.)com/login",
  "hxxps%3A%2F%2Fpaypa1%5B.%5Dcom%2Flogin",
])("reads the defanged link %s inside an intact one", (inner) => {
  const [url] = urlsIn(`https://scanner.example/?url=${inner}&data=1`);
  expect(new URL(url).searchParams.get("url")).toBe("https://paypa1.com/login");
});
