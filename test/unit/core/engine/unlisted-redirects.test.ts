import { describe, expect, test } from "vitest";
import { guessRedirect, likelyTargetOf, seenRedirect } from "../../../../src/core/engine/index.ts";
import { clean, explain } from "../../../../src/core/index.ts";
import { cleanerFor, DEFAULT_SETTINGS, ownWrapperRule, readSettings } from "../../../../src/core/settings/index.ts";
import { hasShared, readShared } from "../catalogue/support.ts";

const STORY = "https://news.example/story?id=7";
const TRACKED = `${STORY}&fbclid=1`;
const escaped = encodeURIComponent(TRACKED);
const filled = (page) => `https://${page}`.replace("URL", escaped);
const cleaner = cleanerFor();

const REDIRECTS = [
  "forum.example/leave?target=URL",
  "forum.test/home/leaving?allowTrusted=1&target=URL",
  "blog.example/out.php?id=7&u=URL",
  "blog.example/en/external-link?x=URL",
  "blog.example/wp-content/themes/plain/go.php?url=URL",
  "blog.example/LinkRedirect.aspx?Link=URL&ref=https://blog.example/post",
  "blog.example/out/some-shop?url=URL",
  "blog.example/link?url=URL",
  "blog.example/api/v1/client_redirect?url=URL",
  "blog.example/r/8f2b6c?to=URL",
  "blog.example/?redirect=URL",
  "blog.example/index.php?action=redirect&url=URL",
  "link.forum.example/?target=URL",
  "go.shop.example/?url=URL",
  "ads.example/click/12345/a8f2?dest=URL",
  "bücher.example/über/redirect?url=URL",
  "blog.example/redirect?URL",
  "blog.example/goto/URL",
  `blog.example/goto/${TRACKED}`,
  `blog.example/leave?${TRACKED}`,
  `blog.example/go/${Buffer.from(TRACKED).toString("base64url")}`,
  `blog.example/go?url=${encodeURIComponent(btoa(TRACKED))}`,
  `blog.example/away?to=${encodeURIComponent(escaped)}`,
];

describe.each(REDIRECTS.map(filled))("%s", (url) => {
  test("has a likely target, and is never skipped unasked", () => {
    expect(explain(url)).toMatchObject({ likelyTarget: STORY, host: new URL(url).host, opaque: false });
    for (const context of ["navigate", "copy", "shortest"])
      expect(new URL(clean(url, { context }).url).host).toBe(new URL(url).host);
  });

  test("gives a valid rule that skips it, and no other page of its site", () => {
    const { href, host } = new URL(url);
    const { unwrap, scope } = guessRedirect(cleaner, url);
    const ownRules = [ownWrapperRule(unwrap, { sites: [host], ...scope })];
    const skipping = cleanerFor(readSettings({ ownRules }).settings);
    expect(skipping.clean(href, "navigate").url).toBe(STORY);
    for (const page of ["/share?url=URL", "/index.php?action=share&url=URL"])
      expect(skipping.route(filled(host + page)).hops).toHaveLength(1);
  });
});

test.each(
  Object.entries({
    "a sign-in": [
      "shop.example/login?redirect=URL",
      "shop.example/users/sign_in/redirect?url=URL",
      "shop.example/logout?goto=URL",
      "shop.example/redirect?returnUrl=URL",
      "shop.example/?redirect_uri=URL",
      "shop.example/go?client_id=1&url=URL",
      "sso.corp.example/?goto=URL",
      "accounts.shop.example/redirect?to=URL",
      "wiki.example/index.php?title=Special:UserLogin&redirect=URL",
      "wiki.example/index.php?do=login&redirect=URL",
      "login.microsoftonline.com/common/oauth2/authorize?client_id=1&redirect_uri=URL",
    ],
    "a share page": [
      "www.facebook.com/sharer/sharer.php?u=URL",
      "x.com/intent/tweet?url=URL",
      "t.me/share/url?url=URL",
      "www.reddit.com/r/go/submit?url=URL",
      "news.ycombinator.com/submitlink?u=URL",
      "social.example/link?url=URL&text=Look",
      "www.pinterest.com/pin/create/link/?url=URL",
    ],
    "a search": [
      "www.google.com/search?q=URL",
      "duckduckgo.com/?q=URL",
      "wiki.example/Go?q=URL",
      "forum.example/r/URL/top",
    ],
    "a translator": ["translate.google.com/translate?sl=auto&u=URL", "forum-example.translate.goog/leave?target=URL"],
    "an archive": [
      "web.archive.org/web/2020/https://forum.example/leave?target=URL",
      "mirror.example/2020/https://forum.example/leave?target=URL",
      `archive.ph/o/ab12/${STORY}`,
      "archive.today/?run=1&url=URL",
    ],
    "a viewer or a tool": [
      "docs.google.com/gview?url=URL",
      "view.officeapps.live.com/op/view.aspx?src=URL",
      `htmlpreview.github.io/?${STORY}`,
      `r.jina.ai/${STORY}`,
      "petstore.swagger.io/?url=URL",
      "shop.example/_next/image?url=URL",
      "seo.example/redirect-checker?url=URL",
      "monitor.example/probe?target=URL",
    ],
    "a page that names where the user came from": ["blog.example/out?ref=URL", "x.com/a/status/1?ref_url=URL"],
    "a page that acts first": ["shop.example/cart/empty?redirect=URL", "news.example/groups/5/leave?next=URL"],
    "a page with two targets": ["blog.example/out?url=URL&to=https://other.example/"],
    "a target that is no web page": ["blog.example/out?url=javascript:alert(1)", "blog.example/out?url=https://"],
    "a listed wrapper or short link": ["www.google.com/url?q=URL", "bit.ly/out?url=URL"],
  }),
)("%s has no likely target", (_kind, pages) => {
  expect(pages.filter((page) => explain(filled(page)).likelyTarget !== null)).toEqual([]);
});

test("looks behind listed wrappers on both sides, and through a second unlisted redirect", () => {
  const inside = (page, url) => `https://${page}${encodeURIComponent(url)}`;
  const pages = ["www.google.com/url?q=", "a.example/out?url=", "b.example/leave?to=", "l.facebook.com/l.php?u="];
  const url = pages.reduceRight((target, page) => inside(page, target), TRACKED);
  expect(explain(url)).toMatchObject({ host: "a.example", likelyTarget: STORY });
});

test("warns of a likely target's deceptive host, however it is written", () => {
  const { warnings } = explain(`https://blog.example/go?url=${btoa("https://paypa1.com/")}`);
  expect(warnings).toMatchObject([{ kind: "imitation", host: "paypa1.com" }]);
});

test("a rule for a page with an id covers its other ids, but never a whole site", () => {
  expect(guessRedirect(cleaner, filled("a.example/out/123?url=URL")).scope).toEqual({ paths: ["/out/*"] });
  expect(guessRedirect(cleaner, filled("a.example/123?redirect=URL")).scope).toEqual({ paths: ["/123"] });
});

test("a page that was seen to redirect needs no telling name, but must carry that very URL and be no sign-in", () => {
  const seen = (page, next, by = cleaner) => seenRedirect(by, filled(page), next)?.unwrap.names;
  expect(seen("a.example/story?x=URL", STORY)).toEqual(["x"]);
  expect(seen("a.example/search/hit?x=https://NEWS.example", "https://news.example/#top")).toEqual(["x"]);
  expect(seen("a.example/story?x=URL", "https://news.example/story?id=8")).toBeUndefined();
  expect(seen("a.example/login?next=URL", STORY)).toBeUndefined();
  const ownRules = [ownWrapperRule({ in: "param", names: ["x"] }, { sites: ["a.example"] })];
  expect(seen("a.example/story?x=URL", STORY, cleanerFor({ ...DEFAULT_SETTINGS, ownRules }))).toBeUndefined();
});

test.runIf(hasShared("the corpus"))("no ordinary link has one, and hardly a search or share page for a URL", () => {
  const linesOf = (file) => readShared(`corpus/${file}`).trim().split("\n");
  const found = (urls) => urls.filter((url) => likelyTargetOf(cleaner, url));
  expect(found([...linesOf("general.txt"), ...linesOf("tracked.txt")])).toEqual([]);
  const templates = linesOf("needed.jsonl").map((line) => JSON.parse(line).url.replaceAll("teapot", escaped));
  // A search for packages, which nothing in its address tells from a redirect.
  expect(found(templates)).toEqual([`https://njt.vercel.app/jump?to=${escaped}`]);
});
