import type { CatalogueRule, Rule } from "./types.ts";

const LISTS = ["sites", "paths", "params", "prefixes"] as const;

/** Stands for a rule's name where the name would cost too many bytes. A test keeps the catalogue's apart. */
export function shortName(name: string): string {
  return [...name].reduce((hash, character) => (hash * 131 + character.charCodeAt(0)) % 1_679_609, 0).toString(36);
}

/**
 * The rules without their prose, as one string that a page only scans at load. A rule is its short name, its lists,
 * and the place of its remaining fields among those that rules share.
 */
export function packRules(rules: readonly CatalogueRule[]): string {
  const shared: string[] = [];
  const lines = rules.map(({ name, about: _about, example: _example, ...facts }) => {
    const fields: Record<string, unknown> = { ...facts };
    const lists = LISTS.map((key) => (fields[key] as string[] | undefined)?.join(" ") ?? "");
    for (const key of LISTS) delete fields[key];
    const rest = JSON.stringify(fields);
    if (!shared.includes(rest)) shared.push(rest);
    return [shortName(name), shared.indexOf(rest), ...lists].join("|").replace(/\|+$/, "");
  });
  return `${lines.join("^")}\n[${shared}]`;
}

export function unpackRules(packed: string): Rule[] {
  const [lines = "", rest = ""] = packed.split("\n");
  const shared = JSON.parse(rest) as object[];
  return lines.split("^").map((line) => {
    const [name = "", place, ...lists] = line.split("|");
    const listed = LISTS.flatMap((key, index) => (lists[index] ? [[key, lists[index].split(" ")]] : []));
    return { name, about: "", ...shared[Number(place)], ...Object.fromEntries(listed) };
  });
}
