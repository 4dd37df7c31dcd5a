import type { CatalogueRule } from "../../engine/index.ts";

/** Russian-language sites. */
export const RUSSIA_SITES: readonly CatalogueRule[] = [
  // `lr` stays: it chooses the region of the results.
  {
    name: "Yandex search tags",
    about: "Record which partner or suggestion a search came from.",
    sites: ["yandex.*", "ya.ru"],
    exceptSites: ["mail.yandex.*", "disk.yandex.*", "market.yandex.*", "travel.yandex.*", "afisha.yandex.*"],
    params: [
      "clid",
      "suggest_reqid",
      "search_source",
      "search_domain",
      "banerid",
      "msid",
      "mlid",
      "stid",
      "persistent_id",
      "source-serpid",
    ],
    example: ["https://yandex.ru/search/?text=otter&lr=213&clid=101", "https://yandex.ru/search/?text=otter&lr=213"],
  },
  {
    name: "Yandex Market impression id",
    about: "Tie a product to the list and the slot that showed it.",
    sites: ["market.yandex.ru"],
    params: ["show-uid"],
    example: ["https://market.yandex.ru/product/101?sku=7&show-uid=a1b2", "https://market.yandex.ru/product/101?sku=7"],
  },
  {
    name: "Dzen feed tags",
    about: "Tie a story to your feed session or to the reader who shared it.",
    sites: ["dzen.ru"],
    params: ["from", "clid", "stid", "persistent_id", "share_to", "rid", "referrer_clid", "from_site"],
    example: ["https://dzen.ru/a/abc?from=feed", "https://dzen.ru/a/abc"],
  },
  {
    name: "VK tracking codes",
    about: "Tie a post to the feed or recommendation that showed it.",
    sites: ["vk.com", "vk.ru", "vkvideo.ru", "vkplay.ru", "boosty.to"],
    params: ["trackcode", "track_code", "_1ld", "_1lp"],
    example: ["https://vk.com/wall-1_2?trackcode=a1b2", "https://vk.com/wall-1_2"],
  },
  {
    name: "Mail.ru origin tag",
    about: "Records that you came from the mailbox's news block.",
    sites: ["mail.ru"],
    params: ["frommail"],
    example: ["https://news.mail.ru/society/101/?frommail=1", "https://news.mail.ru/society/101/"],
  },
  {
    name: "Ozon tracking tags",
    about: "Record the ad, search or share that led you to a product.",
    sites: ["ozon.ru"],
    paths: ["/product/*"],
    params: ["asb", "asb2", "avtc", "avte", "avts", "advert", "at", "sh", "keywords", "from_sku", "from_url"],
    example: [
      "https://www.ozon.ru/product/lampa-101/?asb=a1b2",
      "https://www.ozon.ru/product/lampa-101/",
      "https://www.ozon.ru/product/101/",
    ],
  },
  {
    name: "Wildberries origin tag",
    about: "Records which list led you to a product.",
    sites: ["wildberries.ru"],
    paths: ["/catalog/*/detail.aspx"],
    params: ["targetUrl"],
    example: [
      "https://www.wildberries.ru/catalog/101/detail.aspx?size=7&targetUrl=XS",
      "https://www.wildberries.ru/catalog/101/detail.aspx?size=7",
    ],
  },
  {
    name: "Avito search ids",
    about: "Tie a listing to the search that found it.",
    sites: ["avito.ru"],
    params: ["slocation"],
    example: [
      "https://www.avito.ru/moskva/mebel/lampa_101?slocation=101",
      "https://www.avito.ru/moskva/mebel/lampa_101",
    ],
  },
  {
    name: "HeadHunter origin tags",
    about: "Record which page led you to a vacancy.",
    sites: ["hh.ru"],
    params: ["hhtmFrom", "hhtmFromLabel"],
    example: ["https://hh.ru/vacancy/101?hhtmFrom=main", "https://hh.ru/vacancy/101"],
  },
  // Other sites, and the archives of these, use `from` for a date.
  {
    name: "Russian news origin tag",
    about: "Records which page module led you to a story.",
    sites: ["rbc.ru", "vedomosti.ru", "fontanka.ru", "kommersant.ru", "m24.ru"],
    paths: ["/*/20*/*", "/rbcfreenews/*", "/doc/*"],
    params: ["from"],
    example: ["https://www.rbc.ru/politics/01/01/2024/abc?from=newsfeed", "https://www.rbc.ru/politics/01/01/2024/abc"],
  },
  {
    name: "Kinopoisk origin tag",
    about: "Records which block led you to a film.",
    sites: ["kinopoisk.ru"],
    params: ["from_block"],
    example: ["https://www.kinopoisk.ru/film/101/?from_block=main", "https://www.kinopoisk.ru/film/101/"],
  },
];
