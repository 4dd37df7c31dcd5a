import type { Cleaner } from "../core/index.ts";
import type { Explained } from "../core/inspect/index.ts";
import { type Arguments, STANDARD_INPUT } from "./arguments.ts";
import { readTextFile } from "./files.ts";
import { Failure, print, printJson } from "./output.ts";

function describe(explained: Explained): string[] {
  const { url, joined, hops, destination, host, opaque, shortLink, likelyTarget, warnings, reveals, suspects } =
    explained;
  const hidden = shortLink?.hides === "sharer" ? "where it goes, and who shared it" : "where it goes";
  const rows = [
    ...(joined ? [["Or", `${joined}, if it goes on behind the break`]] : []),
    [opaque ? "First to" : "Goes to", destination],
    ...(host ? [["Host", host]] : []),
    ...hops.slice(0, -1).map((hop) => ["Through", hop.host]),
    ...(likelyTarget ? [["Redirect", `Probably leads to ${likelyTarget}`]] : []),
    ...(shortLink ? [["Short link", `Only ${shortLink.host} knows ${hidden}.`]] : []),
    ...(opaque && !shortLink ? [["Redirect", "Where it leads cannot be read."]] : []),
    ...warnings.map(({ sentence }) => ["Warning", sentence]),
    ...reveals.map(({ sentence }) => ["Reveals", sentence]),
    ...suspects.map(({ name, about }) => ["Suspect", `${name}: ${about}`]),
  ];
  return [url, ...rows.map(([label, value]) => `  ${`${label}:`.padEnd(12)}${value}`)];
}

/** An argument is text as people paste it, never a file. Each link in it is explained. */
export async function explainInput(cleaner: Cleaner, input: string, { json, encoding }: Arguments): Promise<void> {
  const text = input === STANDARD_INPUT ? (await readTextFile(input, encoding)).text : input;
  const first = cleaner.explain(text);
  const others = first.ok ? first.links.slice(1).map(cleaner.explain) : [];
  for (const explanation of [first, ...others]) {
    if (json) printJson(explanation);
    else if (explanation.ok) print(describe(explanation));
  }
  if (!first.ok) throw new Failure(`cannot explain "${text.trim().slice(0, 100)}": ${first.reason}`);
}
