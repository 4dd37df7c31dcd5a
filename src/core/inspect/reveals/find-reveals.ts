import { parseUrl } from "../../url/index.ts";
import { IN_ENGLISH } from "../english.ts";
import { revealSentence } from "../sentences.ts";
import { findEmails } from "./email.ts";
import { findExpiries } from "./expiry.ts";
import { groupsIn } from "./groups.ts";
import { findPlaces } from "./place.ts";
import { findSignIns } from "./sign-in.ts";
import { findTimes } from "./time.ts";
import type { Finder, Finding, Group, Reveal } from "./types.ts";

/** In the order in which they are told: what is about a person comes first. */
const FINDERS: readonly Finder[] = [findEmails, findPlaces, findSignIns, findExpiries, findTimes];
const MAX_OF_A_KIND = 10;

const factKey = ({ part: _, ...fact }: Finding): string => JSON.stringify(fact).toLowerCase();

/** Each fact once, where it is first found. */
function distinctFindings(find: Finder, groups: readonly Group[]): Map<string, Finding> {
  const findings = new Map<string, Finding>();
  for (const group of groups) {
    for (const finding of find(group)) {
      const key = factKey(finding);
      if (!findings.has(key)) findings.set(key, finding);
      if (findings.size === MAX_OF_A_KIND) return findings;
    }
  }
  return findings;
}

export function findReveals(hops: readonly string[], destination: string): Reveal[] {
  const last = hops.length - 1;
  const groupsOf = (text: string, hop: number): Group[] => {
    const url = parseUrl(text);
    return url ? groupsIn(url, { hop, inWrapper: hop < last }) : [];
  };
  // A wrapper holds all that its target does, so the innermost URL is read first and gets the credit.
  const groups = hops.map(groupsOf).reverse().flat();
  const cleanGroups = destination === hops[0] ? groups : groupsOf(destination, last);
  return FINDERS.flatMap((find) => {
    const findings = distinctFindings(find, groups);
    const kept = findings.size === 0 || cleanGroups === groups ? findings : distinctFindings(find, cleanGroups);
    return Array.from(findings, ([key, finding]) => ({
      ...finding,
      inDestination: kept.has(key),
      sentence: revealSentence(finding, IN_ENGLISH),
    }));
  });
}
