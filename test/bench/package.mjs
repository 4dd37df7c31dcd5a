import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { ROOT } from "../../scripts/lib/run.mjs";
import { interleave, median, report, timed } from "./measure.mjs";

const FILES_PER_FOLDER = 50;

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function install(user) {
  const npm = (cwd, ...args) => String(execFileSync("npm", args, { cwd, stdio: ["ignore", "pipe", "ignore"] }));
  const [{ filename }] = JSON.parse(npm(ROOT, "pack", "--json", "--ignore-scripts", "--pack-destination", user));
  writeFileSync(join(user, "package.json"), JSON.stringify({ type: "module" }));
  npm(user, "install", "--prefer-offline", `./${filename}`);
}

/** Minified for a browser, as a web developer's bundler would. */
async function bundleOf(user, name) {
  const input = join(user, `${name}.js`);
  writeFileSync(input, `import { ${name} } from "plainlink"; globalThis.used = ${name};`);
  const options = { write: false, rolldownOptions: { input } };
  return Buffer.from(
    (await build({ root: user, configFile: false, logLevel: "error", build: options })).output[0].code,
  );
}

function reportInstalled(user) {
  const modules = join(user, "node_modules");
  const files = readdirSync(modules, { recursive: true }).map((name) => statSync(join(modules, name)));
  const megabytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
  const { packages } = JSON.parse(readFileSync(join(user, "package-lock.json"), "utf8"));
  const scripts = Object.values(packages).filter(({ hasInstallScript }) => hasInstallScript).length;
  const figures = `${megabytes.toFixed(1)} MB, ${scripts} install scripts`;
  report("Files installed", figures, "12 MB, and none", megabytes <= 12 && scripts === 0);
}

function nodeIn(cwd, args, expectedStatus = 0) {
  return timed(() => {
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
    if (status !== expectedStatus) throw new Error(String(stderr));
  });
}

/** Each file has ten links, and one of them a tracker. */
function checkOf(user, count) {
  const cwd = join(user, `docs-${count}`);
  for (let index = 0; index < count; index++) {
    const folder = join(cwd, String(Math.floor(index / FILES_PER_FOLDER)));
    const lineOf = (_, line) => `See [it](https://a.example/${index}/${line}${line === 0 ? "?gclid=1" : ""}).\n\n`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${index}.md`), Array.from({ length: 10 }, lineOf).join(""));
  }
  writeFileSync(join(cwd, ".gitignore"), "*.log\nbuild/\n");
  return nodeIn(cwd, [join(user, "node_modules/plainlink/dist/cli/main.js"), "--check", "."], 1);
}

export async function benchPackage() {
  console.log("\nThe package, installed from its tarball");
  const user = mkdtempSync(join(tmpdir(), "plainlink-bench-"));
  install(user);
  const clean = gzipSync(await bundleOf(user, "clean")).length;
  report("import { clean }, bundled and gzipped", kilobytes(clean), "50 kB", clean <= 50_000);
  const setParam = (await bundleOf(user, "setParam")).length;
  report("import { setParam }, bundled", kilobytes(setParam), "under 5 kB", setParam < 5000);
  reportInstalled(user);

  writeFileSync(join(user, "empty.js"), "");
  writeFileSync(join(user, "first.js"), 'import { clean } from "plainlink"; clean("https://a.example/?gclid=1");');
  const starts = await interleave({ ours: nodeIn(user, ["first.js"]), empty: nodeIn(user, ["empty.js"]) }, 21);
  const [ours, empty] = [median(starts.ours), median(starts.empty)];
  const figures = `${ours.toFixed(0)} against ${empty.toFixed(0)} ms, ${(ours / empty).toFixed(1)}x`;
  report("First result in a new process", figures, "3x Node's own start", ours <= 3 * empty);

  const checks = await interleave({ small: checkOf(user, 1000), large: checkOf(user, 10_000) }, 3, 1);
  const [small, large] = [median(checks.small), median(checks.large)];
  const times = `${large.toFixed(0)} against ${small.toFixed(0)} ms, ${(large / small).toFixed(1)}x`;
  report("--check on 10,000 and 1,000 files", times, "about 10x (under 15x)", large < 15 * small);
  rmSync(user, { recursive: true });
}
