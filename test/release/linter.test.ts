import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { isWalked } from "../../src/cli/file-kinds.ts";
import { CLEANED_REPOSITORY, contentsOf, REPOSITORY } from "../fixtures/repository.ts";
import { folderWith, MAIN, plainlink } from "./folders.ts";

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;
const placesIn = ({ out }) => out.match(/^.*?:\d+(?=: )/gm);

test("--check goes through a repository, and --write says the same and leaves nothing to find", () => {
  const cwd = folderWith(REPOSITORY);
  symlinkSync(folderWith({ "outside.md": DIRTY }), join(cwd, "linked"));
  const check = plainlink(["--check", "."], { cwd });
  expect(check.status).toBe(1);
  expect(check.out).toContain(`README.md:1: ${DIRTY} -> ${PAGE} (UTM campaign tags)\n`);
  expect(check.error).toMatch(/\n8 links to clean in 7 of 7 files. 2 links skipped. 10 other files passed over.\n$/);
  expect(contentsOf(cwd)).toEqual(REPOSITORY);
  expect(plainlink(["--write", "."], { cwd })).toMatchObject({ status: 0, out: check.out });
  expect(contentsOf(cwd)).toEqual(CLEANED_REPOSITORY);
  expect(plainlink(["--check", "."], { cwd })).toMatchObject({ status: 0, out: "" });
});

test("from a folder inside, the settings and the ignore files above it hold", () => {
  const cwd = join(folderWith({ ...REPOSITORY, "docs/own.md": `${PAGE}?zq=1` }), "docs");
  expect(placesIn(plainlink(["--check", "*.md"], { cwd }))).toEqual(["[id] page.md:1", "kept.tmp.md:1", "own.md:1"]);
});

test("takes globs, a name that looks like one, and each file once", () => {
  const cwd = folderWith(REPOSITORY);
  const check = (...inputs) => plainlink(["--check", ...inputs], { cwd });
  expect(placesIn(check("**/*.{rst,html}", "docs/guide.rst"))).toEqual(["docs/guide.rst:1", "docs/page.html:1"]);
  expect(placesIn(check("docs/[id] page.md"))).toEqual(["docs/[id] page.md:1"]);
  expect(check("docs/*.mdx")).toMatchObject({ status: 2, error: expect.stringContaining("docs/*.mdx: no such file") });
});

test("of the files that a hook passes, programs, pictures and ignored ones are passed over", () => {
  const cwd = folderWith({ ...REPOSITORY, program: "\x7fELF\0\0\0\0", Makefile: DIRTY });
  const others = ["logo.png", "logo.svg", "tool.py", "run", "program", "Makefile", "package-lock.json"];
  const { status, out, error } = plainlink(["--write", ...others, "vendor/notes.txt"], { cwd });
  expect({ status, out }).toEqual({ status: 0, out: "" });
  expect(error.match(/[\w.-]+(?=: passed over)/g)).toEqual(others);
  expect(contentsOf(cwd)).toEqual(REPOSITORY);
  expect(plainlink(["tool.py"], { cwd }).out).toBe(REPOSITORY["tool.py"]);
  expect(plainlink(["--write", "--format", "text", "tool.py", "logo.png"], { cwd }).status).toBe(0);
  expect(contentsOf(cwd)["tool.py"]).toBe(`"""See ${PAGE}"""\n`);
});

test.each([
  ["mail.eml", REPOSITORY["mail.eml"], "quoted-printable"],
  ["mail.txt", `From a\nContent-Transfer-Encoding: BASE64\r\n\r\n${btoa(DIRTY)}`, "base64"],
  ["letter.rtf", `{\\rtf1 ${DIRTY}}`, "Rich Text"],
  ["paper.pdf", `%PDF-1.4 ${DIRTY}`, "not a text file"],
])("%s, which we cannot clean, does not pass as clean", (name, content, cause) => {
  const { status, error } = plainlink(["--check", name], { cwd: folderWith({ [name]: content }) });
  expect({ status, error }).toEqual({ status: 2, error: expect.stringMatching(`${name}: .*${cause}`) });
});

test("--diff changes nothing, and Git applies it with the result of --write", () => {
  const lines = Array.from({ length: 40 }, (_, index) => ([0, 5, 20, 39].includes(index) ? DIRTY : `Line ${index}`));
  const files = { ...REPOSITORY, "long.txt": lines.join("\n"), "old.txt": Buffer.from(`caf\xe9 ${DIRTY}\n`, "latin1") };
  const [cwd, written] = [folderWith(files), folderWith(files)];
  const { status, out, bytes } = plainlink(["--diff", "."], { cwd });
  expect([status, contentsOf(cwd)]).toEqual([0, REPOSITORY]);
  expect(plainlink(["--check", "--diff", "."], { cwd })).toMatchObject({ status: 1, out });
  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: bytes });
  plainlink(["--write", "."], { cwd: written });
  for (const name of Object.keys(files))
    expect(readFileSync(join(cwd, name)), name).toEqual(readFileSync(join(written, name)));
});

test("--check --json gives lines, and not the file's text", () => {
  const cwd = folderWith({ "a.md": `Words\n\n${DIRTY}\n\`${DIRTY}\`` });
  const { text, ...result } = JSON.parse(plainlink(["--check", "--json", "."], { cwd }).out);
  expect(text).toBeUndefined();
  expect(result).toMatchObject({
    file: "a.md",
    links: [{ line: 3, from: DIRTY, to: PAGE, rules: ["UTM campaign tags"] }],
    changes: [{ line: 3, text: "utm_source=x" }],
    skipped: [{ line: 4, reason: "code" }],
  });
});

test.each([
  ['{\n  // Ours\n  "ownRules": [\n    { "params": ["a"] }\n    { "params": ["b"] }\n  ]\n}', "not JSON (line 5)"],
  ['{\r\n  "ownRules": [\r\n    {},\r\n    { "sites": [7] },\r\n  ],\r\n}', '"ownRules.1.sites.0". (line 4)'],
  ['{\n\n  "swiches": {}\n}', '"swiches". (line 3)'],
])("an error in .plainlink.json names its line", (settings, cause) => {
  const { status, error } = plainlink([DIRTY], { cwd: folderWith({ ".plainlink.json": settings }) });
  expect({ status, error }).toEqual({ status: 2, error: expect.stringContaining(cause) });
});

test("colour and progress show on a terminal alone", () => {
  const cwd = folderWith({ "a.md": DIRTY, "b.md": PAGE });
  // The clock jumps, as if each file took a second.
  const slow = "data:text/javascript,let now=0;performance.now=()=>now+=1000";
  const command = `"${process.execPath}" --import "${slow}" "${MAIN}" --check .`;
  const env = { PATH: process.env.PATH, TERM: "xterm" };
  const onTerminal = (more = {}) =>
    String(spawnSync("script", ["-qc", command, "/dev/null"], { cwd, env: { ...env, ...more } }).stdout);
  expect(onTerminal()).toContain(`\x1b[32m${PAGE}\x1b[39m`);
  expect(onTerminal()).toContain("1 of 2 files\r\x1b[K1 link to clean");
  expect(onTerminal({ NO_COLOR: "1" })).toContain(`${DIRTY} -> ${PAGE}`);
  const piped = spawnSync(`${command} 2>&1`, { cwd, env, shell: true });
  expect(String(piped.stdout)).toMatch(/^a\.md:1: [ -~]+\n1 link to clean in 1 of 2 files\.\n$/);
});

test("the hooks ask for the endings that a walk takes", () => {
  const hooks = readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8");
  const pattern = new RegExp(/\(\?i\)(\S+)/.exec(hooks)[1], "i");
  const names = "md MDX qmd htm xml atom csv tab jsonl rst adoc txt py png eml svg".split(" ").map((end) => `a.${end}`);
  expect(names.filter((name) => pattern.test(name))).toEqual(names.filter(isWalked));
});
