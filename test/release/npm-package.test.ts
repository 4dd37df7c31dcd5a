import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { CLEANED_REPOSITORY, contentsOf, REPOSITORY } from "../fixtures/repository.ts";
import { BROWSERS } from "../support/index.ts";
import { copyOfProject, folderWith, newFolder, plainlink, runIn, withBorrowedPackages } from "./folders.ts";

const PROGRAM = `import { type Change, clean, cleanText, createCleaner, inspect } from "plainlink";
const { url, changes } = clean("https://shop.example.co.uk/?id=7&utm_source=news", { context: "navigate" });
const first: Change | undefined = changes[0];
const parts = inspect(url);
console.log(url, first?.text, parts.ok && parts.domain);
const ownRules = [{ params: ["zq"] }, { sites: ["a.example"], keep: { params: ["gclid"] } }];
console.log(createCleaner({ ownRules }).clean("https://a.example/?zq=1").url, cleanText("youtu.be/a?si=1").links[0]?.to);
const asImported = { version: 1, ownRules: [{ sites: ["a.example"], keep: "all" }] };
const frozen = { pausedSites: ["a.example"], lists: [{ name: "Ours", rules: [{ params: ["a"] }] }] } as const;
createCleaner(asImported);
createCleaner(frozen);
// @ts-expect-error: a list is no number.
export const bad = () => createCleaner({ ownRules: [{ params: 7 }] });
// @ts-expect-error: without types, this would pass.
export const wrong: number = url;
`;

async function expectUsableInstallOf(specifier) {
  const user = newFolder();
  writeFileSync(join(user, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(user, "main.ts"), PROGRAM);
  await runIn(user, ["npm", "install", specifier]);
  await runIn(user, [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts"]);
  expect(await runIn(user, ["node", "main.js"])).toBe(
    "https://shop.example.co.uk/?id=7 utm_source=news example.co.uk\nhttps://a.example/ youtu.be/a\n",
  );
  writeFileSync(join(user, "links.md"), "[a](https://a.example/?gclid=1)\n");
  const command = [join(user, "node_modules/.bin/plainlink"), "https://a.example/?id=7&gclid=1", "links.md"];
  expect(await runIn(user, command)).toBe("https://a.example/?id=7\n[a](https://a.example/)\n");
  const linting = { cwd: folderWith(REPOSITORY), main: join(user, "node_modules/.bin/plainlink") };
  expect(["--check", "--write", "--check"].map((mode) => plainlink([mode, "."], linting).status)).toEqual([1, 0, 0]);
  expect(contentsOf(linting.cwd)).toEqual(CLEANED_REPOSITORY);
  const { packages } = JSON.parse(readFileSync(join(user, "package-lock.json"), "utf8"));
  const isUnwanted = (name) => packages[name].hasInstallScript || /agtree|preact|lean-qr/.test(name);
  expect(Object.keys(packages).filter(isUnwanted)).toEqual([]);
  for (const name of BROWSERS) {
    const extension = join(user, "node_modules/plainlink/dist", name);
    const { action, background } = JSON.parse(readFileSync(join(extension, "manifest.json"), "utf8"));
    const files = [
      action.default_popup,
      background.scripts?.[0] ?? background.service_worker,
      "src/content/isolated.js",
      "_locales/en/messages.json",
    ];
    expect(files.filter((file) => !existsSync(join(extension, file)))).toEqual([]);
  }
}

async function committedCopy() {
  const copy = copyOfProject();
  const git = ["git", "-c", "user.name=Plainlink", "-c", "user.email=", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--all"], ["commit", "--message=Test"]]) await runIn(copy, [...git, ...args]);
  return copy;
}

test(".gitignore hides no source file", async () => {
  const untracked = ["git", "ls-files", "--others", "--ignored", "--exclude-from=.gitignore"];
  expect(await runIn(await committedCopy(), untracked)).toBe("");
});

test("the tarball gives a typed core, the command and both extensions", async () => {
  const copy = withBorrowedPackages(copyOfProject());
  // As pre-commit reads it.
  const filename = (await runIn(copy, ["npm", "pack"])).trim();
  await expectUsableInstallOf(join(copy, filename));
});

test("so does a git URL", async () => {
  await expectUsableInstallOf(`git+${pathToFileURL(await committedCopy())}`);
});
