import type { CatalogueRule } from "../../engine/index.ts";

/** Click loggers of search engines and ad networks. */
export const SEARCH_WRAPPERS: readonly CatalogueRule[] = [
  {
    name: "Google redirect",
    about: "Logs which result or link in a Google service you open.",
    sites: ["google.*"],
    paths: ["/url", "/news/url", "/scholar_url"],
    unwrap: { in: "param", names: ["url", "q"] },
    example: [
      "https://www.google.com/url?sa=D&url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Google Meet redirect",
    about: "Logs which link in a call or chat you open.",
    sites: ["meet.google.com", "hangouts.google.com"],
    paths: ["/linkredirect"],
    unwrap: { in: "param", names: ["dest"] },
    example: [
      "https://meet.google.com/linkredirect?dest=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Google app share link",
    about: "Logs who opens a page shared from the Google app.",
    sites: ["search.app"],
    unwrap: { in: "param", names: ["link"] },
    example: [
      "https://search.app/?link=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Google ad redirect",
    about: "Logs your click on a Google ad.",
    sites: ["googleadservices.com", "google.*", "doubleclick.net", "syndicatedsearch.goog"],
    paths: ["*/aclk", "/pcs/click"],
    unwrap: { in: "param", names: ["adurl"] },
    example: [
      "https://www.googleadservices.com/pagead/aclk?sa=L&adurl=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "DoubleClick redirect",
    about: "Logs your click on a display ad.",
    sites: ["ad.doubleclick.net"],
    paths: ["/ddm/clk/*", "/ddm/trackclk/*", "/clk;*"],
    unwrap: { in: "query" },
    example: [
      "https://ad.doubleclick.net/ddm/clk/101;202;a?https://example.net/shop/lamp?color=red",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Search Ads 360 redirect",
    about: "Logs your click on a search ad.",
    sites: ["clickserve.dartsearch.net"],
    unwrap: { in: "param", names: ["ds_dest_url"], runsOn: true },
    example: [
      "https://clickserve.dartsearch.net/link/click?lid=101&ds_dest_url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Bing redirect",
    about: "Logs which result you open.",
    sites: ["bing.com"],
    paths: ["/ck/a"],
    unwrap: { in: "param", names: ["u"], skip: "a1", decode: ["base64"] },
    example: [
      "https://www.bing.com/ck/a?p=ab&u=a1aHR0cHM6Ly9leGFtcGxlLmNvbS9kb2NzL3N0YXJ0P2xhbmc9ZW4",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Bing ad redirect",
    about: "Logs your click on a Bing ad.",
    sites: ["bing.com"],
    paths: ["/aclick", "/aclk"],
    unwrap: { in: "param", names: ["u"], decode: ["base64", "percent"] },
    example: ["https://www.bing.com/aclick?ld=e8&u=aHR0cHMlM2ElMmYlMmZleGFtcGxlLm9yZyUyZg", "https://example.org/"],
  },
  {
    name: "Bing News redirect",
    about: "Logs which story in a news feed you open.",
    sites: ["bing.com"],
    paths: ["/news/apiclick.aspx"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.bing.com/news/apiclick.aspx?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Yahoo redirect",
    about: "Logs which result in Yahoo or AOL search you open.",
    sites: ["r.search.yahoo.com", "search.aol.com"],
    paths: ["*/RU=*"],
    unwrap: { in: "segment", index: -3, skip: "RU=" },
    example: [
      "https://r.search.yahoo.com/_ylt=A0/RV=2/RE=1/RO=10/RU=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den/RK=2/RS=ab-",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "DuckDuckGo redirect",
    about: "Passes a result through DuckDuckGo's server.",
    sites: ["duckduckgo.com"],
    paths: ["/l/"],
    unwrap: { in: "param", names: ["uddg"] },
    example: [
      "https://duckduckgo.com/l/?uddg=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Naver redirect",
    about: "Logs which link on Naver you open.",
    sites: ["cc.naver.com", "cc.loginfra.com", "link.naver.com"],
    unwrap: { in: "param", names: ["u", "url"] },
    example: [
      "https://cc.naver.com/cc?a=top&u=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Adobe audience redirect",
    about: "Adds your click to an Adobe audience profile.",
    sites: ["demdex.net"],
    paths: ["/event"],
    unwrap: { in: "param", names: ["d_rd"] },
    example: [
      "https://acme.demdex.net/event?d_event=click&d_rd=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Neustar redirect",
    about: "Logs your click on an ad.",
    sites: ["d.agkn.com"],
    unwrap: { in: "param", names: ["l0", "l1"] },
    example: [
      "https://d.agkn.com/pixel/101/?l0=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Adform redirect",
    about: "Logs your click on an ad.",
    sites: ["track.adform.net"],
    unwrap: { in: "param", names: ["ckurl"] },
    example: [
      "https://track.adform.net/C/?bn=101&ckurl=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Exactag redirect",
    about: "Logs your click on an ad.",
    sites: ["exactag.com"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://m.exactag.com/cl.aspx?url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Criteo redirect",
    about: "Logs your click on a sponsored product.",
    sites: ["hlserve.com", "cat.criteo.com"],
    unwrap: { in: "param", names: ["dest"] },
    example: [
      "https://b.hlserve.com/beacon?dest=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Adjust redirect",
    about: "Logs your click for an app's install campaign.",
    sites: ["app.adjust.com"],
    unwrap: { in: "param", names: ["redirect"] },
    example: [
      "https://app.adjust.com/abc123?redirect=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Firebase link",
    about: "Logs your click before it opens the page meant for desktops.",
    sites: ["page.link"],
    unwrap: { in: "param", names: ["ofl"] },
    example: [
      "https://acme.page.link/?ofl=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Recruitics redirect",
    about: "Logs your click on a job ad.",
    sites: ["jsv3.recruitics.com"],
    unwrap: { in: "param", names: ["rx_url"] },
    example: [
      "https://jsv3.recruitics.com/redirect?rx_url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Amazon ad redirect",
    about: "Logs your click on a sponsored product.",
    sites: ["amazon.*"],
    paths: ["/sspa/click", "/gp/slredirect/*"],
    unwrap: { in: "param", names: ["url"], relative: true, runsOn: true },
    example: [
      "https://www.amazon.de/sspa/click?ie=UTF8&spc=MTo4&url=%2Fdp%2FB01%2Fref%3Dsr_1_1_sspa%3Fpsc%3D1",
      "https://www.amazon.de/dp/B01?psc=1",
    ],
  },
  {
    name: "Naver search redirect",
    about: "Logs which result you open.",
    sites: ["search.naver.com"],
    paths: ["/p/crd/rd"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://search.naver.com/p/crd/rd?u=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Kenshoo redirect",
    about: "Logs your click on a search ad.",
    sites: ["xg4ken.com"],
    unwrap: { in: "param", names: ["url"], runsOn: true },
    example: [
      "https://101.xg4ken.com/trk/v1?prof=1&url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
];
