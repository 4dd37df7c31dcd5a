import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

/** A private X display, with its real pointer, keyboard and clipboard. */
export async function startDesktop() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  const env = {
    ...process.env,
    DISPLAY: `:${String(number).trim()}`,
    WAYLAND_DISPLAY: undefined,
    XDG_SESSION_TYPE: "x11",
  };
  const run = async (program, ...args) =>
    (await promisify(execFile)(program, args.map(String), { env, timeout: 10_000 })).stdout;

  const desktop = {
    env,
    xdotool: (...args) => run("xdotool", ...args),
    /** Empty when the clipboard has no such format. */
    clipboard: (format = "UTF8_STRING") => run("xclip", "-o", "-selection", "clipboard", "-t", format).catch(() => ""),
    async setClipboard(text) {
      const xclip = spawn("xclip", ["-selection", "clipboard"], { env, stdio: ["pipe", "ignore", "ignore"] });
      xclip.stdin.end(text);
      await once(xclip, "exit");
    },
    close: () => server.kill(),
  };
  return desktop;
}
