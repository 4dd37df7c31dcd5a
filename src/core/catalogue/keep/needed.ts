import type { CatalogueRule } from "../../rules/types.ts";

/** Sites that give a tracker's name a real job. */
export const NEEDED_KEEPS: readonly CatalogueRule[] = [
  {
    name: "Sites that need utm_source",
    about: "Keep the tag, without which the page or the download fails.",
    sites: ["sendgb.com", "transfernow.net", "uploadnow.io", "video-shoper.ru"],
    keep: { params: ["utm_source"] },
    example: ["https://www.sendgb.com/dl/ab12?utm_source=cd34", "https://www.sendgb.com/dl/ab12?utm_source=cd34"],
  },
  {
    name: "Sites that need their UTM tags",
    about: "Keep the tags, which choose the page or are put back in a loop.",
    sites: [
      "glavnoe.life",
      "canadacompanyregistry.com",
      "usprobioticguide.com",
      "mmcref.pl",
      "meishi.meituan.com",
      "gaugau.futabanet.jp",
    ],
    keep: { params: ["utm_source", "utm_medium", "utm_campaign", "utm_content", "utm_term", "utm_referrer"] },
    example: ["https://www.glavnoe.life/?utm_campaign=ab12", "https://www.glavnoe.life/?utm_campaign=ab12"],
  },
  {
    name: "Metabase search term",
    about: "Keeps the tag, which the site reads as input.",
    sites: ["metabase.com"],
    keep: { params: ["utm_term"] },
    example: ["https://www.metabase.com/search?utm_term=joins", "https://www.metabase.com/search?utm_term=joins"],
  },
  {
    name: "Onet network links",
    about: "Stay whole, because these sites put the tags back in a loop.",
    sites: [
      "onet.pl",
      "fakt.pl",
      "auto-swiat.pl",
      "businessinsider.com.pl",
      "komputerswiat.pl",
      "medonet.pl",
      "noizz.pl",
      "ofeminin.pl",
      "plejada.pl",
      "przegladsportowy.pl",
    ],
    keep: "all",
    when: ["srcc"],
    example: [
      "https://www.onet.pl/story?utm_source=onet&srcc=ucs",
      "https://www.onet.pl/story?utm_source=onet&srcc=ucs",
    ],
  },
  {
    name: "Sites that need erid",
    about: "Keep the ad's registration number, which their sponsored pages check.",
    sites: ["forbes.ru", "kommersant.ru", "lifehacker.ru"],
    keep: { params: ["erid"] },
    example: ["https://www.forbes.ru/story?erid=ab12", "https://www.forbes.ru/story?erid=ab12"],
  },
  {
    name: "Sites that need a tracker's name",
    about: "Keep a value that is a car model, a session or a ticket queue's key there.",
    sites: [
      "che168.com",
      "tix.axs.com",
      "booklive.jp",
      "greenbuildingadvisor.com",
      "univis.uni-erlangen.de",
      "univis.uni-bamberg.de",
      "univis.uni-kiel.de",
      "univis.uni-luebeck.de",
    ],
    keep: { params: ["s_cid", "irclickid", "vc_lpp", "oly_enc_id", "__s"] },
    example: ["https://www.che168.com/list?s_cid=101", "https://www.che168.com/list?s_cid=101"],
  },
  {
    name: "AMP cache settings",
    about: "Keep the values that the cache needs to serve a page itself.",
    sites: ["cdn.ampproject.org"],
    keep: { params: ["amp_js_v", "usqp"] },
    example: [
      "https://example-org.cdn.ampproject.org/v/example.org/story?amp_js_v=0.1",
      "https://example-org.cdn.ampproject.org/v/example.org/story?amp_js_v=0.1",
    ],
  },
];
