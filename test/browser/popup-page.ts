import axe from "axe-core";
import type { Page } from "puppeteer-core";
import { until } from "../support/index.ts";

/** Drives the popup's page by what a user sees in it. */
export function drive(page: Page) {
  const find = (selector: string, name: string) =>
    until(async () => {
      const handle = await page.evaluateHandle(
        (selector, name) =>
          [...document.querySelectorAll<HTMLInputElement>(selector)].find(
            (element) =>
              element.checkVisibility() &&
              [element.ariaLabel, element.textContent, element.labels?.[0]?.textContent].includes(name),
          ),
        selector,
        name,
      );
      return handle.asElement();
    }, `${selector} named ${name}`);

  const popup = {
    page,
    /** The foot is the last thing to arrive. */
    async ready() {
      await until(() => page.$(".pause-bar"), "the popup");
      return popup;
    },
    click: async (name: string) => (await find("button, input", name)).click(),
    /** Opens what waits until it is asked for. */
    async showDetails() {
      await until(() => page.$eval(".summary", (button) => !button.click()), "the details' button");
      await until(() => page.$(".glance.open"), "the details");
      return popup;
    },
    /** By keyboard, for a button that may still be moving because the page above it changes. */
    press: async (name: string) => (await find("button", name)).press("Enter"),
    /** Presses Tab until the control has the focus, and fails if it never does. */
    async tabTo(name: string) {
      const target = await find("button, input", name);
      for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
        if (presses > 60) throw new Error(`Tab never reaches ${name}`);
        await page.keyboard.press("Tab");
      }
    },
    async fill(name: string, text: string) {
      await (await find("input", name)).evaluate((field) => {
        field.focus();
        field.select();
      });
      await page.keyboard.type(text);
    },
    isDisabled: async (name: string) => (await find("button", name)).evaluate((button) => button.disabled),
    valueOf: async (name: string) => (await find("input", name)).evaluate((field) => field.value),
    isChecked: async (name: string) => (await find("input", name)).evaluate((field) => field.checked),
    focus: async (name: string) => (await find("button, input", name)).focus(),
    /** The name of the control that has the keyboard's focus. */
    focused: () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    texts: (selector: string) =>
      page.$$eval(selector, (elements) =>
        elements.filter((element) => element.checkVisibility()).map((element) => element.textContent),
      ),
    text: async (selector: string) => (await popup.texts(selector)).join("\n"),
    /** Each row's label and value. */
    parts: () =>
      page.$$eval(".part", (rows) =>
        Object.fromEntries(
          rows.map((row) => ["dt", ".value, .absent"].map((cell) => row.querySelector(cell)?.textContent)),
        ),
      ),
    query: () =>
      page.$$eval(".query tr:has(th)", (rows) =>
        rows.map((row) => [...row.querySelectorAll(".name, .value, .absent, .tag")].map((cell) => cell.textContent)),
      ),
    async violations() {
      await page.evaluate(`void (window.axe || (() => { ${axe.source} })())`);
      const found: axe.Result[] = JSON.parse(
        await page.evaluate("axe.run().then((all) => JSON.stringify(all.violations))"),
      );
      return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    },
  };
  return popup;
}

export async function pressControl(page: Page, key: "c" | "v"): Promise<void> {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Presses Ctrl+V with the text on the real clipboard. */
export async function paste({ desktop }, { page }: { page: Page }, text: string): Promise<void> {
  await desktop.setClipboard(text);
  await until(async () =>
    text.length > 100_000 ? desktop.clipboard("TARGETS") : (await desktop.clipboard()) === text,
  );
  await pressControl(page, "v");
}

export const safeLink = (target: string): string =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(target)}&data=05%7Cann%40corp.example%7C8f2b&reserved=0`;

/** The links that people bring to the inspector, by what they are. */
export const LINKS = {
  safe: safeLink("https://www.shop.example/boots?color=red&utm_source=news"),
  phishing: safeLink("https://bank.example@xn--80ak6aa92e.com/login"),
  signIn:
    "https://id.example/authorize?client_id=notes&redirect_uri=https%3A%2F%2Fnotes.example%2Fcb&response_type=code&scope=openid%20email",
  short: "https://bit.ly/3xYzAbC",
  suspect: "https://blog.example/posts/how-to-bake-bread?partner=k7&page=2&zq_clickid=8f2b6c1d9e7a4b3c55aa",
};

export async function inspectUrl(session, url: string) {
  return drive(await session.extensionPage(`src/popup/index.html?url=${encodeURIComponent(url)}`)).ready();
}

export async function inspectOpenTab(session, tab: Page) {
  return drive(await session.extensionPage(`src/popup/index.html?tab=${await session.tabIdOf(tab)}`)).ready();
}

/** Opens a URL in a tab, and the popup's page on that tab. */
export async function inspectTab(session, url: string) {
  const tab: Page = await session.open(url);
  const popup = await inspectOpenTab(session, tab);
  session.server.clear();
  return { tab, popup };
}
