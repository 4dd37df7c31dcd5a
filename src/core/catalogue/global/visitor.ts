import type { CatalogueRule } from "../../engine/index.ts";

/** Ids that carry one visitor's identity from a site to the next. */
export const VISITOR_PARAMS: readonly CatalogueRule[] = [
  {
    name: "Google Analytics linker",
    about: "Carries your analytics id from one site to another.",
    params: ["_ga", "_gl", "_gac", "__utma", "__utmb", "__utmc", "__utmk", "__utmv", "__utmx", "__utmz"],
    example: ["https://news.example/story?_ga=2.101.202", "https://news.example/story"],
  },
  {
    name: "Adobe visitor id",
    about: "Carries your Adobe Experience Cloud id from one site to another.",
    params: ["adobe_mc", "adobe_mc_ref", "adobe_mc_sdid"],
    example: ["https://blog.example/post?page=2&adobe_mc=a1b2", "https://blog.example/post?page=2"],
  },
  {
    name: "HubSpot visitor ids",
    about: "Carry your HubSpot cookie and the button you clicked to another site.",
    params: ["__hstc", "__hssc", "__hsfp", "hsCtaTracking", "hsCtaAttrib"],
    example: ["https://shop.example/item?size=m&__hstc=101.abc", "https://shop.example/item?size=m"],
  },
  {
    name: "Yahoo consent trail",
    about: "Names the site that you were on before the consent page.",
    params: ["guccounter", "guce_referrer", "guce_referrer_sig"],
    example: ["https://news.example/story?guccounter=1", "https://news.example/story"],
  },
  {
    name: "Other visitor ids",
    about: "Carry your Omeda, Piano or other analytics id across sites.",
    params: ["oly_anon_id", "pnespid", "__io_lv", "_io_session_id", "analytics_trace_id"],
    example: ["https://blog.example/post?page=2&oly_anon_id=a1b2", "https://blog.example/post?page=2"],
  },
];
