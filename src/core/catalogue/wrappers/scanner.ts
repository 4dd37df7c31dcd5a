import type { CatalogueRule } from "../../rules/types.ts";

/** Mail security services. A navigation goes through them, because the check is their purpose. */
export const SCANNER_WRAPPERS: readonly CatalogueRule[] = [
  {
    name: "Microsoft Safe Links",
    about: "Has Microsoft check and log each click, and names the recipient.",
    sites: ["safelinks.protection.outlook.com", "safelinks.protection.office365.us"],
    unwrap: { in: "param", names: ["url"] },
    kind: "mail",
    example: [
      "https://eur01.safelinks.protection.outlook.com/?data=05&url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Teams Safe Links",
    about: "Has Microsoft check and log each click in a chat.",
    sites: ["cdn.office.net", "teams.public.onecdn.static.microsoft"],
    paths: ["/evergreen-assets/safelinks/*"],
    unwrap: { in: "param", names: ["url"] },
    kind: "mail",
    example: [
      "https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Proofpoint v1",
    about: "Has Proofpoint check and log each click.",
    sites: ["urldefense.proofpoint.com", "urldefense.com"],
    paths: ["/v1/url"],
    unwrap: { in: "param", names: ["u"] },
    kind: "mail",
    example: [
      "https://urldefense.proofpoint.com/v1/url?u=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Proofpoint v2",
    about: "Has Proofpoint check and log each click.",
    sites: ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"],
    paths: ["/v2/url"],
    unwrap: { in: "param", names: ["u"], decode: ["proofpoint2"] },
    kind: "mail",
    example: ["https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_a-2Db&d=Dw", "https://example.org/a-b"],
  },
  {
    name: "Proofpoint v3",
    about: "Has Proofpoint check and log each click.",
    sites: ["urldefense.com", "urldefense.us", "urldefense.proofpoint.com"],
    paths: ["/v3/__*"],
    unwrap: { in: "rest", after: "/v3/__", decode: ["proofpoint3"] },
    kind: "mail",
    example: ["https://urldefense.com/v3/__https://example.org/a*top__;Iw!!Ab!Cd$", "https://example.org/a#top"],
  },
  {
    name: "Barracuda link protection",
    about: "Has Barracuda check and log each click.",
    sites: ["linkprotect.cudasvc.com"],
    unwrap: { in: "param", names: ["a"] },
    kind: "mail",
    example: [
      "https://linkprotect.cudasvc.com/url?a=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Cisco link protection",
    about: "Has Cisco check and log each click.",
    sites: ["secure-web.cisco.com"],
    paths: ["/*/http*"],
    unwrap: { in: "segment", index: -1 },
    kind: "mail",
    example: [
      "https://secure-web.cisco.com/1ab/https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Trend Micro link protection",
    about: "Has Trend Micro check and log each click.",
    sites: ["trendmicro.com"],
    paths: ["/wis/clicktime/*"],
    unwrap: { in: "param", names: ["url"] },
    kind: "mail",
    example: [
      "https://smex-ctp.trendmicro.com/wis/clicktime/v1/query?url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Sophos link protection",
    about: "Has Sophos check and log each click.",
    sites: ["protection.sophos.com"],
    unwrap: { in: "param", names: ["u"], decode: ["base64"] },
    kind: "mail",
    example: [
      "https://eu-west-1.protection.sophos.com/?d=example.org&u=aHR0cHM6Ly9leGFtcGxlLm9yZy9hcnRpY2xlP2lkPTc",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Other link protection",
    about: "Has Symantec, Trellix or OpenText check and log each click.",
    sites: ["clicktime.symantec.com", "protect2.fireeye.com", "link.edgepilot.com"],
    unwrap: { in: "param", names: ["u"] },
    kind: "mail",
    example: [
      "https://clicktime.symantec.com/3Ab?u=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "FortiMail link protection",
    about: "Has the recipient's FortiMail gateway check and log each click.",
    paths: ["/fmlurlsvc/"],
    unwrap: { in: "param", names: ["url"] },
    kind: "mail",
    example: [
      "https://mail.example/fmlurlsvc/?fewReq=ab&url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "TitanHQ link protection",
    about: "Has TitanHQ check and log each click.",
    sites: ["linklock.titanhq.com"],
    unwrap: { in: "param", names: ["url"] },
    kind: "mail",
    example: [
      "https://linklock.titanhq.com/analyse?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
];
