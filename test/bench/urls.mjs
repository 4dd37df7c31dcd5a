import { readFileSync } from "node:fs";
import { basename } from "node:path";

function seededUrls(count, trackedShare) {
  let state = 7;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const word = () =>
    random()
      .toString(36)
      .slice(2, 6 + random() * 6);
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const trackers = ["utm_source", "utm_medium", "utm_campaign", "fbclid", "gclid", "mc_cid"];
  return Array.from({ length: count }, () => {
    const host =
      random() < 0.2
        ? pick(["github.com", "www.youtube.com", "medium.com"])
        : `www.${word()}.${pick(["com", "org", "co.uk"])}`;
    const pairs = [
      ...(random() < 0.1 ? some(3, () => `${word()}=${word()}`) : []),
      ...(random() < trackedShare ? some(4, () => `${pick(trackers)}=${word()}`) : []),
    ];
    return `https://${host}/${some(4, word).join("/")}${pairs.length ? `?${pairs.join("&")}` : ""}`;
  });
}

/** A set's target depends on whether most of its URLs have something to remove. */
export function loadSets(files) {
  if (files.length === 0)
    return { "seeded, general": seededUrls(20_000, 0.03), "seeded, tracked": seededUrls(1000, 1) };
  return Object.fromEntries(
    files.map((file) => {
      const lines = readFileSync(file, "utf8")
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean);
      const urls = lines.filter((line) => URL.canParse(line));
      if (urls.length === 0) throw new Error(`${file} holds no URL. It needs one on each line.`);
      if (urls.length < lines.length)
        console.log(`${file}: left out ${lines.length - urls.length} lines that are not URLs.`);
      return [basename(file), urls];
    }),
  );
}
