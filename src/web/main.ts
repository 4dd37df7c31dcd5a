import { setMessages } from "../platform/i18n.ts";
import "../ui/theme.css";
import "../ui/controls/controls.css";
import "../ui/cards/cards.css";
import "../ui/inspector/styles/index.css";
import "./web.css";

type Messages = Parameters<typeof setMessages>[0];

const LOCALES = import.meta.glob<Messages>("../../public/_locales/*/messages.json", { import: "default" });

/** `pt` and `pt-PT` both get `pt_BR`. No two of our locales share a language. */
function loaderFor(tag: string): (() => Promise<Messages>) | undefined {
  const [language] = tag.toLowerCase().split("-");
  return Object.entries(LOCALES).find(([path]) => path.split("/").at(-2)?.split("_")[0] === language)?.[1];
}

// The page's modules read their messages as they load.
const load = [...navigator.languages, "en"].map(loaderFor).find(Boolean);
setMessages((await load?.()) ?? {});
await import("./start.tsx");
