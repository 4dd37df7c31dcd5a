import { FiltersEngine, Request } from "@ghostery/adblocker";
import { StaticNetFilteringEngine } from "@gorhill/ubo-core";
import { TidyURL } from "tidy-url";
import { expandSites } from "../../dist/core/rules/scope.js";

const escaped = (text) => text.replace(/[^\w-]/g, (character) => `\\x${character.charCodeAt(0).toString(16)}`);

function removeparamValues({ params = [], prefixes = [], anyCase }) {
  return [...params.map(encodeURIComponent), ...prefixes.map((prefix) => `/^${escaped(prefix)}/${anyCase ? "i" : ""}`)];
}

/** Our rules as `$removeparam` filters. These cannot unwrap, cut a path or a fragment, or spare only recipient ids. */
function asFilters(rules) {
  return rules.flatMap((rule) => {
    if (rule.unwrap || rule.keep === "recipient") return [];
    const hosts = rule.sites ? expandSites(rule.sites).map((site) => `||${site}`) : [""];
    const places = hosts.flatMap((host) => rule.paths?.map((path) => host + path) ?? [host ? `${host}^` : ""]);
    if (rule.keep === "all") {
      const conditions = rule.when?.map((names) => `*^${names.replace("&", "=*^")}=`) ?? [""];
      return places.flatMap((place) => conditions.map((condition) => `@@${place}${condition}$removeparam`));
    }
    const values = removeparamValues(rule.keep ?? rule);
    return places.flatMap((place) => values.map((value) => `${rule.keep ? "@@" : ""}${place}$removeparam=${value}`));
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
