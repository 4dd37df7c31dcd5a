import { expect, test } from "vitest";
import { covers } from "../../../../src/background/navigation/bypass.ts";
import { play } from "./tab.ts";

const SITE = "https://shop.example";
const PAGE = `${SITE}/item`;
const TRACKED = `${PAGE}?gclid=1`;

const request = (url, time, more = {}) => ({
  type: "request",
  time,
  url,
  requestId: String(time),
  method: "GET",
  initiator: null,
  isBlocking: true,
  ...more,
});
const commit = (url, time) => ({ type: "commit", time, url, qualifiers: [] });
/** A navigation that is cleaned from `original` to `url`, and loads. */
const visit = (original, url, time, more = {}) => [
  request(original, time, more),
  ...(original === url ? [] : [request(url, time + 1, { ...more, requestId: String(time) })]),
  commit(url, time + 2),
  { type: "loaded", time: time + 3, url },
];
const byPage = { initiator: SITE };

test("a page that leaves by itself passes its report on, unless the user acted or it was read for a while", () => {
  const first = visit(TRACKED, PAGE, 0);
  const next = (time) => visit(`${SITE}/next`, `${SITE}/next`, time, byPage);
  expect(play([...first, ...next(5000)]).removed).toEqual(["gclid"]);
  expect(play([...first, ...next(60_000)]).removed).toEqual([]);
  expect(play([...first, { type: "userActed", time: 4000 }, ...next(5000)]).removed).toEqual([]);
  expect(play([...first, ...next(5000), { type: "userActed", time: 4000 }]).removed).toEqual([]);
});

test("one link, clicked again and again, is redirected each time", () => {
  const clicks = [1, 2, 3, 4, 5].flatMap((round) => [
    { type: "userActed", time: round * 100 - 1 },
    ...visit(TRACKED, PAGE, round * 100, byPage),
  ]);
  expect(play(clicks).effects("redirect")).toHaveLength(5);
});

test("a late event repeats no effect", () => {
  const { effects } = play([...visit(TRACKED, PAGE, 100), { type: "userActed", time: 50 }]);
  expect(effects("redirect")).toEqual([{ type: "redirect", url: PAGE }]);
  expect(effects("count")).toMatchObject([{ source: "navigation", original: TRACKED }]);
});

test("a clock that is set back does not undo later events", () => {
  const { hops } = play([...visit(TRACKED, PAGE, 3_600_000), ...visit(`${SITE}/next`, `${SITE}/next`, 0)]);
  expect(hops).toEqual([`start ${SITE}/next`]);
});

test("a link that was cleaned at the click is explained, with or without a request", () => {
  expect(play([request(PAGE, 0, { link: TRACKED }), commit(PAGE, 1)]).removed).toEqual(["gclid"]);
  expect(play([{ ...commit(PAGE, 1), link: TRACKED }]).removed).toEqual(["gclid"]);
});

test("an original's bypass narrows to its page's own redirects, and ends when the user acts", () => {
  const opened = [...visit(TRACKED, PAGE, 0), { type: "open", url: TRACKED, reason: "original" }];
  const loaded = [...opened, ...visit(TRACKED, TRACKED, 100)];
  const { state, bypassed, effects } = play(loaded);
  expect([bypassed, state.page.undone[0].original, effects("tidy")]).toEqual(["original", TRACKED, []]);
  expect([covers(state.bypass, TRACKED, SITE), covers(state.bypass, TRACKED)]).toEqual([true, false]);
  expect(play([...loaded, { type: "userActed", time: 200 }]).state.bypass).toBeNull();
});

test("an original is let through although it cuts short the load of the cleaned page", () => {
  const { bypassed } = play([
    ...visit(TRACKED, PAGE, 0),
    { type: "open", url: TRACKED, reason: "original" },
    request(TRACKED, 100),
    { type: "navigationFailed", time: 101, url: PAGE, error: "net::ERR_ABORTED" },
    commit(TRACKED, 102),
  ]);
  expect(bypassed).toBe("original");
});

test("a navigation that runs out of redirects is reloaded once", () => {
  const failure = (time) => [
    request(TRACKED, time, { isBlocking: false }),
    { type: "navigationFailed", time: time + 1, url: TRACKED, error: "net::ERR_TOO_MANY_REDIRECTS" },
  ];
  const { effects, bypassed } = play([...failure(0), ...failure(10)]);
  expect([effects("reload").length, bypassed]).toEqual([1, "loop"]);
});

test("a recipient id goes only when its page has loaded and settled", () => {
  const url = `${PAGE}?mkt_tok=abc`;
  const parsed = [request(url, 0), commit(url, 1), { type: "parsed", time: 2 }];
  const [loaded, settled] = [
    { type: "loaded", time: 3, url },
    { type: "settled", url },
  ];
  expect(play([...parsed, settled]).effects("tidy")).toEqual([]);
  expect(play([...parsed, loaded]).effects("tidy")).toEqual([]);
  expect(play([...parsed, loaded]).effects("waitUntilSettled")).toMatchObject([{ url }]);
  expect(play([...parsed, loaded, settled]).effects("tidy")).toMatchObject([{ from: url, result: { url: PAGE } }]);
});

test("a request that never commits, such as a prefetch, does not stop the tidying", () => {
  const url = `${PAGE}#utm_source=x`;
  const { effects } = play([commit(url, 0), request(`${SITE}/next`, 1, byPage), { type: "parsed", time: 2 }]);
  expect(effects("tidy")).toMatchObject([{ from: url }]);
});

test("a chain and a history stay bounded", () => {
  const pages = (more) =>
    Array.from({ length: 100 }, (_, index) => visit(`${SITE}/${index}?gclid=1`, `${SITE}/${index}`, index * 10, more));
  const { hops } = play(pages(byPage).flat());
  expect([hops.length, hops[0], hops.at(-1)]).toEqual([20, `start ${SITE}/0`, `page ${SITE}/99`]);
  expect(play(pages({}).flat()).state.history).toHaveLength(20);
});
