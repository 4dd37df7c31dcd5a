import type { CatalogueRule } from "../../engine/index.ts";

/** Products of shops in Russia, Iran and Latin America. */
export const OTHER_SHOP_PAGES: readonly CatalogueRule[] = [
  {
    name: "Ozon product",
    about: "A product is named by its path, and keeps its tab and its linked review.",
    sites: ["ozon.ru", "ozon.kz", "ozon.by"],
    paths: ["/product/[*-]{digits}", "/product/{digits}"],
    only: ["tab", "reviewUuid", "oos_search", "miniapp"],
    example: [
      "https://www.ozon.ru/product/lampa-nastolnaya-101/?zz=9",
      "https://www.ozon.ru/product/lampa-nastolnaya-101/",
      "https://www.ozon.ru/product/101/",
    ],
  },
  {
    name: "Wildberries product",
    about: "A product is named by its path, and keeps its size.",
    sites: ["wildberries.ru", "wildberries.by"],
    paths: ["/catalog/{digits}/detail.aspx"],
    only: ["size"],
    example: [
      "https://www.wildberries.ru/catalog/101/detail.aspx?size=7&zz=9",
      "https://www.wildberries.ru/catalog/101/detail.aspx?size=7",
    ],
  },
  {
    name: "Yandex Market product",
    about: "A product is named by its path, and keeps its variant and its seller's offer.",
    hosts: ["market.yandex.ru"],
    paths: ["/product/{digits}", "/product--*/{digits}", "/card/*/{digits}"],
    only: ["sku", "offerid", "do-waremd5", "uniqueId", "lr", "glfilter", "offerId", "businessId"],
    example: [
      "https://market.yandex.ru/card/lampa/101?do-waremd5=a7&zz=9",
      "https://market.yandex.ru/card/lampa/101?do-waremd5=a7",
    ],
  },
  // A category that ends in a model number has the same shape, and its filters are open-ended.
  {
    name: "Avito listing",
    about: "A listing does not need the search that led to it.",
    sites: ["avito.ru"],
    paths: ["/*/*/*_{digits}"],
    only: ["*"],
    decoration: ["context"],
    example: [
      "https://www.avito.ru/moskva/mebel/lampa_101?context=H4sI",
      "https://www.avito.ru/moskva/mebel/lampa_101?context=H4sI",
      "https://www.avito.ru/moskva/mebel/lampa_101",
    ],
  },
  {
    name: "Digikala product",
    about: "A product is named by its path, and keeps its variant.",
    sites: ["digikala.com"],
    paths: ["/product/dkp-{digits}", "/product/dkp-{digits}[/*-*]", "/product/dkp-{digits}/*"],
    only: ["variant_id"],
    example: [
      "https://www.digikala.com/product/dkp-101/desk-lamp/?variant_id=7&zz=9",
      "https://www.digikala.com/product/dkp-101/desk-lamp/?variant_id=7",
      "https://www.digikala.com/product/dkp-101/?variant_id=7",
    ],
  },
  {
    name: "Divar listing",
    about: "A listing is named by the last part of its path.",
    sites: ["divar.ir"],
    paths: ["/v/*", "/v[/*-*]/*", "/v/*/*"],
    only: [],
    example: [
      "https://divar.ir/v/desk-lamp/AaB1cD2e?zz=9",
      "https://divar.ir/v/desk-lamp/AaB1cD2e",
      "https://divar.ir/v/AaB1cD2e",
    ],
  },
  {
    name: "Torob product",
    about: "A product is named by its path alone.",
    sites: ["torob.com"],
    paths: ["/p/*", "/p/*/*"],
    only: [],
    example: ["https://torob.com/p/1a2b-3c4d/lamp/?zz=9", "https://torob.com/p/1a2b-3c4d/lamp/"],
  },
  {
    name: "Basalam product",
    about: "A product is named by its path, and keeps its variant.",
    sites: ["basalam.com"],
    paths: ["/*/product/{digits}", "/p/{digits}"],
    only: ["variation_id"],
    example: ["https://basalam.com/shop/product/101?zz=9", "https://basalam.com/shop/product/101"],
  },
  {
    name: "Mercado Libre listing",
    about: "A listing is named by its path, and keeps its variant and its seller's offer.",
    sites: ["mercadolibre.*", "mercadolivre.com.br"],
    paths: ["/M*-{digits}-*", "/p/M*", "[/*]/p/M*", "/*/up/M*"],
    only: [
      "searchVariation",
      "variation",
      "attributes",
      "pdp_filters",
      "wid",
      "item_id",
      "quantity",
      "offer_type",
      "product_trigger_id",
    ],
    example: [
      "https://www.mercadolivre.com.br/luminaria/p/MLB101?pdp_filters=item_id:MLB7&zz=9",
      "https://www.mercadolivre.com.br/luminaria/p/MLB101?pdp_filters=item_id:MLB7",
      "https://www.mercadolivre.com.br/p/MLB101?pdp_filters=item_id:MLB7",
    ],
  },
  {
    name: "Magalu product",
    about: "A product is named by its path, and keeps its seller and partner.",
    sites: ["magazineluiza.com.br"],
    paths: ["/*/p/*", "/*/p/*/*/*"],
    only: ["seller_id", "partner_id"],
    example: [
      "https://www.magazineluiza.com.br/luminaria/p/101/ud/lumi/?seller_id=acme&zz=9",
      "https://www.magazineluiza.com.br/luminaria/p/101/ud/lumi/?seller_id=acme",
    ],
  },
  {
    name: "Falabella product",
    about: "A product and its variant are named by the path alone.",
    sites: ["falabella.com", "falabella.com.co", "falabella.com.pe"],
    paths: ["/*/product/*/*", "/*/product/*/*/{digits}"],
    only: [],
    example: [
      "https://www.falabella.com/falabella-cl/product/101/lampara/102?zz=9",
      "https://www.falabella.com/falabella-cl/product/101/lampara/102",
    ],
  },
];
