import { FiltersEngine, Request } from "@ghostery/adblocker";
import { StaticNetFilteringEngine } from "@gorhill/ubo-core";
import { TidyURL } from "tidy-url";

const escaped = (text) => text.replace(/[^\w-]/g, (character) => `\\x${character.charCodeAt(0).toString(16)}`);

function removeparamValues({ params = [], prefixes = [], anyCase }) {
  return [...params.map(encodeURIComponent), ...prefixes.map((prefix) => `/^${escaped(prefix)}/${anyCase ? "i" : ""}`)];
}

/** Our rules for a navigation as `$removeparam` filters. These cannot unwrap, or cut a path or a fragment. */
function asFilters(rules) {
  return rules.flatMap((rule) => {
    const isKeep = rule.type === "keep" && rule.against === "all" && rule.keep !== "recipient";
    if (!isKeep && (rule.type !== "remove" || rule.kind === "recipient" || rule.values)) return [];
    const hosts = rule.sites ? [...rule.sites, ...rule.hosts].map((site) => `||${site}`) : [""];
    const pages = hosts.flatMap((host) => rule.paths?.map((path) => host + path) ?? [host ? `${host}^` : ""]);
    const conditions = rule.when?.map((all) => all.map(({ name }) => `*^${name}=`).join("")) ?? [""];
    const patterns = pages.flatMap((page) => conditions.map((condition) => `${isKeep ? "@@" : ""}${page}${condition}`));
    if (rule.keep === "all") return patterns.map((pattern) => `${pattern}$removeparam`);
    return patterns.flatMap((pattern) =>
      removeparamValues(rule.keep ?? rule).map((value) => `${pattern}$removeparam=${value}`),
    );
  });
}

/** Each peer as a function from a URL to its clean form. */
export async function loadPeers(rules) {
  const filters = asFilters(rules).join("\n");
  const ubo = await StaticNetFilteringEngine.create();
  await ubo.useLists([{ name: "catalogue", raw: filters }]);
  const ghostery = FiltersEngine.parse(filters);
  // In this version, false is the value that stops its logging.
  TidyURL.config.setMany({ silent: false });
  return {
    "uBlock Origin's engine": (url) => {
      const request = { url, originURL: url, type: "main_frame" };
      // uBlock Origin itself asks the engine only when there is a query.
      return (url.includes("?") && ubo.filterQuery(request)?.redirectURL) || url;
    },
    "@ghostery/adblocker": (url) =>
      ghostery.match(Request.fromRawDetails({ url, type: "main_frame" })).rewrite?.url ?? url,
    "tidy-url": (url) => TidyURL.clean(url).url,
  };
}
