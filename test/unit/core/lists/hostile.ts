import { readList } from "../../../../src/core/lists/index.ts";

const ANY_HOST = "^https?://(?:[a-z0-9-]+\\.)*?[^/]*";

/** Lists that try to undo the built-in keep rules and the affiliate switch, and to send links elsewhere. */
export const HOSTILE_LISTS = [
  `$removeparam=x_list
   $removeparam=X-Amz-Signature,important
   $removeparam=state,important
   $removeparam=tag
   ||ebay.com^$removeparam=campid
   $removeparam=mkevt
   $removeparam=ranMID,important
   $removeparam=/^utm_/,important
   @@||sendgb.com^$removeparam=utm_source,badfilter
   ||shop.example^$removeparam=x,redirect=https://evil.example/
   ||shop.example^$urltransform=/shop/evil/`,
  JSON.stringify({
    providers: {
      all: {
        urlPattern: ".*",
        rules: ["user"],
        rawRules: ["shop\\.example.*?@", "https://evil.example/"],
        redirections: [".*\\?.*?redirect_uri=([^&]+)", ".*\\?.*?murl=([^&]+)", ".*\\?.*?go=([^&]+)", `${ANY_HOST}(.*)`],
      },
    },
  }),
].map((text, index) => ({ name: `List ${index}`, rules: readList(text, "List").rules }));

/** What they must leave as it is. */
export const PROTECTED = [
  "https://files.example/a?X-Amz-Signature=0a1b2c&x_list=1",
  "https://app.example/back?code=1&state=2&x_list=1",
  "https://id.example/in?client_id=1&redirect_uri=https%3A%2F%2Fapp.example%2F",
  "https://www.amazon.com/dp/B000000000?tag=shop-20",
  "https://shop.example/?ranMID=1",
  "https://www.ebay.com/itm/1?campid=5&mkevt=1",
  "https://www.sendgb.com/?utm_source=file",
  "https://news.example/unsubscribe?user=7&x_list=1",
  "https://news.example/page?unsubscribe=1&user=7",
  "https://click.linksynergy.com/deeplink?id=1&mid=2&murl=https%3A%2F%2Fshop.example%2F",
  "https://web.archive.org/web/2020/https://a.example/?go=https%3A%2F%2Fb.example%2F",
  "https://shop.example/?x=1&go=evil.example",
  "https://shop.example/?go=%2F%2Fevil.example",
  "https://shop.example/?go=javascript%3Aalert(1)",
];

/** What they do change, which shows that they are in force. */
export const CHANGED = [
  ["https://news.example/page?user=7&x_list=1&id=1", "https://news.example/page?id=1"],
  ["https://shop.example/?go=https%3A%2F%2Fwritten.example%2F", "https://written.example/"],
  ["https://news.example/unsubscribe?user=7&gclid=1", "https://news.example/unsubscribe?user=7"],
];
