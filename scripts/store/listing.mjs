import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { distOf } from "../lib/build.mjs";
import { ROOT } from "../lib/run.mjs";

// The stores' texts are cut from the docs and the messages, so that no fact is written twice.

export const LANGUAGES = readdirSync(join(ROOT, "public/_locales"));

/** Each store, and the build that it takes. */
export const STORES = { chrome: "chromium", edge: "chromium", mozilla: "firefox" };

const SWITCHES = [
  "optNavigation",
  "optWrappers",
  "optCopies",
  "optLabels",
  "optGuesses",
  "optAddressBar",
  "optPings",
  "optPastes",
];

/** The messages that describe the product, each a heading and its sentence. */
const FEATURES = SWITCHES.map((key) => [key, `${key}About`]);
/** Chrome and Mozilla want the listing to name each feature that sends something. */
const SENDING = [
  ["findWhereItGoes", "listingShortLinks"],
  ["optSubscribeTitle", "optSubscribeHint"],
  ["optSync", "optSyncAbout"],
];

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const readDoc = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

export function messagesOf(language) {
  const messages = readJson(ROOT, "public/_locales", language, "messages.json");
  return (key) => {
    if (!messages[key] || messages[key].message.includes("$"))
      throw new Error(`The listing needs the plain message ${key}.`);
    return messages[key].message;
  };
}

function section(markdown, heading) {
  const found = markdown.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  if (!found) throw new Error(`The docs have no section "${heading}".`);
  return found.slice(heading.length).trim();
}

const cellsOf = (row) =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

function tableAsList(table) {
  const [header, , ...rows] = table.trim().split("\n").map(cellsOf);
  const line = ([first, ...rest]) =>
    `- ${first}\n${rest.map((cell, index) => `  ${header[index + 1]}: ${cell}\n`).join("")}`;
  return rows.map(line).join("");
}

/** The stores' fields take no Markdown, and keep each line break. */
function plain(markdown) {
  const text = markdown
    .replace(/(?<=^[^|#`\n].*)\n *(?=[^\n|#`-]|`[^`])(?!\d+\. )/gm, " ")
    .replace(/(?:^\|.*\n?)+/gm, tableAsList)
    .replace(/\[([^\]]+)\]\(([^)]+)\)/g, (_link, label, target) =>
      target.startsWith("http") ? `${label} (${target})` : label,
    )
    .replace(/^```.*\n|^#+ |`|\*\*/gm, "");
  return `${text.trim()}\n`;
}

function description(language) {
  const message = messagesOf(language);
  const listed = (features) => features.map(([heading, sentence]) => `• ${message(heading)}\n${message(sentence)}`);
  const paragraphs = [
    message("extensionDescription"),
    ...listed(FEATURES),
    ...["optWelcomeUse", "listingData", "optPermissionsHint"].map(message),
    ...listed(SENDING),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** One reason for each permission in that build's manifest. */
function permissions(build) {
  const rows = section(readDoc("privacy.md"), "Permissions").split("\n").map(cellsOf);
  const reasonOf = (text) => {
    const reason = rows.find(([name]) => name?.includes(text))?.at(-1);
    if (!reason) throw new Error(`docs/privacy.md gives no reason for ${text}.`);
    return plain(reason);
  };
  const manifest = readJson(distOf(build), "manifest.json");
  return [
    ...manifest.permissions.map((name) => `${name}\n${reasonOf(`\`${name}\``)}`),
    `${manifest.host_permissions.join(", ")}\n${reasonOf("http and https")}`,
  ].join("\n");
}

/** By file name, the texts that one store asks for. */
export function listingFor(store) {
  const releasing = readDoc("releasing.md");
  const translated = LANGUAGES.flatMap((language) => [
    [`${language}/name.txt`, `${messagesOf(language)("extensionName")}\n`],
    [`${language}/summary.txt`, `${messagesOf(language)("extensionDescription")}\n`],
    [`${language}/description.txt`, description(language)],
  ]);
  return {
    ...Object.fromEntries(translated),
    "form.txt": plain(section(releasing, "The stores' forms")),
    "single-purpose.txt": plain(section(releasing, "Single purpose")),
    "permissions.txt": permissions(STORES[store]),
    "privacy-policy.txt": plain(readDoc("privacy.md")),
    "reviewer-notes.txt": plain(section(releasing, "Notes for reviewers")),
  };
}
