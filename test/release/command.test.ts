import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { SAVED_TABLES } from "../fixtures/text-files.ts";
import { folderWith, MAIN, plainlink } from "./folders.ts";

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;

test("URLs print one to a line, in the chosen context", () => {
  const item = "https://www.amazon.com/Desk-Lamp/dp/B08N5WRWNW";
  expect(plainlink([`${DIRTY},b`, item])).toMatchObject({ status: 0, out: `${PAGE}\n${item}\n`, error: "" });
  expect(plainlink(["--context", "shortest", item]).out).toBe("https://www.amazon.com/dp/B08N5WRWNW\n");
});

test("standard input prints as cleaned text, and a skipped link is named beside it", () => {
  const input = `${DIRTY}\r\n\`${DIRTY}\``;
  expect(plainlink([], { input })).toMatchObject({
    status: 0,
    out: `${PAGE}\r\n\`${DIRTY}\``,
    error: `plainlink: (standard input):2: skipped, as it is in code or is an id: ${DIRTY}\n`,
  });
  expect(plainlink(["--format=text", "-"], { input }).out).toBe(`${PAGE}\r\n\`${PAGE}\``);
});

test("a table comes out alike however it was saved", () => {
  const cwd = folderWith(Object.fromEntries(SAVED_TABLES.map(({ encoding, dirty }) => [`${encoding}.csv`, dirty])));
  expect(plainlink(["--write", ...readdirSync(cwd)], { cwd })).toMatchObject({
    status: 0,
    error: "10 links cleaned in 5 of 5 files.\n",
  });
  for (const { encoding, dirty, clean } of SAVED_TABLES) {
    expect(new Uint8Array(readFileSync(join(cwd, `${encoding}.csv`))), encoding).toEqual(clean);
    expect(plainlink([], { input: dirty }).bytes, encoding).toEqual(clean);
  }
});

test("in a file that is not Unicode, no word behind a link goes with its tracker", () => {
  // "很好" in GBK, and a closing guillemet in Windows-1252.
  for (const rest of ["\xba\xdc\xba\xc3", "\xbb"]) {
    const input = Buffer.from(`\xab${DIRTY}${rest}\n`, "latin1");
    const { bytes, error } = plainlink(["--encoding", "iso-8859-2"], { input });
    expect([Buffer.from(bytes), error]).toEqual([input, expect.stringContaining("its end is unclear")]);
  }
});

test("--write follows a link, keeps the mode, leaves a clean file alone, and goes on behind a bad one", () => {
  const cwd = folderWith({ "a.txt": DIRTY, "clean.txt": PAGE });
  chmodSync(join(cwd, "a.txt"), 0o750);
  symlinkSync("a.txt", join(cwd, "link.txt"));
  const { ino } = statSync(join(cwd, "clean.txt"));
  expect(plainlink(["--write", "missing.txt", "link.txt", "clean.txt"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe(PAGE);
  expect(statSync(join(cwd, "a.txt")).mode & 0o777).toBe(0o750);
  expect(lstatSync(join(cwd, "link.txt")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "clean.txt")).ino).toBe(ino);
  expect(readdirSync(cwd).sort()).toEqual(["a.txt", "clean.txt", "link.txt"]);
});

/** Runs `--write` on a file, and calls `interfere` once the temporary file is there. */
async function whileWriting(interfere) {
  const content = `${DIRTY}\n`;
  const cwd = folderWith({ "a.txt": content });
  // The command stops itself when it opens its temporary file for writing, so that the test is never too late.
  const stop = `import fs from "node:fs"; const { open } = fs;
    fs.open = (...args) => open(...args.slice(0, -1), (...result) => {
      if (args[1] === "w") process.kill(process.pid, "SIGSTOP");
      args.at(-1)(...result);
    });`;
  const child = spawn(process.execPath, ["--import", `data:text/javascript,${stop}`, MAIN, "--write", "a.txt"], {
    cwd,
  });
  await expect.poll(() => readFileSync(`/proc/${child.pid}/stat`, "utf8"), { timeout: 30_000 }).toMatch(/\) T /);
  expect(readdirSync(cwd)).toHaveLength(2);
  interfere(child, join(cwd, "a.txt"));
  child.kill("SIGCONT");
  const [[status], errors] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
  expect(readdirSync(cwd)).toEqual(["a.txt"]);
  return { status, error: errors.join(""), added: readFileSync(join(cwd, "a.txt"), "utf8").replace(content, "") };
}

test("--write refuses a file that another program has written to meanwhile", async () => {
  expect(await whileWriting((_child, file) => appendFileSync(file, "one more\n"))).toEqual({
    status: 2,
    error: expect.stringContaining("a.txt: another program changed it meanwhile"),
    added: "one more\n",
  });
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("--write leaves the file and nothing else after %s", async (signal) => {
  expect(await whileWriting((child) => child.kill(signal))).toMatchObject({ status: null, added: "" });
});

test("--json escapes what cannot be seen, and --encoding says how to read a file", () => {
  const { out } = plainlink(["--json", `${PAGE}/a\u202eb\u{e0061}?gclid=1`]);
  expect(out).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(out).url).toBe(`${PAGE}/a\u202eb\u{e0061}`);
  const input = Buffer.from(`\xde\xf0 ${DIRTY}`, "latin1");
  expect(JSON.parse(plainlink(["--json", "--encoding", "windows-1254"], { input }).out).text).toBe(`Şğ ${PAGE}`);
});

test("--check lists file and line, and exits 1 only if something would change", () => {
  const cwd = folderWith({ "a.md": `# A\r\n\r\n[a](${DIRTY})\r\n`, "b.md": `${PAGE} \`${DIRTY}\`` });
  expect(plainlink(["--check", "a.md", "b.md"], { cwd })).toMatchObject({
    status: 1,
    out: `a.md:3: ${DIRTY} -> ${PAGE} (UTM campaign tags)\n`,
  });
  expect(readFileSync(join(cwd, "a.md"), "utf8")).toContain(DIRTY);
  expect(plainlink(["--check", "b.md", PAGE], { cwd })).toMatchObject({ status: 0, out: "" });
});

test("--json prints a line for each input, under the rules of --settings", () => {
  const settings = { version: 1, ownRules: [{ name: "Mine", about: "", params: ["zq"] }] };
  const cwd = folderWith({ "s.json": Buffer.from(`\ufeff${JSON.stringify(settings)}`, "utf16le"), "a.txt": DIRTY });
  const lines = plainlink(["--json", "--settings", "s.json", `${PAGE}?zq=1`, "a.txt"], { cwd })
    .out.trim()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { url: PAGE, changes: [{ rule: "Mine" }] },
    { file: "a.txt", format: "text", text: PAGE, changes: [{ text: "utm_source=x" }], skipped: [] },
  ]);
});

test("--explain takes a link as it was pasted", () => {
  const target = encodeURIComponent("https://bank.example@other.example/?to=ann@mail.example&gclid=1");
  const { out } = plainlink(["--explain", `Look: hxxps://l.facebook[.]com/l.php?u=${target}.`]);
  expect(out).toMatch(
    /Host: +other\.example\n +Through: +l\.facebook\.com\n +Warning: .+\n +Reveals: .*ann@mail\.example/,
  );
  expect(JSON.parse(plainlink(["--explain", "--json"], { input: DIRTY }).out)).toMatchObject({ destination: PAGE });
});

test("--help and --version", () => {
  expect(plainlink(["--help"])).toMatchObject({ status: 0, out: expect.stringContaining("--settings FILE") });
  expect(plainlink(["--version"]).out).toBe(
    `${JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version}\n`,
  );
});

test.each([
  ["--wirte a.txt", "--wirte"],
  ["--format", "--format"],
  ["--format pdf", '"pdf"'],
  ["--encoding klingon", '"klingon"'],
  ["--encoding utf-16le odd.txt", "odd.txt: it is not a text file in utf-16le"],
  ["--write --check a.txt", "--check"],
  ["--write", "standard input"],
  ["missing.txt", "missing.txt: no such file"],
  [".", "directory"],
  ["book.xlsx", "book.xlsx: it is not a text file"],
  ["--settings a.txt", "a.txt: it is not JSON"],
  ["--settings bad.json", "switches.copies"],
  ["--diff --write a.txt", "--diff"],
  ["--diff https://a.example/", "not a URL"],
  ["--explain hello", "hello"],
])("%s gets one line that names the fault", (args, name) => {
  const cwd = folderWith({
    "a.txt": DIRTY,
    "odd.txt": "abc",
    "book.xlsx": "PK\x03\x04\x14\0\0\0",
    "bad.json": '{"switches":{"copies":1}}',
  });
  const { status, out, error } = plainlink(args.split(" "), { cwd });
  expect({ status, out }).toEqual({ status: 2, out: "" });
  expect(error).toMatch(/^plainlink: .+\n$/);
  expect(error).toContain(name);
});

test("a closed pipe is no error", async () => {
  const cwd = folderWith({ "a.txt": `${PAGE}\n`.repeat(30_000) });
  const child = spawn(process.execPath, [MAIN, "a.txt", "a.txt"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  const [[status], errors] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
  expect({ status, errors }).toEqual({ status: 0, errors: [] });
});
