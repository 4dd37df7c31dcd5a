import type { CatalogueRule } from "../../engine/index.ts";

/** Click loggers and "you are leaving" pages of online services. */
export const SERVICE_WRAPPERS: readonly CatalogueRule[] = [
  {
    name: "Slack redirect",
    about: "Passes a link in a message through Slack's server.",
    sites: ["slack-redir.net"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.slack-redir.net/link?url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Pocket redirect",
    about: "Logs which saved or recommended story you open.",
    sites: ["getpocket.com"],
    paths: ["/redirect"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.getpocket.com/redirect?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Evernote redirect",
    about: "Holds you on a page before a link in a note.",
    sites: ["evernote.com", "yinxiang.com"],
    paths: ["/OutboundRedirect.action"],
    unwrap: { in: "param", names: ["dest"] },
    example: [
      "https://www.evernote.com/OutboundRedirect.action?dest=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "ResearchGate redirect",
    about: "Logs which outside link you open.",
    sites: ["researchgate.net"],
    paths: ["/deref/*"],
    unwrap: { in: "segment", index: 1 },
    example: [
      "https://www.researchgate.net/deref/https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Yelp redirect",
    about: "Logs your visit to a business's own site.",
    sites: ["yelp.com"],
    paths: ["/biz_redir", "/redir"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.yelp.com/biz_redir?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Mozilla add-ons redirect",
    about: "Passes a link in an add-on's listing through Mozilla's server.",
    sites: ["outgoing.prod.mozaws.net", "prod.outgoing.prod.webservices.mozgcp.net"],
    paths: ["/v1/*/https%3A//*"],
    unwrap: { in: "rest", after: "/https%3A//", scheme: "https://", decode: ["percent"] },
    example: [
      "https://outgoing.prod.mozaws.net/v1/ab12/https%3A//example.org/help%3Fid=7",
      "https://example.org/help?id=7",
    ],
  },
  {
    name: "Mozilla add-ons plain redirect",
    about: "Passes a plain http link in an add-on's listing through Mozilla's server.",
    sites: ["outgoing.prod.mozaws.net", "prod.outgoing.prod.webservices.mozgcp.net"],
    paths: ["/v1/*/http%3A//*"],
    unwrap: { in: "rest", after: "/http%3A//", scheme: "http://", decode: ["percent"] },
    example: [
      "https://outgoing.prod.mozaws.net/v1/ab12/http%3A//example.org/help%3Fid=7&page=2",
      "http://example.org/help?id=7&page=2",
    ],
  },
  {
    name: "Webmail dereferrer",
    about: "Passes a link in a mail through GMX's or WEB.DE's server.",
    sites: ["deref-gmx.net", "deref-gmx.com", "deref-web.de", "deref-mail.com"],
    unwrap: { in: "param", names: ["redirectUrl"] },
    example: [
      "https://deref-gmx.net/mail/client/ab/dereferrer/?redirectUrl=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Cision redirect",
    about: "Logs which link in a press release you open.",
    sites: ["c212.net", "edge.prnewswire.com"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://c212.net/c/link/?t=0&u=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Business Wire redirect",
    about: "Logs which link in a press release you open.",
    sites: ["cts.businesswire.com"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://cts.businesswire.com/ct/CT?id=smartlink&url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Canva redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["canva.com"],
    paths: ["/link"],
    unwrap: { in: "param", names: ["target"] },
    example: [
      "https://www.canva.com/link?target=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Calendly redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["calendly.com"],
    paths: ["/url"],
    unwrap: { in: "param", names: ["q"] },
    example: [
      "https://calendly.com/url?q=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Dropbox redirect",
    about: "Passes a link in a document through Dropbox's server.",
    sites: ["dropbox.com"],
    paths: ["/referrer_cleansing_redirect", "*/redirect/external-link"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.dropbox.com/referrer_cleansing_redirect?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Workable redirect",
    about: "Logs which outside link you open.",
    sites: ["workable.com"],
    paths: ["/nr"],
    unwrap: { in: "param", names: ["l"] },
    example: [
      "https://www.workable.com/nr?l=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "SAP Help redirect",
    about: "Holds you on a page before an outside link.",
    hosts: ["help.sap.com"],
    paths: ["*disclaimer"],
    unwrap: { in: "param", names: ["site"] },
    example: [
      "https://help.sap.com/docs/link-disclaimer?site=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
];
