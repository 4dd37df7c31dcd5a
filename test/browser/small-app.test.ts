import { expect, test } from "vitest";
import { FIREFOX_ID } from "../../scripts/lib/launch.mjs";
import { BROWSERS, html, newProfile, startForTest, until } from "../support/index.ts";
import { redirect, saveDownloadsIn } from "../support/pages.ts";

const APP = "https://app.example";
const TRACKER = "&utm_source=tracker";
const wrap = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}`;

/** Each page tells the test what it does through `note`, which outlasts the page. */
const page = (body) =>
  html(`<script>
    const note = (...facts) => { sessionStorage.notes = (sessionStorage.notes ?? "") + JSON.stringify(facts) + "\\n"; };
    onerror = (message) => note("error", message);
    onunhandledrejection = ({ reason }) => note("error", String(reason));
    onload = () => note("load", location.pathname + location.search);
  </script>${body}`);

const PAGES = {
  "/": `<form id=search action=/forms><input name=q><input type=hidden name=utm_source value=tracker></form>`,
  "/forms": `<form method=post action="/saved?id=1${TRACKER}"><input name=title><input name=utm_source value=own></form>`,
  "/saved": `<a href="https://id.example/authorize?${new URLSearchParams({
    client_id: "app",
    response_type: "code",
    redirect_uri: `${APP}/callback`,
    state: "a b&c",
  })}">Sign in</a>`,
  "/history": `<a id=a href="/history/a?id=1${TRACKER}">A</a> <a id=b href="/history/b?id=2${TRACKER}">B</a>
    <a id=next href="/router?id=3${TRACKER}">Next</a>
    <script>
      a.onclick = b.onclick = (event) => {
        event.preventDefault();
        history.pushState({ view: event.target.id }, "", event.target.href);
        note("render", history.state);
      };
      onpopstate = () => note("render", history.state, location.pathname + location.search);
    </script>`,
  "/router": `<a id=view href="/router/view?id=4${TRACKER}">View</a> <a id=next href=/editor>Next</a>
    <script>
      if (!window.navigation) view.onclick = (event) => { event.preventDefault(); note("render"); };
      window.navigation?.addEventListener("navigate", (event) => {
        if (event.destination.url.includes("/view")) event.intercept({ handler: async () => note("render") });
      });
    </script>`,
  "/editor": `<div id=editor contenteditable><p>Hello. </p><a href="https://shop.example/?id=5&utm_medium=author">The author's link</a></div>
    <a id=direct href="https://files.example/a.bin?id=6${TRACKER}">Download</a>
    <button id=wrapped onclick="location = '${wrap("https://files.example/b.bin")}'">Export</button>
    <button id=show onclick="modal.showModal()">Send</button>
    <dialog id=modal onclose="note('closed', returnValue, editor.innerHTML)">
      <form method=dialog><button id=send value=sent>Send</button></form>
    </dialog>`,
};

function serve(server) {
  for (const [path, body] of Object.entries(PAGES)) server.route(APP + path, page(body));
  server.route("https://id.example/authorize", ({ url }) => {
    const { redirect_uri, state } = Object.fromEntries(new URL(url).searchParams);
    return redirect(`${redirect_uri}?${new URLSearchParams({ code: "secret", state })}`);
  });
  const signedIn = { "set-cookie": "session=1; SameSite=Lax; Secure" };
  server.route(`${APP}/callback`, redirect(`/history?welcome=1${TRACKER}`, signedIn));
  server.route(`${APP}/sign-out`, redirect("/", { "set-cookie": "session=; Max-Age=0; Secure" }));
  server.route("https://www.google.com/url", ({ url }) => redirect(new URL(url).searchParams.get("q")));
  const file = { headers: { "content-type": "application/octet-stream", "content-disposition": "attachment" } };
  for (const name of ["a", "b"]) server.route(`https://files.example/${name}.bin`, { ...file, body: name });
}

/** Uses the app as a person would. Gives what the servers received, and what the pages did. */
async function useApp(session, isCleaned) {
  const tab = await session.open(`${APP}/sign-out`);
  session.server.clear();
  await tab.bringToFront();
  const notes = async () => (await tab.evaluate(() => sessionStorage.notes)).trim().split("\n");
  /** Acts, and waits for the page's next note and for its address to stop changing. */
  async function act(action) {
    const before = (await notes()).length;
    await action();
    await until(async () => (await notes()).length > before, `a note after ${action}`);
    const isTidy = () => !location.search.includes("utm_source") || location.pathname === "/saved";
    if (isCleaned) await until(() => tab.evaluate(isTidy));
  }
  const submit = (text) => act(() => tab.type("input", `${text}\n`));
  const click = (selector) => act(() => tab.click(selector));

  await submit("red & blue");
  await tab.type("input", "My title");
  await act(() => tab.evaluate(() => document.forms[0].requestSubmit()));
  await click("a");
  await click("#a");
  await click("#b");
  await act(() => tab.evaluate(() => void setTimeout(() => history.back())));
  await click("#next");
  await click("#view");
  await click("#next");
  await tab.click("#editor p");
  await tab.keyboard.type("Unsent");
  for (const [selector, file] of [
    ["#direct", "a.bin"],
    ["#wrapped", "b.bin"],
  ]) {
    await tab.bringToFront();
    await tab.click(selector);
    await until(() => session.server.pageUrls().some((url) => url.startsWith(`https://files.example/${file}`)));
  }
  await tab.click("#show");
  await click("#send");
  return {
    requests: session.server
      .pages()
      .map(({ method, url, headers, body }) => [method, url, headers.cookie, body].join(" ")),
    notes: await notes(),
    entries: await tab.evaluate(() => history.length),
  };
}

function uninstall({ name, browser, base }) {
  return name === "chromium"
    ? browser.uninstallExtension(new URL(base).host)
    : browser.connection.send("webExtension.uninstall", { extension: FIREFOX_ID });
}

test.each(BROWSERS)(
  "a small app does the same with and without the extension in %s, but for trackers",
  async (name) => {
    const session = await startForTest(name);
    await saveDownloadsIn(session, newProfile());
    serve(session.server);
    const cleaned = await useApp(session, true);
    await uninstall(session);
    const plain = await useApp(session, false);

    // A POST is never touched.
    const withoutTracker = (line) => (line.includes("/saved") ? line : line.replace(TRACKER, ""));
    expect(plain.requests.filter((line) => line !== withoutTracker(line))).toHaveLength(4);
    expect(plain.notes.at(-1)).toContain("Unsent");
    expect(cleaned).toEqual({
      requests: plain.requests.filter((line) => !line.includes("google.com/url")).map(withoutTracker),
      notes: plain.notes.map(withoutTracker),
      entries: plain.entries,
    });
  },
);
