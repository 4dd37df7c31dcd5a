import type { CatalogueRule } from "../../engine/index.ts";

/** Copies of a page that a search engine serves from its own address. */
export const AMP_WRAPPERS: readonly CatalogueRule[] = [
  // The viewer escapes the page's address once more, `?` included.
  {
    name: "Google AMP viewer",
    about: "Shows a page from Google's address, where Google sees you read it.",
    sites: ["google.*"],
    paths: ["/amp/s/*"],
    unwrap: { in: "rest", after: "/amp/s/", scheme: "https://", decode: ["amp", "percent"] },
    example: ["https://www.google.com/amp/s/example.org/story%3famp", "https://example.org/story?amp"],
  },
  {
    name: "AMP cache",
    about: "Serves a page from Google's or Bing's cache, which sees you read it.",
    sites: ["cdn.ampproject.org", "bing-amp.com"],
    paths: ["/c/s/*", "/v/s/*"],
    unwrap: { in: "rest", after: "/s/", scheme: "https://", decode: ["amp"] },
    example: [
      "https://example-org.cdn.ampproject.org/v/s/example.org/story?amp_js_v=0.1&usqp=mq331AQ",
      "https://example.org/story",
    ],
  },
  {
    name: "Google AMP viewer for http",
    about: "Shows a plain http page from Google's address, where Google sees you read it.",
    hosts: ["google.*", "www.google.*"],
    paths: ["/amp/*.*"],
    unwrap: { in: "rest", after: "/amp/", scheme: "http://", decode: ["amp", "percent"] },
    example: ["https://www.google.com/amp/example.org/story", "http://example.org/story"],
  },
  {
    name: "AMP cache for http",
    about: "Serves a plain http page from Google's or Bing's cache, which sees you read it.",
    sites: ["cdn.ampproject.org", "bing-amp.com"],
    paths: ["/c/*.*"],
    unwrap: { in: "rest", after: "/c/", scheme: "http://", decode: ["amp"] },
    example: ["https://example-org.cdn.ampproject.org/c/example.org/story", "http://example.org/story"],
  },
  {
    name: "AMP viewer cache for http",
    about: "Serves a plain http page from Google's or Bing's cache, which sees you read it.",
    sites: ["cdn.ampproject.org", "bing-amp.com"],
    paths: ["/v/*.*"],
    unwrap: { in: "rest", after: "/v/", scheme: "http://", decode: ["amp"] },
    example: ["https://example-org.cdn.ampproject.org/v/example.org/story", "http://example.org/story"],
  },
  {
    name: "Yandex Turbo page",
    about: "Serves a copy of a page from Yandex's cache, which sees you read it.",
    sites: ["turbopages.org"],
    paths: ["/*.*/s/*"],
    unwrap: { in: "rest", after: "/", scheme: "https://", decode: ["turbo"] },
    example: ["https://example-org.turbopages.org/example.org/s/news/story/", "https://example.org/news/story/"],
  },
];
