import { anyWord, wordsOf } from "./parameter.ts";

/** Ways in which a link is spread. */
const CHANNEL = anyWord(`newsletters? e?mail(?:ing)? edm eml nl crm social soc cpc ppc cpm sem seo organic paid
  banners? display push sms qr rss feed shared? sharing sharebar copylink copy clipboard referral promo
  facebook fb twitter tw instagram ig linkedin youtube yt tiktok pinterest reddit whatsapp telegram wechat weibo
  google bing yahoo yandex zen dzen naver kakao flipboard smartnews hackernews producthunt taboola outbrain`);

/** Places on a page or in an app where a link is shown. */
const PLACEMENT = anyWord(`home(?:page)? hp top(?:page)? front(?:page)? mainpage header footer sidebar nav(?:bar|i)?
  menu hero carousel widget teaser cta btn button popup card related recommend\\w* reco?m? recs? recirc\\w* ranking trending
  popular featured timeline notifications? srp serp plp pdp app ios android pc web`);

export const namesChannel = (value: string): boolean => CHANNEL.test(wordsOf(value));
export const namesPlacement = (value: string): boolean => PLACEMENT.test(wordsOf(value));

/** An id that a machine made: long, and neither words nor a date. */
export function isOpaque(value: string): boolean {
  if (value.length < 12 || !/^[\w.~*=+/ :|-]+$/.test(value) || /^\d{4}-\d\d-\d\d/.test(value)) return false;
  return (
    /\d{12}/.test(value) || (value.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 3 || /(?:[a-z][A-Z]{2}.*){2}/.test(value)
  );
}

/** Labels strung together for a report, like `em-spring-hero`. */
export function isCampaignCode(value: string): boolean {
  return /^[^\s/]+$/.test(value) && /[-_:|.]/.test(value) && (namesChannel(value) || namesPlacement(value));
}

/** A date, a number, a language, a unit or a branch: what `from`, `source` and `ref` hold where a page needs them. */
export function isPlainSetting(value: string): boolean {
  return /^(?:[\d.,:TZ+ /-]*|now\b.*|[a-z]{2}(?:[-_][A-Za-z]{2,4})?|[A-Z]{3}|auto|main|master|develop|HEAD|refs\/.*|v?\d+\.\d.*|[\da-f]{7,40})$/.test(
    value,
  );
}

export const holdsAddress = (value: string): boolean => /^(?:[a-z][\w+.-]*:)?\/|@/i.test(value);

/** Nothing, a small number, or yes or no: how a page's own options are set. */
export const isSwitch = (value: string): boolean => /^(?:\d{0,2}|true|false|on|off|yes|no)$/i.test(value);
