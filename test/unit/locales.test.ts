import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REASONS } from "../../src/core/engine/unlisted.ts";
import { ENGLISH } from "../../src/core/inspect/english.ts";
import { messagesIn } from "./messages.ts";

const LOCALES = readdirSync("public/_locales");
const english = messagesIn("en");
const guesses = Object.entries(REASONS).map(([reason, sentence]) => [`guess_${reason}`, sentence]);
const ofCore = Object.fromEntries([...Object.entries(ENGLISH), ...guesses].map(([key, message]) => [key, { message }]));
const placeholders = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, { message }]) => [key, [...new Set(message.match(/\$\d/g))].sort()]),
  );

test.each(LOCALES.filter((locale) => locale !== "en"))(
  "%s has the English keys, each with the same placeholders",
  (locale) => {
    expect(placeholders(messagesIn(locale))).toEqual(placeholders({ ...english, ...ofCore }));
  },
);

test.each(LOCALES)("%s names its own language", (locale) => {
  const tag = new Intl.Locale(messagesIn(locale).language.message).maximize();
  expect(tag.baseName).toBe(new Intl.Locale(locale.replace("_", "-")).maximize().baseName);
});

test("a description tells the translator what each placeholder is", () => {
  const undescribed = Object.entries(english).filter(([, { message, description = "" }]) =>
    message.match(/\$\d/g)?.some((placeholder) => !description.includes(`${placeholder}:`)),
  );
  expect(undescribed).toEqual([]);
});

test("every message is used", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const source = [...files.map((file) => `src/${file}`), "manifest.json", "scripts/store/listing.mjs"]
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  // A key like `popWarning_token` is put together from a kind.
  const spellings = (key) => [`"${key}"`, `__MSG_${key}__`, `\`${/^popView|^\w*?_/.exec(key)}$`];
  expect(Object.keys(english).filter((key) => !spellings(key).some((text) => source.includes(text)))).toEqual([]);
});

// Chromium reads `$1$2` as a variable named 1, and then refuses the whole extension.
test.each(LOCALES)("no two placeholders touch in %s", (locale) => {
  expect(Object.values(messagesIn(locale)).filter(({ message }) => /\$[\w@]+\$/.test(message))).toEqual([]);
});

test("no English sentence stands in both the core and the locales", () => {
  const sentences = new Set(
    Object.values(ofCore)
      .map(({ message }) => message.toLowerCase())
      .filter((text) => text.endsWith(".")),
  );
  expect(
    Object.entries(english).filter(([key, { message }]) => key in ofCore || sentences.has(message.toLowerCase())),
  ).toEqual([]);
});
