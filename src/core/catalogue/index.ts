import { type CatalogueRule, isRemoveRule } from "../engine/index.ts";
import { AD_CLICK_PARAMS } from "./global/ad-click.ts";
import { AFFILIATE_PARAMS } from "./global/affiliate.ts";
import { CAMPAIGN_PARAMS } from "./global/campaign.ts";
import { CONDITIONAL_PARAMS } from "./global/conditional.ts";
import { MAIL_PARAMS } from "./global/mail.ts";
import { VISITOR_PARAMS } from "./global/visitor.ts";
import { NEEDED_KEEPS } from "./keep/needed.ts";
import { OPT_OUT_KEEPS } from "./keep/opt-out.ts";
import { TOOL_KEEPS } from "./keep/tools.ts";
import { WHOLE_KEEPS } from "./keep/whole.ts";
import { ARTICLE_PAGES } from "./pages/articles.ts";
import { LISTING_PAGES } from "./pages/listings.ts";
import { MEDIA_PAGES } from "./pages/media.ts";
import { POST_PAGES } from "./pages/posts.ts";
import { REGIONAL_POST_PAGES } from "./pages/posts-regional.ts";
import { SEARCH_PAGES } from "./pages/searches.ts";
import { SHOP_PAGES } from "./pages/shops.ts";
import { ASIAN_SHOP_PAGES } from "./pages/shops-asia.ts";
import { OTHER_SHOP_PAGES } from "./pages/shops-elsewhere.ts";
import { MAIL_LINKS } from "./short-links/mail.ts";
import { SHARE_LINKS } from "./short-links/shares.ts";
import { SHORTENERS } from "./short-links/shorteners.ts";
import { AFFILIATE_SITES } from "./sites/affiliate.ts";
import { CHINA_SITES } from "./sites/china.ts";
import { JAPAN_KOREA_SITES } from "./sites/japan-korea.ts";
import { NEWS_SITES } from "./sites/news.ts";
import { RUSSIA_SITES } from "./sites/russia.ts";
import { SEARCH_SITES } from "./sites/search.ts";
import { SERVICES_SITES } from "./sites/services.ts";
import { SHOPS_SITES } from "./sites/shops.ts";
import { SOCIAL_SITES } from "./sites/social.ts";
import { SOUTH_ASIA_SITES } from "./sites/south-asia.ts";
import { AFFILIATE_WRAPPERS } from "./wrappers/affiliate.ts";
import { AMP_WRAPPERS } from "./wrappers/amp.ts";
import { CHINA_WRAPPERS } from "./wrappers/china.ts";
import { MAIL_WRAPPERS } from "./wrappers/mail.ts";
import { RUSSIA_IRAN_WRAPPERS } from "./wrappers/russia-iran.ts";
import { SCANNER_WRAPPERS } from "./wrappers/scanner.ts";
import { SEARCH_WRAPPERS } from "./wrappers/search.ts";
import { SERVICE_WRAPPERS } from "./wrappers/services.ts";
import { SOCIAL_WRAPPERS } from "./wrappers/social.ts";

export { FORMER_NAMES } from "./former-names.ts";

const SITE_RULES: readonly CatalogueRule[] = [
  ...SEARCH_SITES,
  ...SOCIAL_SITES,
  ...SHOPS_SITES,
  ...NEWS_SITES,
  ...SERVICES_SITES,
  ...CHINA_SITES,
  ...JAPAN_KOREA_SITES,
  ...RUSSIA_SITES,
  ...SOUTH_ASIA_SITES,
  ...AFFILIATE_SITES,
];

/** Where a site's own rule lists the same names, it decides alone, so that turning it off spares them. */
function yieldToSiteRules(rule: CatalogueRule): CatalogueRule {
  const names = (isRemoveRule(rule) && rule.params) || [];
  const owners = SITE_RULES.filter((own) => isRemoveRule(own) && names.every((name) => own.params?.includes(name)));
  if (names.length === 0 || owners.length === 0) return rule;
  const sites = [...(rule.exceptSites ?? []), ...owners.flatMap((own) => own.sites ?? [])];
  return { ...rule, exceptSites: [...new Set(sites)] };
}

export const CATALOGUE: readonly CatalogueRule[] = [
  ...CAMPAIGN_PARAMS,
  ...AD_CLICK_PARAMS,
  ...VISITOR_PARAMS,
  ...MAIL_PARAMS,
  ...AFFILIATE_PARAMS,
  ...CONDITIONAL_PARAMS.map(yieldToSiteRules),
  ...SITE_RULES,
  ...SHOP_PAGES,
  ...ASIAN_SHOP_PAGES,
  ...OTHER_SHOP_PAGES,
  ...POST_PAGES,
  ...REGIONAL_POST_PAGES,
  ...MEDIA_PAGES,
  ...ARTICLE_PAGES,
  ...LISTING_PAGES,
  ...SEARCH_PAGES,
  ...SEARCH_WRAPPERS,
  ...SOCIAL_WRAPPERS,
  ...SERVICE_WRAPPERS,
  ...CHINA_WRAPPERS,
  ...RUSSIA_IRAN_WRAPPERS,
  ...AMP_WRAPPERS,
  ...MAIL_WRAPPERS,
  ...SCANNER_WRAPPERS,
  ...AFFILIATE_WRAPPERS,
  ...SHORTENERS,
  ...SHARE_LINKS,
  ...MAIL_LINKS,
  ...WHOLE_KEEPS,
  ...TOOL_KEEPS,
  ...OPT_OUT_KEEPS,
  ...NEEDED_KEEPS,
];
