import type { CatalogueRule } from "../../engine/index.ts";

/** Click loggers of Russian and Persian sites and messengers. */
export const RUSSIA_IRAN_WRAPPERS: readonly CatalogueRule[] = [
  {
    name: "VK redirect",
    about: "Logs which outside link you open.",
    sites: ["vk.com", "vk.ru", "vkontakte.ru"],
    paths: ["/away.php", "/away"],
    unwrap: { in: "param", names: ["to"] },
    example: [
      "https://vk.com/away.php?to=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "Odnoklassniki redirect",
    about: "Logs which outside link you open.",
    sites: ["ok.ru"],
    paths: ["/dk"],
    unwrap: { in: "param", names: ["st.link", "st.rfn"] },
    example: [
      "https://ok.ru/dk?cmd=logExternal&st.link=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "Dzen and LiveJournal redirects",
    about: "Log which outside link in a post you open.",
    sites: ["dzen.ru", "livejournal.com"],
    paths: ["/away"],
    unwrap: { in: "param", names: ["to"] },
    example: [
      "https://www.dzen.ru/away?to=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "vc.ru and DTF redirects",
    about: "Log which outside link in a post you open.",
    sites: ["api.vc.ru", "api.dtf.ru"],
    paths: ["*/redirect"],
    unwrap: { in: "param", names: ["to"] },
    example: [
      "https://api.vc.ru/v2.8/redirect?to=https%3A%2F%2Fexample.com%2Fdocs%2Fstart%3Flang%3Den",
      "https://example.com/docs/start?lang=en",
    ],
  },
  {
    name: "4PDA redirect",
    about: "Logs which outside link in a post you open.",
    sites: ["4pda.to", "4pda.ru"],
    paths: ["/pages/go/"],
    unwrap: { in: "param", names: ["u"] },
    example: [
      "https://www.4pda.to/pages/go/?u=https%3A%2F%2Fexample.net%2Fshop%2Flamp%3Fcolor%3Dred",
      "https://example.net/shop/lamp?color=red",
    ],
  },
  {
    name: "LiveInternet redirect",
    about: "Logs which outside link you open.",
    sites: ["liveinternet.ru"],
    paths: ["/journal_proc.php"],
    unwrap: { in: "param", names: ["url"], runsOn: true },
    example: [
      "https://www.liveinternet.ru/journal_proc.php?action=redirect&url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Eitaa redirect",
    about: "Logs which link in a message you open.",
    hosts: ["search.eitaa.com"],
    unwrap: { in: "param", names: ["url"] },
    example: [
      "https://search.eitaa.com/?url=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7",
      "https://example.org/article?id=7",
    ],
  },
  {
    name: "Bale and Virgool redirects",
    about: "Log which link in a message or a post you open.",
    hosts: ["l.ble.ir", "l.vrgl.ir"],
    unwrap: { in: "param", names: ["l"] },
    example: ["https://l.vrgl.ir/r?l=https%3A%2F%2Fexample.org%2Farticle%3Fid%3D7", "https://example.org/article?id=7"],
  },
];
