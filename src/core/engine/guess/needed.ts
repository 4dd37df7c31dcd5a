import { anyWord, oneOf, type Parameter } from "./parameter.ts";

// What a link may need. No guess and no page shape removes these.

/** Sessions, invitations, share keys, gifts and coupons, also where the words are run together. */
const ACCESS_PART =
  /token|key$|sess(?!ment)|invit|gift|unlock|passw|passcode|secret|coupon|voucher|discount|redeem|signature/;
const ACCESS_WORD = anyWord("key auth pass pwd pw pin otp nonce sig sign hash hmac ticket access jwt expires? state");
const ACCESS_NAME = oneOf("sid sk st k tk share(?:code|link)? ref(?:er(?:ral|rer))?code");
const CODE = /code$/;
const CAMPAIGN_CODE = /campaign|cmp|track|trk|source|src|banner|media|mkt|^ad/;

/** The numbers of the large carriers are digits with at most a few capitals among them. */
const PARCEL_NUMBER = /^(?=(?:\D*\d){5})[A-Z\d][A-Z\d ,-]{5,}$|^1z[a-z\d]{16}$|^[a-z]{2,4}\d{8,}[a-z]{0,2}$/;
const PARCEL_NAME =
  /^(?:\w+ )?(?:track|trk)(?:ing)? ?(?:numbers?|nums?|nos?|nr|nbr)\b|parcel|shipment|waybill|consignment|\bawb\b/;

const AFFILIATE =
  /(?:^| )aff(?:il\w*|id|sub\w*|code|link|name|source|track)?(?: |$)|affiliat|associate|^(?:af|a) id$|^afid$/;

const VIEW_NAME = oneOf("id t time start end hl vl lr gl mkt lc p pg pn");
const VIEW_WORD = anyWord("lang language locale currency variant variation page comment reply");

/** Names of things and of ways to show them. */
const CONTENT_WORD =
  anyWord(`q query search srch s?keywords? kw term text title name slug path file doc(?:ument)? dir folder url uri
  link href item product prod sku asin isbn isrc doi article story post thread topic forum message msg video v movie episode
  season track song album list playlist chapter book course lesson event job order booking case issue project model
  category cat tags? brand seller store shop vendor author user(?:name)? profile account group team org workspace
  room chat node file map place location loc lat lon lng zoom ll city country region date day month year
  sort filters? view mode tab type format size swatch colou?r style theme layout version rev(?:ision)? commit branch
  section resource reference width height quality embed autoplay preview print download offset cursor after before limit count index step action next return redirect callback continue to dest(?:ination)? target`);
const ITEM_ID = /^(?:v|q|id|(?:art(?:icle)?|item|product|post|video|story|job|sku|goods|news)(?:id|no))$/;
const CONTENT_ID =
  /^(?:[a-z]|art|item|prod(?:uct)?|doc|post|video|story|job|sku|cat|page|topic|thread|content|obj(?:ect)?|orc|pmc?|uu|gu)?id$/;

/** It may be a key, a session, an invitation or a parcel's number, like `token`, `sig` or `trackingNumber`. */
export function grantsAccess({ words, joined, value }: Parameter): boolean {
  if (ACCESS_PART.test(joined) || ACCESS_WORD.test(words) || ACCESS_NAME.test(joined)) return true;
  if (
    PARCEL_NAME.test(words) ||
    (/^(?:track|trk|nums?$|no$|nr$)|labels?$|numbers?$/.test(joined) && PARCEL_NUMBER.test(value))
  )
    return true;
  return CODE.test(joined) && !CAMPAIGN_CODE.test(joined);
}

export const isAffiliateTag = ({ words }: Parameter): boolean => AFFILIATE.test(words);

/** It picks a variant, a time, a page or a language, as it may on any site. */
export const picksView = ({ words, joined }: Parameter): boolean => VIEW_NAME.test(joined) || VIEW_WORD.test(words);

/** The first word of names that belong together, like `gaa` of `gaa_ts` and `gaa_sig`. `product_id` has no family. */
export function familyOf({ words }: Parameter): string | null {
  const [first = "", second] = words.split(" ");
  return second === undefined || CONTENT_WORD.test(first) ? null : first;
}

export const namesOneItem = ({ joined }: Parameter): boolean => ITEM_ID.test(joined);

/** It reads as what the page shows, like `product`, or as how it is shown, like `sort`. */
export function namesContent(parameter: Parameter): boolean {
  return picksView(parameter) || CONTENT_WORD.test(parameter.words) || CONTENT_ID.test(parameter.joined);
}
