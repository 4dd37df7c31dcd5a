import { expect, test } from "vitest";
import { clean } from "../../../../src/core/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";

// Made-up links in the shape of real ones. The expected values are model-labelled.

test.each([
  // Values that choose what the page shows, though some list names them.
  "https://www.amazon.com/dp/B01?th=1&psc=1&smid=A1&colid=2&coliid=3",
  "https://www.amazon.de/s?keywords=lampe&rh=n%3A1&rnid=2",
  "https://www.tiktok.com/search?q=otters",
  "https://www.youtube.com/watch?v=abc&t=42&list=PL1&index=2&lc=Ug1",
  "https://www.google.com/search?q=otters&tbm=isch&tbs=qdr:d&start=10&hl=fa&ie=UTF-8",
  "https://safebrowsing.google.com/safebrowsing/diagnostic?site=example.org",
  "https://docs.google.com/forms/d/e/1/viewform?usp=pp_url&entry.1=a",
  "https://yandex.ru/search/?text=otter&lr=213",
  "https://www.ebay.com/itm/101?var=7&epid=8",
  "https://www.flipkart.com/lamp/p/itm1?pid=A1&lid=L1",
  "https://space.bilibili.com/ajax?mid=101",
  "https://mp.weixin.qq.com/s?__biz=MzA&mid=1&idx=1&sn=ab&chksm=cd",
  "https://www.xiaohongshu.com/explore/abc?xsec_token=AB1&xsec_source=pc_feed",
  "https://music.apple.com/us/album/101?i=102",
  "https://store.steampowered.com/app/101/?curator_clanid=7",
  "https://help.steampowered.com/kb_article.php?ref=4045-USHJ",
  "https://www.startpage.com/do/search?sc=ab12",
  "https://www.rbc.ru/search/?from=01.01.2024",
  // Gift links.
  "https://www.nytimes.com/2024/01/01/a.html?unlocked_article_code=1.a",
  "https://www.wsj.com/articles/a?st=ab12",
  "https://medium.com/@jane/a-1?sk=ab12",
  // Names that only look like a tracker's.
  "https://app.example/?ref=1&source=2&from=3&si=4&tag=5&cid=6&spm=7&pk_id=8&itm_id=9&_fid=a&nbt=b&ncid=c&mbid=d",
  "https://amazon.example/dp/B01/ref=sr_1?qid=1",
  "https://google.com.example/url?q=https://example.org/",
  // Pages that take a URL and are no wrappers.
  "https://www.facebook.com/sharer/sharer.php?u=https%3A%2F%2Fexample.org%2F",
  "https://www.google.com/search?q=https://example.org/",
  "https://translate.google.com/translate?u=https://example.org/",
  "https://www.linkedin.com/sharing/share-offsite/?url=https://example.org/",
  "https://t.me/iv?url=https://example.org/&rhash=ab",
  // Flows and opt-outs.
  "https://x.com/i/redirect?url=https%3A%2F%2Fx.com%2Faccount&t=1&cn=ab",
  "https://www.paypal.com/checkoutnow?token=AB1&utm_source=shop",
  "https://shop.example/callback?code=ab&state=cd&_gl=1",
  "https://pages.shop.example/UnsubscribePage.html?mkt_tok=ab",
  "https://pages.shop.example/Preference-Center.html?mkt_tok=ab",
  "https://info.shop.example/index.php/email/emailWebview?mkt_tok=ab",
  "https://files.example/a.pdf?sign=9f8e7d6c&utm_source=app",
  // Ordinary names, outside the condition that makes them trackers.
  "https://shop.example/products/candle?_pos=3&_sid=ab12",
  "https://git.example/jane/lamp/raw?ref=release.md",
  "https://api.github.com/repos/jane/lamp/contents?ref=jane.example",
  "https://reader.example/items?source=rssowl",
  "https://app.example/#csi=0&referrer=a",
  // Sub-pages of pages that have a shape.
  "https://www.amazon.com/product-reviews/B01?reviewerType=all_reviews&filterByStar=one_star",
  "https://www.imdb.com/title/tt0111161/episodes?season=2",
  "https://www.airbnb.com/rooms/101/reviews?order=recent",
  "https://www.newegg.com/p/pl?d=lamp",
  "https://www.reddit.com/r/otters/search?q=pups&restrict_sr=1",
  "https://www.nytimes.com/interactive/2024/01/01/map.html?county=7",
  // Affiliate links, by default.
  "https://www.booking.com/hotel/fr/one.html?aid=101&label=jane-paris",
  "https://www.mercadolivre.com.br/p/MLB101?matt_tool=101&matt_word=jane&matt_source=blog",
  "https://www.ebay.com/itm/101?mkcid=1&mkrid=711&campid=533&toolid=10001&mkevt=1",
  "https://www.amazon.com/dp/B01?tag=jane-20&linkCode=ll1",
  "https://www.awin1.com/cread.php?awinmid=1&ued=https%3A%2F%2Fshop.example%2F&utm_source=blog",
])("%s stays whole", (url) => {
  expect(clean(url, { context: "copy" }).url).toBe(url);
  expect(clean(url, { context: "navigate" }).url).toBe(url);
});

test.each([
  ["https://google.co.jp/search?q=a&client=firefox-b-d&ved=0ah", "https://google.co.jp/search?q=a"],
  ["https://www.amazon.co.uk/s/ref=nb_sb?k=lamp&crid=1", "https://www.amazon.co.uk/s?k=lamp"],
  ["https://www.facebook.com/a/posts/1?__cft__%5B0%5D=AZ&__tn__=R", "https://www.facebook.com/a/posts/1"],
  ["https://news.example/a?id=1&amp;utm_source=x&amp%3Butm_medium=y", "https://news.example/a?id=1"],
  ["https://news.example/a#xtor=RSS-1", "https://news.example/a"],
  ["https://stars.example/today?sign=leo&utm_source=x", "https://stars.example/today?sign=leo"],
  ["https://a-example.cdn.ampproject.org/c/a.example/s/1", "http://a.example/s/1"],
  // An unescaped target keeps its own pairs and escapes, and an escaped one does not take the wrapper's.
  [
    "https://steamcommunity.com/linkfilter/?url=https://a.example/?q=a%26b&id=2#top",
    "https://a.example/?q=a%26b&id=2#top",
  ],
  ["https://steamcommunity.com/linkfilter/?url=https%3A%2F%2Fa.example%2F%3Fq%3D1&id=2", "https://a.example/?q=1"],
  ["https://www.amazon.in/sspa/click?spc=ab&url=/dp/B01/ref=sr_1?qid=1&psc=1", "https://www.amazon.in/dp/B01?psc=1"],
  ["https://auth0.com/blog/a/?utm_source=x", "https://auth0.com/blog/a/"],
  ["https://news.example/unsubscribe?mkt_tok=ab&utm_source=x", "https://news.example/unsubscribe?mkt_tok=ab"],
  ["https://www.google.com/url?q=https://a.example/&url=https://b.example/", "https://b.example/"],
  ["https://www.google.com/amp/s/news.example/%25D0%25B0/amp", "https://news.example/%D0%B0/amp"],
  [
    "https://a-example.cdn.ampproject.org/v/s/a.example/s/1?amp_gsa=1&id=2#amp_tf=x&aoh=1",
    "https://a.example/s/1?id=2",
  ],
])("%s is cleaned", (input, result) => {
  expect(clean(input, { context: "copy" }).url).toBe(result);
  expect(clean(input, { context: "navigate" }).url).toBe(result);
});

test.each([
  [
    "https://urldefense.proofpoint.com/v2/url?u=https-3A__a.example_-3Fid-3D1-26amp-3Bcopy-3D2-26q-3Dit-26-2339-3Bs&d=Dw",
    "https://a.example/?id=1&copy=2&q=it's",
  ],
  [
    "https://urldefense.proofpoint.com/v1/url?u=https://a.example/?id%3D1%26amp%3Bp%3D2&k=ab",
    "https://a.example/?id=1&p=2",
  ],
  [
    "https://statics.gov.teams.microsoft.us/evergreen-assets/safelinks/1/atp-safelinks.html?url=https%3A%2F%2Fa.example%2F",
    "https://a.example/",
  ],
  ["https://protect.checkpoint.com/v2/___https://a.example/a___b#top___.YzJ1", "https://a.example/a___b#top"],
  ["https://protect.checkpoint.com/v2/___https://a.example/___.YzJ1#top", "https://a.example/#top"],
])("%s is unwrapped only on copy", (input, result) => {
  expect(clean(input, { context: "copy" }).url).toBe(result);
  expect(clean(input, { context: "navigate" }).url).toBe(input);
});

test.each([
  "https://www.amazon.com/sspa/click?url=%2F%2Fa.example%2F",
  "https://www.amazon.com/sspa/click?url=%2F%5Ca.example%2F",
  "https://protect.checkpoint.com/v2/___https://a.example/cut-off",
  "https://developers.google.com/amp/cache/overview.html",
])("%s has no target", (url) => {
  expect(clean(url).url).toBe(url);
});

test.each([
  ["https://www.amazon.de/Long-Title/dp/B01/?keywords=x", "https://www.amazon.de/dp/B01/"],
  [
    "https://www.amazon.de/-/en/Long-Title/dp/B01/ref=sr_1?th=1&tag=jane-21",
    "https://www.amazon.de/-/en/dp/B01?th=1&tag=jane-21",
  ],
  ["https://www.etsy.com/listing/101/similar", "https://www.etsy.com/listing/101/similar"],
  ["https://www.reddit.com/r/a/comments/b/a_title.json", "https://www.reddit.com/r/a/comments/b/a_title.json"],
  ["https://www.reddit.com/r/a/comments/b/a_title/c7/", "https://www.reddit.com/r/a/comments/b/a_title/c7/"],
  [
    "https://www.google.co.jp/search?q=%83%89&ie=Shift_JIS&oq=a",
    "https://www.google.co.jp/search?q=%83%89&ie=Shift_JIS",
  ],
])("the shortest link for %s", (input, result) => {
  expect(cleanerFor().clean(input, "shortest").url).toBe(result);
});

// These are spelled out apart from the shapes, so that a shape which forgets one fails.
test.each([
  "https://www.facebook.com/photo.php?v=101&l=2318",
  "https://www.facebook.com/photo.php?pid=101&l=5881&id=102",
  "https://www.youtube.com/watch?vi=abc",
  "https://play.google.com/store/apps/details?id=org.example&referrer=invite%3Dab12",
  "https://www.amazon.com/dp/B01?binding=kindle_edition",
  "https://www.amazon.com/dp/B01?asin=B01&revisionId=ab12&format=4&depth=1",
  "https://www.walmart.com/ip/101?wl13=3180&selectedSellerId=0",
  "https://www.booking.com/hotel/jp/one.html?aid=304142;label=gen173;sid=91bd;checkin=2027-01-05",
  "https://timesofindia.indiatimes.com/india/story/articleshow/101.cms?curpg=2",
  "https://arstechnica.com/science/2024/01/a-story/?comments=1&post=101",
  "https://www.wsj.com/market-data/quotes/a-b-c?chart=1",
  "https://www.avito.ru/moskva/avtomobili/bmw_3?radius=200&user=1",
  "https://api.stackexchange.com/questions/101?site=stackoverflow&filter=withbody",
  "https://s.taobao.com/search?q=lamp&search_type=shop",
  "https://divar.ir/v/AaB1cD2e/report",
])("%s is as short as it can be", (url) => {
  expect(cleanerFor().clean(url, "shortest").url).toBe(url);
});
