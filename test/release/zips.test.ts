import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import project from "../../package.json";
import { ROOT } from "../../scripts/lib/run.mjs";
import { releaseZips } from "../../scripts/lib/zip.mjs";
import { BROWSERS, startForTest } from "../support/index.ts";
import { copyOfProject, runIn, unpack, withBorrowedPackages } from "./folders.ts";

const fileOf = (name) => `plainlink-${project.version}-${name}.zip`;
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

const BUNDLED =
  `@adguard/agtree @lezer/common @lezer/highlight @lezer/markdown @preact/signals @preact/signals-core chardet entities
  fflate htmlparser2 jsonc-parser lean-qr preact punycode tldts valibot webextension-polyfill`.split(/\s+/);

let release = "";
const zipFor = (name) => readFileSync(join(release, fileOf(name)));

// As a reviewer at Mozilla would: from the source zip alone, somewhere else and in another time zone.
beforeAll(async () => {
  const copy = withBorrowedPackages(copyOfProject());
  await runIn(copy, ["npm", "run", "package"], { TZ: "Asia/Tehran" });
  release = join(copy, "release");
});

test("a second build gives the same three zips, byte for byte", () => {
  expect(readdirSync(release).sort()).toEqual([...["chromium", "firefox", "source"].map(fileOf), "store"]);
  for (const [name, zip] of Object.entries(releaseZips())) expect(digest(zipFor(name)), name).toBe(digest(zip));
});

describe.each(BROWSERS)("the zip for %s", (name) => {
  test("is at most 500 kB", () => {
    expect(zipFor(name).length).toBeLessThanOrEqual(500_000);
  });

  test("has the licences of what it bundles, and bundles no peer from the benchmark", () => {
    const folder = unpack(zipFor(name));
    const notices = readFileSync(join(folder, "THIRD-PARTY-LICENSES.md"), "utf8")
      .split(/^## (?=\S+ - \d)/m)
      .slice(1);
    expect(notices.map((notice) => notice.split(" ")[0]).sort()).toEqual(BUNDLED);
    for (const notice of notices)
      expect(notice).toMatch(/Permission is hereby granted|Mozilla Public License|Redistribution and use/);
    expect(readFileSync(join(folder, "LICENSE"), "utf8")).toMatch(/MIT License.*Public Suffix List/s);
  });

  test("loads and cleans a navigation", async () => {
    const session = await startForTest(name, { folder: unpack(zipFor(name)) });
    expect(await session.visit(await session.open(), "https://shop.example/?q=a%20b&utm_source=x&debug")).toEqual([
      "https://shop.example/?q=a%20b&debug",
    ]);
  });
});

test("web-ext lint finds no error in the zip for Firefox", async () => {
  const lint = ["lint", "--source-dir", unpack(zipFor("firefox")), "--output", "json", "--no-config-discovery"];
  const output = await runIn(ROOT, ["node_modules/.bin/web-ext", ...lint], { NO_UPDATE_NOTIFIER: "1" });
  expect(JSON.parse(output)).toMatchObject({ errors: [], metadata: { version: project.version } });
});

describe.each([
  ["chrome", "chromium"],
  ["edge", "chromium"],
  ["mozilla", "firefox"],
])("the files for %s's store", (store, build) => {
  const read = (file) => readFileSync(join(release, "store", store, file));
  const text = (file) => read(file).toString().trim();
  const sizeOf = (file) => `${read(file).readUInt32BE(16)}x${read(file).readUInt32BE(20)}`;

  test.each([
    ["en", /tracker.*short link to its own host.*Subscribe to a list.*Sync my settings/s],
    ["de", /Einstellungen/],
    ["es", /enlaces/],
    ["fr", /liens/],
    ["ja", /\p{sc=Katakana}{3}/u],
    ["pt_BR", /você/i],
    ["ru", /\p{sc=Cyrillic}{5}/u],
    ["fa", /\p{sc=Arab}{5}/u],
    ["zh_CN", /\p{sc=Han}{5}/u],
  ])("have a listing in %s, within every store's limits", (language, script) => {
    expect(text(`${language}/summary.txt`).length).toBeLessThanOrEqual(132);
    expect(text(`${language}/description.txt`)).toMatch(script);
    expect(text(`${language}/description.txt`)).toMatch(/^.{250,10000}$/s);
  });

  test("have images of the sizes that the stores take, and no two alike", () => {
    const images = readdirSync(join(release, "store", store), { recursive: true }).filter((file) =>
      file.endsWith(".png"),
    );
    expect(images.filter((file) => file.includes("screenshot")).map(sizeOf)).toEqual(Array(27).fill("1280x800"));
    expect(["icon-128x128.png", "logo-300x300.png", "tile-440x280.png"].map(sizeOf)).toEqual([
      "128x128",
      "300x300",
      "440x280",
    ]);
    expect(new Set(images.map((file) => digest(read(file)))).size).toBe(images.length);
  });

  test("give a reason for each of that build's permissions, and for no other", () => {
    const manifest = JSON.parse(readFileSync(join(unpack(zipFor(build)), "manifest.json"), "utf8"));
    const entries = text("permissions.txt")
      .split("\n\n")
      .map((entry) => entry.split("\n"));
    expect(entries.map(([name]) => name)).toEqual([...manifest.permissions, "http://*/*, https://*/*"]);
    for (const [, reason] of entries) expect(reason).toMatch(/^\S+ \S+ \S+/);
  });

  test.each([
    ["single-purpose.txt", "takes tracking out of links"],
    ["privacy-policy.txt", "What is stored"],
    ["reviewer-notes.txt", "npm run package -- --zips-only"],
    ["form.txt", "Web history"],
    ["privacy-policy.txt", "Limited Use"],
    ...["single-purpose.txt", "reviewer-notes.txt"].flatMap((file) =>
      ["short link", "subscribe", "sync"].map((phrase) => [file, phrase]),
    ),
  ])("have %s as plain text", (file, phrase) => {
    expect(text(file)).toContain(phrase);
    expect(text(file)).not.toMatch(/`|\]\(|^[|#]/m);
  });
});
