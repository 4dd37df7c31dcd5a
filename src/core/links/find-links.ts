import { type LinkEnd, readLinkEnd } from "./link-end.ts";

export interface TextLink extends LinkEnd {
  readonly start: number;
}

/** The http and https links of a plain text, in order. */
export function* eachLink(text: string): Generator<TextLink> {
  const linkStart = /https?:\/\/(?=[\p{L}\p{N}[])/giu;
  for (let found = linkStart.exec(text); found; found = linkStart.exec(text)) {
    const ends = readLinkEnd(text, found.index, linkStart.lastIndex);
    if (ends.latestEnd <= linkStart.lastIndex) continue;
    linkStart.lastIndex = ends.latestEnd;
    yield { start: found.index, ...ends };
  }
}

export function findLinks(text: string): TextLink[] {
  return [...eachLink(text)];
}
