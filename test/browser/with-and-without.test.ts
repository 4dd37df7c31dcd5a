import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { BROWSERS, html, newProfile, until } from "../support/index.ts";
import { openPage, saveDownloadsIn, untilAnswered } from "../support/pages.ts";
import { HOME, NOTHING_YET, stopBackground, useDesktop, whileBusy } from "./content-support.ts";
import { SCENARIOS } from "./with-and-without-scenarios.ts";

/** The driver turns the pop-up blocker off, and users have it on. */
const POP_UP_BLOCKER = {
  chromium: { ignoreDefaultArgs: ["--disable-popup-blocking"] },
  firefox: { prefs: { "dom.disable_open_during_load": true } },
};

const BACKGROUNDS = {
  warm: (_session, steps) => steps(),
  stopped: (session, steps) => stopBackground(session).then(steps),
  busy: whileBusy,
};

const MEDIA_TYPES = { ".js": "text/javascript", ".css": "text/css" };

/** Serves `/node_modules/…` from the project, and a plain page for all else. */
function packageFile({ url }) {
  const { pathname } = new URL(url);
  if (!pathname.startsWith("/node_modules/")) return html("<p>Arrived</p>");
  const headers = { "content-type": MEDIA_TYPES[extname(pathname)] ?? "", "cache-control": "max-age=3600" };
  return { headers, body: readFileSync(join(ROOT, pathname)) };
}

/** What the server, the clipboard and the page have to show for the steps. */
async function outcomeOf({ server, desktop }, page) {
  const requests = server.requests.filter(({ url }) => url.includes("/seen/"));
  return {
    requests: requests
      .map(({ method, url, headers, body }) => [method, url, headers.referer, body].join(" ").trim())
      .sort(),
    clipboard: await desktop.clipboard(),
    content: await page.evaluate(() => JSON.stringify([location.href, window.report?.()])).catch(() => null),
  };
}

describe.each(BROWSERS)("the same steps with and without the extension in %s", (name) => {
  const { session: ours } = useDesktop(name, POP_UP_BLOCKER[name]);
  const { session: bare } = useDesktop(name, { ...POP_UP_BLOCKER[name], bare: true });
  beforeAll(() => {
    for (const { server } of [ours, bare]) server.otherwise(packageFile);
  });

  async function play(session, { body, routes = {}, clipboard = NOTHING_YET, prepare, steps }, inBackground) {
    await saveDownloadsIn(session, newProfile());
    for (const [path, reply] of Object.entries(routes)) session.server.route(new URL(path, HOME).href, reply);
    await session.desktop.setClipboard(clipboard);
    // A pointer that rests on the page would have its questions answered before the steps begin.
    await session.desktop.xdotool("mousemove", 0, 0);
    const page = await openPage(session, HOME, body);
    const user = { page, desktop: session.desktop, server: session.server };
    await prepare?.(user);
    await inBackground(session, () => steps(user));
    return page;
  }

  test("the pop-up blocker is on", async () => {
    ours.server.route(`${HOME}blocked`, html(`<script>fetch("/seen/" + open("/pop-up"))</script>`));
    // The driver's own calls into a page count as the user's acts, so this tab gets none.
    const tab = await ours.control.evaluate((url) => chrome.tabs.create({ url }), `${HOME}blocked`);
    await expect.poll(() => ours.server.requests.map(({ url }) => url)).toContain(`${HOME}seen/null`);
    await ours.control.evaluate((id) => chrome.tabs.remove(id), tab.id);
  });

  test.each(SCENARIOS.filter(({ only = name }) => only === name))("$name", async (scenario) => {
    const barePage = await play(bare, scenario, BACKGROUNDS.warm);
    const expected = await until(async () => {
      const outcome = await outcomeOf(bare, barePage);
      const text = [...outcome.requests, outcome.clipboard, outcome.content].join("\n");
      if (!scenario.endsWith.every((sign) => text.includes(sign))) throw new Error(text);
      return outcome;
    }, "the steps to end without the extension");

    for (const [state, inBackground] of Object.entries(BACKGROUNDS)) {
      const page = await play(ours, scenario, inBackground);
      const message = `with a ${state} background`;
      await expect.poll(() => outcomeOf(ours, page), { message }).toEqual(expected);
      // A late answer could still change something.
      await untilAnswered(ours, page);
      expect(await outcomeOf(ours, page), message).toEqual(expected);
      await ours.closePages();
    }
  });
});
