import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { cleanerOfRules, settingsWith } from "../support.ts";
import { SEEDED } from "../url/arbitraries.ts";

const ID = "8f2b6c1d9e7a4b3c55aa";
const HOME = "https://site.example/";
const ARTICLE = "https://site.example/news/a-title-in-words";

const cleaner = cleanerOfRules([{ params: ["listed"] }], { switches: { guesses: true, affiliate: false } });

test.each([
  [HOME, `zq_clickid=${ID}`, "clickId"],
  [HOME, `zqClickID=${ID}`, "clickId"],
  [HOME, `ZQ-CLICK-ID=${ID}`, "clickId"],
  [HOME, `abclid=${ID}`, "clickId"],
  [HOME, "foo_campaign=spring&foo_medium=email", "campaign"],
  [HOME, "fooSource=a&fooMedium=b&fooContent=c", "campaign"],
  [HOME, "campaign=spring&source=news&medium=email", "campaign"],
  [HOME, "foo_term=a&foo_campaign=1&foo_content=2", "campaign"],
  [HOME, "utm-source=news", "campaign"],
  [HOME, `visitor_id=${ID}`, "visitorId"],
  [HOME, "share_source=copy_link", "shareId"],
  [HOME, "traffic_source=mail", "source"],
  [HOME, `trackingParams=${ID}`, "tracking"],
  [ARTICLE, "cmpid=em-spring", "campaign"],
  [ARTICLE, "src=newsletter", "source"],
])("a copy of %s?%s loses it as %s, and a navigation does not", (page, query, guess) => {
  const { url, changes } = cleaner.clean(`${page}?${query}`);
  expect(url).toBe(page);
  expect(changes[0]).toMatchObject({ rule: "Guess", guess });
  for (const context of ["navigate", "addressBar"])
    expect(cleaner.cleanAutomatically(`${page}?${query}`, context).changes).toEqual([]);
});

test.each([
  [HOME, "campaign_id=123"],
  [HOME, "ref=partnersite"],
  [HOME, "source=twitter"],
  [ARTICLE, `gwh=${ID}`],
  [ARTICLE, "xq_zone=headline"],
  [ARTICLE, "pos=3"],
])("%s?%s is a suspect: it is marked, and even the shortest link keeps it", (page, pair) => {
  const url = `${page}?${pair}`;
  expect(cleaner.clean(url).url).toBe(url);
  expect(cleaner.suspects(url)).toMatchObject([{ text: pair, start: page.length + 1 }]);
  expect(cleaner.clean(url, "shortest").url).toBe(url);
});

test.each([
  "https://site.example/sch/176985/i.html?_nkw=lamp",
  "https://site.example/category/176985?xq_zone=north",
  "https://site.example/wbo_wb_auszug.aspx?ANL_ID=7",
  "https://site.example/detail.php?ref=A123",
  "https://site.example/politicians/summary.php?cid=N0001&cycle=2020&listed=1",
  "https://site.example/members?member_id=7&listed=1",
  "https://site.example/?uid=7&listed=1",
  `${HOME}?srch=lamp`,
  `${ARTICLE}?isrc=lamp`,
])("%s has no suspect", (url) => {
  expect(cleaner.suspects(url)).toEqual([]);
});

test("a family stays whole if one of its names stays, and is marked", () => {
  const url = `${ARTICLE}?zq_campaign=spring&zq_medium=email&zq_sig=${ID}`;
  expect(cleaner.clean(url, "shortest").url).toBe(url);
  expect(cleaner.suspects(url).map(({ name }) => name)).toEqual(["zq_campaign", "zq_medium"]);
  expect(cleaner.clean(`${ARTICLE}?product_id=7&product_clickid=${ID}`).url).toBe(`${ARTICLE}?product_id=7`);
});

test.each([
  ["/community/t/topic/12?u=ann.lee", "/t/c/x?u=ann"],
  ["/a-title-1a2b3c4d5e6f?gi=9f8e7d6c5b4a", "/protein?gi=123456789012"],
  ["/p/a-title?r=1x2y3", "/p/a-title?r=euro"],
  ["/news/a-title-in-words?linkId=100000123456789", "/fwlink/?linkId=100000123456789"],
  [`/news/a-title-in-words?taid=${ID}0123`, "/news/a-title-in-words?taid=7"],
])("a platform's tag goes from %s on any host, and not from %s", (tagged, other) => {
  expect(cleaner.clean(`https://site.example${tagged}`).url).toBe(`https://site.example${tagged.split("?")[0]}`);
  expect(cleaner.clean(`https://site.example${other}`, "shortest").changes).toEqual([]);
});

const NEEDED =
  `tracking_number=1Z999AA10123456784 trackingId=TBA123456789012 tracknum=9400111899223197428490 tracking=JD014600003828
  trackingCode=RR123456789CN tLabels=9400111899223197428490 nums=LP00123456789012 session=${ID} sessionId=${ID} PHPSESSID=${ID} sid=${ID}
  invite=${ID} invitation_id=${ID} share_key=${ID} shareToken=${ID} rlkey=${ID} sk=${ID} gift=${ID} unlocked_article_code=${ID}
  pwd=${ID} id=${ID} v=dQw4w9WgXcQ productId=${ID} comment_id=${ID} answerId=255609918022 variant=41234567890123 sku=${ID}
  t=1m30s page=2 lang=fa hl=en color=red size=xl q=facebook+newsletter tab=home sort=popular context=3 from=2026-01-01
  from=en source=de ref=main ref=v1.2.0 from=USD from_date=yesterday src=https://cdn.example/a.mp4 utm_zone=33 filter_campaign=spring
  mkt=en-US resource=email platform=ps5 position=engineer href=home-page
  aff_id=7 affiliate=ann coupon=SPRING promo_code=SPRING debug orcid=0000-0002-1825-0097 reference=AB12CD34EF56GH`.split(
    /\s+/,
  );

test.each(NEEDED)("%s survives even the shortest link, beside a tracker too", (pair) => {
  for (const page of [HOME, ARTICLE]) {
    expect(cleaner.clean(`${page}?${pair}&listed=1`, "shortest").url).toBe(`${page}?${pair}`);
    expect(cleaner.suspects(`${page}?${pair}&listed=1`)).toEqual([]);
  }
});

test.each([
  "https://ads.site.example/campaigns?campaign_id=123",
  `https://site.example/admin/visitors?visitor_id=${ID}`,
  `https://site.example/track?tracking_id=${ID}`,
  "https://site.example/search?medium=oil&source=de",
  "https://site.example/donate/help-the-whales?campaign=north-sea",
  "https://site.example/my-order-status?tracking=ab12-web-99",
  `https://site.example/join/my-cool-team?ref=${ID}`,
  "https://site.example/cheap-flights-europe?from=London&to=Paris",
  "https://site.example/my-team-space/tickets?source=email&status=open",
  "https://site.example/d/my-big-board?var-source=web",
  "https://site.example/a-b-c/Doc.aspx?sourcedoc=%7B1a2b3c4d%7D&ref_type=heads",
  "https://site.example/watch.php?px=Google-Wants-Rust",
])("on %s the parameter is what the page shows", (url) => {
  expect(cleaner.suspects(url)).toEqual([]);
  expect(cleaner.clean(url, "shortest").url).toBe(url);
});

test("one switch turns guessing off", () => {
  const off = cleanerFor(settingsWith({ switches: { guesses: false } }));
  const url = `${ARTICLE}?zq_clickid=${ID}&gwh=${ID}`;
  expect(off.clean(url, "shortest").url).toBe(url);
  expect(off.suspects(url)).toEqual([]);
});

test("no guess takes what the user keeps, or what a rule that is turned off lists", () => {
  const keep = { name: "Keep", about: "", keep: { params: ["zq_clickid"] } };
  const own = cleanerFor(settingsWith({ ownRules: [keep], disabledRules: ["Meta click id"] }));
  const url = `${HOME}?zq_clickid=${ID}&fbclid=${ID}`;
  expect(own.clean(url, "shortest").url).toBe(url);
});

test.each(["copy", "shortest"])("a second guess changes nothing, on %s", (context) => {
  const name = fc
    .tuple(
      fc.constantFrom("", "foo_", "utm", "ad_"),
      fc.constantFrom(..."source medium campaign cmp content id ref listed cid v".split(" ")),
    )
    .map((parts) => parts.join(""));
  const pair = fc.tuple(name, fc.constantFrom("1", "email", "em-spring", "leo", ID)).map((parts) => parts.join("="));
  fc.assert(
    fc.property(fc.constantFrom(HOME, ARTICLE), fc.array(pair, { maxLength: 5 }), (page, pairs) => {
      const { url } = cleaner.clean(`${page}?${pairs.join("&")}`, context);
      expect(cleaner.clean(url, context).url).toBe(url);
    }),
    SEEDED,
  );
});
