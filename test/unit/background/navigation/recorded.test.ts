import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  FRAME_EVENTS,
  redirectedEvent,
  requestEvent,
  requestFailedEvent,
} from "../../../../src/background/navigation/events.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { play } from "./tab.ts";

const SHOP = "https://shop.example/item";
const shop = { removed: ["gclid"], hops: [`start ${SHOP}`] };

/** What each scenario of test/fixtures/navigation/record.mjs must leave in the tab's report. */
const EXPECTED = {
  typed: { removed: ["utm_source", "fbclid"], hops: [`start ${SHOP}?id=1`] },
  serverRedirect: { removed: ["fbclid", "gclid"], hops: ["start https://short.example/x", `server ${SHOP}?id=1`] },
  twoRedirects: {
    removed: ["utm_source", "fbclid", "gclid"],
    hops: ["start https://long.example/", "server https://short.example/x", `server ${SHOP}?id=1`],
  },
  scriptRedirect: { removed: ["fbclid", "gclid"], hops: ["start https://script.example/", `page ${SHOP}`] },
  metaRefresh: { removed: ["fbclid"], hops: ["start https://meta.example/", `page ${SHOP}`] },
  wrapper: { removed: ["wrapper", "gclid"], hops: [`start ${SHOP}`] },
  serverLoop: { removed: [], bypassed: "loop" },
  scriptLoop: { removed: [], bypassed: "loop" },
  reload: shop,
  back: shop,
  newView: { removed: [], hops: [] },
  backToView: shop,
  rewrittenAddress: { ...shop, state: { page: { url: "https://shop.example/canonical" } } },
  trackedView: { state: { tidiedTo: { url: "https://shop.example/next", isShown: true } } },
  noContent: shop,
  failure: { removed: ["gclid"], hops: ["start https://broken.example/"] },
  post: { removed: [], state: { page: { isPostResult: true }, tidiedTo: null } },
};

describe.each(["chromium", "firefox"])("events recorded from %s", (browser) => {
  const EVENTS = {
    ...FRAME_EVENTS,
    request: (details) => requestEvent(details, browser === "firefox"),
    redirected: redirectedEvent,
    requestFailed: requestFailedEvent,
    addressReplaced: ({ args: [from, to, time] }) => ({ type: "addressReplaced", from, to, time }),
  };
  const file = new URL(`../../../fixtures/navigation/${browser}.jsonl`, import.meta.url);
  const recorded = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const eventsOf = (name) =>
    recorded.filter(({ scenario }) => scenario === name).map((details) => EVENTS[details.event](details));

  test.each(Object.entries(EXPECTED))("%s", (name, expected) => {
    expect(play(eventsOf(name))).toMatchObject({ bypassed: null, ...expected });
  });

  test("each URL of a tracked navigation is cleaned once, and the rest is for the report and the address bar", () => {
    const cleaner = cleanerFor();
    const calls = vi.spyOn(cleaner, "cleanAutomatically");
    expect(play(eventsOf("typed"), cleaner).removed).toHaveLength(2);
    expect(calls.mock.calls.filter(([url]) => url.includes("shop.example")).length).toBeLessThanOrEqual(7);
  });

  test.each(Object.entries(EXPECTED))("%s, with events delayed by up to two seconds", (name, expected) => {
    const events = eventsOf(name);
    const delays = fc.array(fc.nat(2000), { minLength: events.length, maxLength: events.length });
    fc.assert(
      fc.property(delays, (delay) => {
        // Events of one millisecond have no other order than that of their arrival, and so are delayed alike.
        const arrival = ({ time }) => time + delay[events.findIndex((event) => event.time === time)];
        const delayed = events.toSorted((a, b) => arrival(a) - arrival(b));
        expect(play(delayed)).toMatchObject({ bypassed: null, ...expected });
      }),
      { seed: 11, numRuns: 25 },
    );
  });
});
