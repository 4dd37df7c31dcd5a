import type { CatalogueRule } from "../../engine/index.ts";

/** Ordinary names that are trackers only with a certain value, or beside certain other parameters. */
export const CONDITIONAL_PARAMS: readonly CatalogueRule[] = [
  {
    name: "Shopify search tags",
    about: "Record the search or filter that found a product, and its rank there.",
    when: ["_pos&_sid&_ss", "_pos&_fid&_ss", "_pos&_psq&_ss"],
    params: ["_pos", "_sid", "_ss", "_fid", "_v"],
    example: [
      "https://shop.example/products/candle?_pos=3&_sid=ca69769d9&_ss=r&variant=7",
      "https://shop.example/products/candle?variant=7",
    ],
  },
  // In a dashboard it is a filter, and in a repository's API a branch.
  {
    name: "Referring site tag",
    about: "Names the site or newsletter that linked here.",
    exceptSites: ["api.github.com", "gitlab.com", "plausible.io"],
    params: ["ref"],
    values: ["{domain}"],
    example: ["https://blog.example/post?page=2&ref=letter.example", "https://blog.example/post?page=2"],
  },
  {
    name: "Feed source tag",
    about: "Records that a link came from a feed, or from a list on a Medium publication.",
    params: ["source"],
    values: ["rss", "RSS", "rss-*", "*----*"],
    example: ["https://news.example/story?source=rss", "https://news.example/story"],
  },
  {
    name: "AMP viewer trail",
    about: "Records the search page from which an AMP viewer opened a story.",
    when: ["aoh", "amp_tf"],
    params: ["csi", "referrer"],
    example: [
      "https://news.example/story#csi=0&referrer=https%3A%2F%2Fwww.google.com&aoh=101",
      "https://news.example/story",
    ],
  },
  {
    name: "Seznam feed position",
    about: "Records the box on Seznam's home page that showed a story, and its rank there.",
    when: ["dop_req_id&seq_no"],
    params: ["source", "seq_no"],
    example: ["https://news.example/story#source=hp&seq_no=7&dop_req_id=ab12", "https://news.example/story"],
  },
  {
    name: "Mailchimp goal tag",
    about: "Names the list, the mailing and you as its reader.",
    when: ["mc_cid"],
    params: ["goal"],
    values: ["0_*-*"],
    example: ["https://shop.example/?goal=0_ab12-cd34-101&mc_cid=cd34", "https://shop.example/"],
  },
  {
    name: "Salesforce mailing ids",
    about: "Name the mailing, the list and the link that you clicked.",
    when: ["sfmc_sub&j&jb"],
    params: ["j", "l", "u", "mid", "jb"],
    kind: "recipient",
    example: ["https://shop.example/?j=101&sfmc_sub=102&l=32_HTML&u=103&mid=104&jb=105", "https://shop.example/"],
  },
  {
    name: "Actito mailing ids",
    about: "Name the mailing and you as its reader.",
    when: ["actId&actSource"],
    params: ["actId", "actSource"],
    kind: "recipient",
    example: ["https://news.example/story?actId=ebwp0Y&actSource=101", "https://news.example/story"],
  },
  {
    name: "Substack mail tags",
    about: "Name the post and you as its reader, on a newsletter's own domain.",
    when: ["publication_id&post_id&isFreemail"],
    params: ["publication_id", "post_id", "isFreemail", "r"],
    kind: "recipient",
    example: [
      "https://letter.example/p/story?publication_id=101&post_id=102&isFreemail=true&r=ab12",
      "https://letter.example/p/story",
    ],
  },
  {
    name: "Google Ads mark",
    about: "Records that you came by an ad on Google.",
    params: ["gad"],
    values: ["1"],
    example: ["https://shop.example/item?size=m&gad=1", "https://shop.example/item?size=m"],
  },
  {
    name: "Substack sharer id",
    about: "Names the reader who shared a post, on a newsletter's own domain.",
    paths: ["/p/*"],
    when: ["utm_campaign=post", "utm_medium=ios", "utm_medium=android", "showWelcomeOnShare", "triedRedirect"],
    exceptSites: ["substack.com"],
    params: ["r", "showWelcomeOnShare", "triedRedirect"],
    kind: "recipient",
    example: ["https://letter.example/p/story?r=abcde&showWelcomeOnShare=true", "https://letter.example/p/story"],
  },
];
