import type { ComponentChild, JSX } from "preact";
import { codePointName, findInvisible, showMasks } from "../core/inspect/index.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Laying out megabytes of text would freeze the page. */
const MAX_SHOWN = 20_000;

/** Left alone, two Persian path segments would swap places around their slash. */
function isolateWords(text: string): ComponentChild {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return text
    .split(/([/?&=#.:@]|%[0-9a-f]{2})/i)
    .map((word) => (RIGHT_TO_LEFT.test(word) ? <bdi key={null}>{word}</bdi> : word));
}

/** Text from a URL, in its true order and with invisible characters spelled out. Put it inside a `.url` element. */
export function UrlText({ text, limit = MAX_SHOWN }: { readonly text: string; readonly limit?: number }): JSX.Element {
  const start = text.length > limit ? `${text.slice(0, limit).replace(/\p{Cs}$/u, "")}…` : text;
  const shown = showMasks(start);
  const pieces: ComponentChild[] = [];
  let position = 0;
  for (const { character, index } of findInvisible(shown)) {
    pieces.push(isolateWords(shown.slice(position, index)), <span class="escaped">{codePointName(character)}</span>);
    position = index + character.length;
  }
  return <>{[...pieces, isolateWords(shown.slice(position))]}</>;
}
