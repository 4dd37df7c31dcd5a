import type { CatalogueRule } from "../rules/types.ts";

export const CATALOGUE: readonly CatalogueRule[] = [
  {
    name: "UTM campaign tags",
    about: "Tell the site's analytics which campaign, channel and link brought you.",
    prefixes: ["utm_"],
    anyCase: true,
    params: ["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content", "utm_id"],
    example: ["https://shop.example/?color=red&utm_source=news", "https://shop.example/?color=red"],
  },
  {
    name: "Meta click id",
    about: "Ties your visit to a click on Facebook or Instagram.",
    params: ["fbclid"],
    example: ["https://blog.example/post?fbclid=IwAR0abc", "https://blog.example/post"],
  },
  {
    name: "Google Ads click id",
    about: "Ties your visit to a click on a Google ad.",
    params: ["gclid"],
    example: ["https://shop.example/?gclid=Cj0K", "https://shop.example/"],
  },
];
