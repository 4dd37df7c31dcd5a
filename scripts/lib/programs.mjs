import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./run.mjs";

const hasFont = (pattern) => spawnSync("fc-list", [pattern]).stdout?.length > 0;

const PROGRAMS = {
  chromium: {
    variable: "CHROMIUM_BIN",
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome.exe",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    packages: { apt: "chromium", dnf: "chromium", pacman: "chromium", brew: "google-chrome", winget: "Google.Chrome" },
  },
  firefox: {
    variable: "FIREFOX_BIN",
    names: [
      "firefox",
      "firefox-esr",
      "firefox.exe",
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    packages: { apt: "firefox-esr", winget: "Mozilla.Firefox" },
  },
  Xvfb: { packages: { apt: "xvfb", dnf: "xorg-x11-server-Xvfb", pacman: "xorg-server-xvfb" } },
  // For screenshots in Chinese and Persian. macOS and Windows come with such fonts.
  fonts: {
    find: () => process.platform !== "linux" || [":lang=zh", ":lang=fa"].every(hasFont),
    packages: { apt: "fonts-wqy-microhei fonts-dejavu-core", dnf: "wqy-microhei-fonts", pacman: "wqy-microhei" },
  },
  // The notice's tests run in each of these two.
  systemFonts: {
    find: () => ["DejaVu Sans", "Noto Sans"].every(hasFont),
    packages: {
      apt: "fonts-dejavu-core fonts-noto-core",
      dnf: "dejavu-sans-fonts google-noto-sans-fonts",
      pacman: "ttf-dejavu noto-fonts",
    },
  },
  xdotool: {},
  xclip: {},
  openssl: {},
  git: {},
};

const INSTALLERS = {
  dnf: "sudo dnf install",
  pacman: "sudo pacman -S",
  apt: "sudo apt-get install",
  brew: "brew install",
  winget: "winget install",
};

function onPath(name) {
  const places = /[/\\]/.test(name) ? [name] : (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name));
  return places.find((place) => existsSync(place));
}

export function findProgram(program) {
  const { variable, names = [program], find } = PROGRAMS[program];
  if (find) return find();
  const named = variable && process.env[variable];
  if (named) return onPath(named) ?? fail(`${variable} names ${named}, which does not exist.`);
  return names.map(onPath).find(Boolean);
}

const isDebian = () => existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/** On Debian, installs what is missing. Elsewhere, gives a message with the command that would. */
export function tryPrograms(programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length === 0) return null;
  const packagesFor = (installer) =>
    missing.flatMap((program) => (PROGRAMS[program].packages?.[installer] ?? program).split(" "));
  if (!isDebian()) {
    const usual = { darwin: "brew", win32: "winget" }[process.platform];
    const installer = usual ?? Object.keys(INSTALLERS).find(onPath) ?? "apt";
    const command = `${INSTALLERS[installer]} ${packagesFor(installer).join(" ")}`;
    return `Missing: ${missing.join(", ")}. Run:\n\n  ${command}\n\nCHROMIUM_BIN and FIREFOX_BIN can name a browser.`;
  }
  console.log(`Missing: ${missing.join(", ")}. Installing Debian's ${packagesFor("apt").join(", ")} with apt-get.`);
  const apt = (...args) => {
    const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    const [first, ...rest] = process.getuid() === 0 ? command : ["sudo", ...command];
    run(first, rest);
  };
  apt("update");
  apt("install", "-y", "--no-install-recommends", ...packagesFor("apt"));
  return null;
}

export function ensurePrograms(programs) {
  const missing = tryPrograms(programs);
  if (missing) fail(missing);
}
