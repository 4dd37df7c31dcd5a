import { html, until } from "../support/index.ts";
import { HOME } from "./content-support.ts";

// Steps on which the extension must have no effect. A request counts if its path starts with `/seen/`, and a page's
// content is what its `report()` gives. `endsWith` lists texts that show in these, or on the clipboard, once all is done.
// `steps` may run while the background is busy, when Firefox loads no page, so they never wait for a load.

const campaign = (source) => `https://shop.example/sale?utm_source=${source}`;
const CAMPAIGNS = ["mail", "radio", "print"].map(campaign);

const BIG = "<style>a, button, input, iframe { display: block; width: 200px; height: 100px; margin: 0 }</style>";
const clickTop = ({ page }) => page.mouse.click(50, 50);
/** Its address is known only at the click, so no answer can be ready. */
const link = (href, more = "", script = "", content = "Link") =>
  `<a href="/" ${more} onclick="this.href = '${href}'; ${script}">${content}</a>`;
const script = (path) => `<script src="/node_modules/${path}"></script>`;
const untilTrue = (page, expression) => until(() => page.evaluate(expression), expression);

const CLICKS = [
  {
    name: "a link to a new tab, whose handler also moves the page",
    body: BIG + link("/seen/tab?id=1", "target=_blank", "setTimeout(() => location = '/seen/thanks')"),
    steps: clickTop,
    endsWith: ["seen/tab?id=1", `["${HOME}seen/thanks"`],
  },
  {
    name: "a download, whose handler also moves the page",
    body: BIG + link("/seen/file?id=1", "download", "setTimeout(() => location = '/seen/thanks', 50)"),
    steps: clickTop,
    endsWith: ["seen/file?id=1", `["${HOME}seen/thanks"`],
  },
  {
    name: "a link to a new tab, whose handler removes its frame",
    routes: { "/dialog": html(BIG + link("/seen/tab?id=1", "target=_blank", "parent.postMessage('close')")) },
    body: `${BIG}<iframe src=/dialog></iframe><script>onmessage = () => document.querySelector("iframe").remove()</script>`,
    steps: clickTop,
    endsWith: ["seen/tab?id=1"],
    // Firefox loses such a click without any extension.
    only: "chromium",
  },
  {
    name: "a link to a new tab, whose handler closes its pop-up",
    routes: { "/pop-up": html(BIG + link("/seen/tab?id=1", "target=_blank", "setTimeout(() => window.close())")) },
    body: `${BIG}<button onclick="popUp = open('/pop-up', '', 'width=400,height=300')"></button><script>report = () => popUp.closed</script>`,
    async prepare(user) {
      await clickTop(user);
      const target = await user.page.browser().waitForTarget((each) => each.url() === `${HOME}pop-up`);
      user.popUp = await target.page();
      await user.popUp.waitForSelector("a");
    },
    // The pop-up may close before the driver has heard back.
    steps: ({ popUp }) => clickTop({ page: popUp }).catch(() => {}),
    endsWith: ["seen/tab?id=1", "true]"],
  },
  {
    name: "one link, then another, then Back",
    routes: {
      "/slow": () => new Promise(() => {}),
      "/seen/second": html("<script>onpageshow = () => setTimeout(() => history.back())</script>"),
    },
    body: `${BIG}${link("/slow?id=1")}${link("/seen/second?id=2", "", "sessionStorage.left = true")}<script>onpageshow = () => { isBack = sessionStorage.left; report = () => isBack && "back"; }</script>`,
    async steps({ page, desktop }) {
      // Chromium's driver does not return from a click while its navigation is under way.
      const top = await page.evaluate(() => window.mozInnerScreenY ?? screenY + outerHeight - innerHeight);
      await desktop.xdotool("mousemove", 50, top + 50, "click", 1, "mousemove", 50, top + 150, "click", 1);
    },
    endsWith: ["seen/second?id=2", `["${HOME}","back"]`],
  },
  {
    name: "a router on the Navigation API",
    body: `${BIG}${link("/view?id=1")}<script>
      navigation.addEventListener("navigate", (event) => {
        report = () => [event.userInitiated, event.sourceElement === document.links[0]];
        event.intercept({ handler: () => fetch("/seen/view" + location.search) });
      });</script>`,
    steps: clickTop,
    endsWith: ["seen/view?id=1", "[true,true]"],
  },
  {
    name: "Navigo's router, with Back",
    body: `${BIG}<a href="/story/7?page=2" data-navigo>Story</a>${link("/story/8?page=1")}${script("navigo/lib/navigo.min.js")}<script>
      const views = [];
      report = () => views;
      new Navigo("/").on("/", () => views.push("home")).on("/story/:id", ({ data, params }) => {
        views.push([data, params]);
        fetch("/seen/story?" + new URLSearchParams(params)).then(() => history.back());
      }).resolve();</script>`,
    steps: clickTop,
    endsWith: ["seen/story?page=2", `{"page":"2"}],"home"]`],
  },
  {
    name: "a popover button inside a link",
    routes: { "/seen/none": { status: 204 } },
    body: `${BIG}${link("/seen/none?id=1", "", "", "<button popovertarget=menu></button>")}<p id=menu popover>Menu</p><script>report = () => menu.matches(":popover-open")</script>`,
    steps: clickTop,
    endsWith: ["seen/none", "true]"],
    // In Firefox such a button does not work without any extension.
    only: "chromium",
  },
  {
    name: "a checkbox inside a link, in a shadow root",
    routes: { "/seen/none": { status: 204 } },
    body: `${BIG}${link("/seen/none?id=1", "", "", "<span id=host></span>")}<script>
      const root = host.attachShadow({ mode: "closed" });
      root.innerHTML = '${BIG}<input type=checkbox>';
      report = () => root.lastChild.checked;</script>`,
    steps: clickTop,
    endsWith: ["true]"],
  },
  {
    name: "a paste and Enter",
    clipboard: campaign("mail"),
    body: `${BIG}<form method=post action=/seen/form enctype=text/plain><input name=link></form>`,
    async steps(user) {
      await clickTop(user);
      await user.desktop.xdotool("key", "ctrl+v", "Return");
    },
    endsWith: [`link=${campaign("mail")}`, `["${HOME}seen/form"`],
  },
];

/** Handsontable 6 is its last release under the MIT licence. */
const GRID = `<link rel=stylesheet href="/node_modules/handsontable/dist/handsontable.full.min.css"><div id=sheet></div>
  ${script("handsontable/dist/handsontable.full.min.js")}<script>
  const grid = new Handsontable(sheet, { data: ${JSON.stringify(CAMPAIGNS.map((url) => [url, ""]))}, contextMenu: ["copy", "cut"] });
  report = () => grid.getData();</script>`;
const cell = (row, column) => `#sheet tr:nth-child(${row}) td:nth-child(${column})`;

async function pasteBeside({ page, desktop }, text) {
  await until(async () => (await desktop.clipboard()).includes(text), "the grid's copy");
  await page.click(cell(1, 2));
  await desktop.xdotool("key", "ctrl+v");
}

const byKey = (key) => async (user) => {
  await user.page.click(cell(1, 1));
  await user.desktop.xdotool("key", key);
  await pasteBeside(user, "shop.example");
};

const byMenu = (item, rows) => async (user) => {
  const { page } = user;
  await page.click(cell(1, 1));
  await user.desktop.xdotool("key", "shift", ...Array(rows - 1).fill("shift+Down"));
  await untilTrue(page, `grid.getSelectedLast()[2] === ${rows - 1}`);
  await page.click(cell(1, 1), { button: "right" });
  await page.click(`.htContextMenu .ht_master tr:nth-child(${item}) td`);
  await pasteBeside(user, "shop.example");
};

const [MAIL, , PRINT] = CAMPAIGNS;
const GRIDS = [
  { name: "Ctrl+X and Ctrl+V in a grid", steps: byKey("ctrl+x"), endsWith: [`,"${MAIL}"],["`] },
  { name: "Ctrl+C and Ctrl+V in a grid", steps: byKey("ctrl+c"), endsWith: [`["${MAIL}","${MAIL}"]`] },
  { name: "a grid's own Cut item on one cell", steps: byMenu(2, 1), endsWith: [`,"${MAIL}"],["`] },
  { name: "a grid's own Copy item on a column", steps: byMenu(1, 3), endsWith: [`["${PRINT}","${PRINT}"]`] },
].map((scenario) => ({ body: GRID, ...scenario }));

const EDITOR = {
  name: "Ctrl+C, Ctrl+X and Ctrl+V in Monaco",
  body: `<div id=code style="height:300px"></div>${script("monaco-editor/min/vs/loader.js")}<script>
    require.config({ paths: { vs: "/node_modules/monaco-editor/min/vs" } });
    require(["vs/editor/editor.main"], () => {
      editor = monaco.editor.create(code, { value: "${MAIL}\\n${PRINT}\\n" });
      report = () => editor.getValue();
    });</script>`,
  async prepare({ page }) {
    await page.waitForSelector(".view-line");
    await page.mouse.click(200, 100);
    await untilTrue(page, "editor.hasTextFocus()");
  },
  async steps({ page, desktop }) {
    await desktop.xdotool("key", "ctrl+Home", "shift+End");
    await untilTrue(page, "editor.getSelection().endColumn > 1");
    await desktop.xdotool("key", "ctrl+x");
    await until(async () => (await desktop.clipboard()) === MAIL, "the editor's cut");
    await desktop.xdotool("key", "ctrl+End", "ctrl+v");
    await untilTrue(page, `report().endsWith("mail")`);
    await desktop.xdotool("key", "Up", "Home", "shift+End");
    await untilTrue(page, "!editor.getSelection().isEmpty()");
    await desktop.xdotool("key", "ctrl+c");
    await until(async () => (await desktop.clipboard()).includes("sale") && (await desktop.clipboard()) !== MAIL);
    await desktop.xdotool("key", "ctrl+Home", "ctrl+v");
  },
  endsWith: [`${PRINT}\\n${PRINT}\\n${MAIL}`],
};

const WRAPPED = "https://www.google.com/url?q=https%3A%2F%2Fshop.example%2F";

/** The page notes the events that reach it. */
const LABEL = {
  name: "resting on a wrapped link, and clicking where its label is",
  body: `${BIG}<a href="${WRAPPED}">Link</a><p id=text style="height:99px;margin:0">Text</p><script>
    const events = [];
    for (const type of ["click", "focusin", "toggle", "scroll"])
      addEventListener(type, ({ target }) => events.push(type + " " + target.id), true);
    report = () => [events, document.body.outerHTML, document.documentElement.scrollHeight];</script>`,
  async steps({ page }) {
    await page.keyboard.press("Tab");
    // Longer than a label takes. The focus stays on the link, and so does the label.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)));
    await page.mouse.click(50, 125);
  },
  endsWith: ["click text"],
};

export const SCENARIOS = [...CLICKS, LABEL, ...GRIDS, EDITOR];
