import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { afterAll, expect } from "vitest";
import { until } from "../support/index.ts";

const SHOWN = "[data-section]:not([hidden])";

/** One section of the options page. These act through the DOM, which also works while another tab is in front. */
export async function openOptions(session: { extensionPage(path: string): Promise<Page> }, section: string) {
  return drive(await session.extensionPage(`src/options/index.html#${section}`), SHOWN);
}

export async function openWelcome(session: { extensionPage(path: string): Promise<Page> }) {
  return drive(await session.extensionPage("src/options/welcome.html"), "main");
}

export function drive(page: Page, scope: string) {
  const act = <Value>(name: string, action: (field: HTMLInputElement, value: Value) => void, value: Value) =>
    until(() => page.$eval(`${scope} [name="${name}"]`, action as never, value).then(() => true), name);
  // biome-ignore lint/performance/useDomNodeTextContent: only what is visible counts.
  const text = (): Promise<string> => page.evaluate(() => document.body.innerText.replace(/\s+/g, " "));
  return {
    page,
    text,
    shows: (wanted: string): Promise<void> => expect.poll(text).toContain(wanted),
    toggle: (name: string) => act(name, (field) => field.click(), null),
    fill: (name: string, typed: string) =>
      act(
        name,
        (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")) && undefined,
        typed,
      ),
    /** `content` is a text, its bytes, or a count of zero bytes. */
    choose: (name: string, fileName: string, content: string | number[] | number) =>
      act(
        name,
        (field, file) => {
          const bytes = typeof file.content === "string" ? file.content : new Uint8Array(file.content as number);
          const transfer = new DataTransfer();
          transfer.items.add(new File([bytes], file.fileName));
          Object.assign(field, { files: transfer.files }).dispatchEvent(new Event("change"));
        },
        { fileName, content },
      ),
    /** The first visible control with this label, in the open dialog if there is one. */
    press: (label: string) =>
      until(
        () =>
          page.evaluate((wanted) => {
            const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll<HTMLElement>(
              "button:enabled, label, summary, nav a",
            );
            const control = [...controls].find(
              (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === wanted,
            );
            control?.click();
            return Boolean(control);
          }, label),
        label,
      ),
  };
}

/** Launch options that send downloads to a folder, and a way to take one from there. */
export function useDownloads(browser: string): {
  options: object;
  take(fileName: string, encoding?: BufferEncoding): Promise<string>;
} {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-downloads-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const prefs = {
    "browser.download.folderList": 2,
    "browser.download.dir": folder,
  };
  return {
    options: browser === "firefox" ? { prefs } : { downloadBehavior: { policy: "allow", downloadPath: folder } },
    async take(fileName, encoding = "utf8") {
      const path = join(folder, fileName);
      const text = await until(() => existsSync(path) && readFileSync(path, encoding), fileName);
      rmSync(path);
      return text;
    },
  };
}
