import type { CatalogueRule } from "../../engine/index.ts";

/** Click loggers and "you are leaving" pages of social sites and forums. */
export const SOCIAL_WRAPPERS: readonly CatalogueRule[] = [
  {
    name: "Facebook redirect",
    about: "Logs which outside link on Facebook or Messenger you open.",
    sites: ["facebook.com", "messenger.com", "workplace.com"],
    paths: ["/l.php", "/flx/warn/", "/lsr.php"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://l.facebook.com/l.php?h=AT0&u=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Instagram redirect",
    about: "Logs which outside link on Instagram, Threads or WhatsApp you open.",
    sites: ["l.instagram.com", "l.threads.net", "l.threads.com", "l.wl.co"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://l.instagram.com/?u=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Instagram link shim",
    about: "Holds you on a page before an outside link.",
    sites: ["instagram.com"],
    paths: ["/linkshim*"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://www.instagram.com/linkshim?u=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "YouTube redirect",
    about: "Logs which link in a description or comment you open.",
    sites: ["youtube.com"],
    paths: ["/redirect"],
    unwrap: { in: "param", names: ["q"] },
    example: [
      "https://www.youtube.com/redirect?event=comments&q=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Reddit redirect",
    about: "Logs which outside link you open.",
    sites: ["out.reddit.com"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://out.reddit.com/t3_abc?url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "LinkedIn redirect",
    about: "Logs which outside link in a post or message you open.",
    sites: ["linkedin.com"],
    paths: ["/redir/redirect*", "/safety/go*", "/redirect"],
    unwrap: { in: "param", names: ["url"], scheme: "https://" },
    example: [
      "https://www.linkedin.com/redir/redirect?url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "TikTok redirect",
    about: "Holds you on a page before a profile's link.",
    sites: ["tiktok.com"],
    paths: ["/link/*"],
    unwrap: { in: "param", names: ["target"], scheme: "https://" },
    example: [
      "https://www.tiktok.com/link/v2?aid=1988&target=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Bluesky redirect",
    about: "Logs which outside link you open.",
    sites: ["go.bsky.app"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://go.bsky.app/redirect?u=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Tumblr redirect",
    about: "Logs which outside link you open.",
    sites: ["t.umblr.com"],
    unwrap: { in: "param", names: ["z"] },
    example: [
      "https://t.umblr.com/redirect?z=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Medium redirect",
    about: "Logs which outside link in a story you open.",
    sites: ["medium.com"],
    paths: ["/r/", "/r"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.medium.com/r/?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "SoundCloud redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["gate.sc", "exit.sc"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://gate.sc/?url=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Steam link filter",
    about: "Holds you on a page before an outside link.",
    sites: ["steamcommunity.com"],
    paths: ["/linkfilter*"],
    unwrap: { in: "param", names: ["u", "url"], runsOn: true },
    example: [
      "https://steamcommunity.com/linkfilter/?u=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "DeviantArt redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["deviantart.com"],
    paths: ["*/outgoing"],
    unwrap: { in: "query" },
    example: [
      "https://www.deviantart.com/users/outgoing?https://example.com/docs/start?lang=en",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Referrer hiders",
    about: "Pass a link through a third party's server.",
    sites: ["href.li", "anonym.to", "anonymz.com"],
    paths: ["/"],
    unwrap: { in: "query" },
    example: ["https://href.li/?https://example.net/shop/lamp?color=red", "https://example.net/shop/lamp?color=red"],
  },
  {
    name: "CurseForge redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["curseforge.com"],
    paths: ["/linkout"],
    unwrap: { in: "param", names: ["remoteUrl"], decode: ["percent", "percent"] },
    example: [
      "https://www.curseforge.com/linkout?remoteUrl=https%253a%252f%252fexample.org%252f",
      "https://example.org/",
    ],
  },
  {
    name: "Mod site redirects",
    about: "Hold you on a page before an outside link.",
    sites: ["gamebanana.com", "mcpedl.com"],
    paths: ["/linkfilter", "/leaving*"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.gamebanana.com/linkfilter?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Epic Games redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["redirect.epicgames.com"],
    unwrap: { in: "param", names: ["redirectTo"] },
    example: [
      "https://redirect.epicgames.com/?redirectTo=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Skimfeed redirect",
    about: "Counts which headline you open.",
    sites: ["skimfeed.com"],
    paths: ["/r.php"],
    unwrap: { in: "param", names: ["u"], runsOn: true },
    example: [
      "https://www.skimfeed.com/r.php?u=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Forum redirects",
    about: "Log which outside link in a post you open.",
    sites: ["forocoches.com", "mobile01.com"],
    paths: ["/link.php", "/redirect.php"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.forocoches.com/link.php?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Pixiv redirect",
    about: "Holds you on a page before a link in a caption.",
    sites: ["pixiv.net"],
    paths: ["/jump.php"],
    unwrap: { in: "query" },
    example: [
      "https://www.pixiv.net/jump.php?https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Pixiv profile redirect",
    about: "Holds you on a page before a link in a profile.",
    sites: ["pixiv.net"],
    paths: ["/jump.php"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.pixiv.net/jump.php?url=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "5channel redirect",
    about: "Shows you ads before an outside link.",
    sites: ["jump.5ch.net", "jump.2ch.net", "jump.bbspink.com", "jump.5ch.io"],
    paths: ["/"],
    unwrap: { in: "query" },
    example: [
      "https://jump.5ch.net/?https://example.net/shop/lamp?color=red",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "AtCoder redirect",
    about: "Holds you on a page before an outside link.",
    sites: ["atcoder.jp"],
    paths: ["/jump"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.atcoder.jp/jump?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Disqus redirect",
    about: "Logs which link in a comment you open.",
    sites: ["disq.us"],
    paths: ["/url", "/"],
    unwrap: { in: "param", names: ["url"], decode: ["percent", "disqus"] },
    example: [
      "https://disq.us/url?url=https%3A%2F%2Fexample.org%2Fstory%3AAb1Cd2Ef3Gh4Ij5Kl6Mn7Op8Qr9&cuid=1",
      "https://example.org/story",
    ],
  },
  {
    name: "YouTube share redirect",
    about: "Logs who shared the video that you open.",
    sites: ["youtube.com"],
    paths: ["/attribution_link"],
    unwrap: { in: "param", names: ["u"], relative: true },
    example: [
      "https://www.youtube.com/attribution_link?a=ab12&u=%2Fwatch%3Fv%3Dabc",
      "https://www.youtube.com/watch?v=abc",
    ],
  },
  {
    name: "Pinterest redirect",
    about: "Logs which outside link you open.",
    sites: ["pinterest.*"],
    paths: ["/offsite/"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://www.pinterest.com/offsite/?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Toyhouse redirect",
    about: "Warns that you are leaving the site.",
    sites: ["toyhou.se"],
    paths: ["/~r"],
    unwrap: { in: "param", names: ["q"] },
    example: [
      "https://toyhou.se/~r?q=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Reading site redirects",
    about: "Log which outside link you open.",
    sites: ["flipboard.com", "hashnode.com", "hackerone.com"],
    paths: ["/redirect", "/util/redirect"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://flipboard.com/redirect?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
];
