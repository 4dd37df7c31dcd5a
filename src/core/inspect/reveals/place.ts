import type { Finding, Group, LinkPart, Value } from "./types.ts";

const degrees = (decimals: number): string => String.raw`([-+]?\d{1,3}\.\d{${decimals},20})`;
const pair = (decimals: number): string => `${degrees(decimals)}[ +]?[,~][ +]?${degrees(decimals)}`;

const ONE_NUMBER = /^[-+]?\d{1,3}(?:[.,]\d+)?$/;
/** `lat`, `mlat`, `user_lat`, `pickup[latitude]`, `lat1`. What stands around the word also stands around its partner. */
const LATITUDE_NAME = /^(.{0,40}?)lat(?:itude)?([\W_\d].{0,20})?$/;
const LONGITUDE_WORDS = ["lon", "lng", "long", "longitude"];
const PLACE_NAME =
  /^(?:s?ll|[sd]addr|near|origin|destination|viewpoint|cbll|markers?)$|lat_?l(?:ng|on)|l(?:ng|on)_?lat|coord|cent(?:er|re)|geo|gps|loc(?:ation)?$/;
const MEASURE_NAME = /price|amount|range|size|scale|ratio|version|zoom|crop|focal|offset|box|value|weight|spn$|^[tv]$/;
const MAP_PAGE = /(?:\b|street|google|bing)maps?\b|\bwaze\.|\bamap\.|\b2gis\.|\bosm\.|geohack/;
const LONGITUDE_FIRST = /(?:^|\.)(?:yandex|amap|2gis)\.|l(?:ng|on)_?lat/;

/** `ll=59.9,10.7` is a place by its name. Under any other name it takes four decimals, as in `q=59.9139,10.7522`. */
const IN_NAMED_VALUE = new RegExp(String.raw`(?<![\d.,-])${pair(1)}(?![\d.])`);
const AS_ANY_VALUE = new RegExp(String.raw`(?:^|/|loc:|geo:)${pair(4)}(?:$|/|[ +]?\(|,\d+z)`);
const MAP_VIEWS = [
  // Google Maps' pin, and then its view.
  `!3d${degrees(2)}!4d${degrees(2)}`,
  `/@${pair(2)}`,
  String.raw`\blat(?:itude)?[/:=]${degrees(1)}[/,;&](?:lng|lon|long|longitude)[/:=]${degrees(1)}`,
  // Zoom, latitude and longitude, as OpenStreetMap and most web maps write them.
  String.raw`^\d{1,2}(?:\.\d{1,2})?/${degrees(3)}/${degrees(3)}(?:$|/)`,
].map((source) => new RegExp(source));
const angle = (sides: string): string =>
  String.raw`(\d{1,3})°[ +]?(\d\d?)['′][ +]?(\d\d?(?:\.\d{1,6})?)["″][ +]?([${sides}])`;
const SEXAGESIMAL = new RegExp(`${angle("NS")}[ +,]{0,2}${angle("EW")}`);
const GEO_URI = /^(-?\d{1,2}(?:\.\d+)?),(-?\d{1,3}(?:\.\d+)?)/;

function place(part: LinkPart, first: number, second: number): Finding[] {
  const [latitude, longitude] = Math.abs(first) > 90 ? [second, first] : [first, second];
  // Two fractions are a ratio or a default far more often than a spot in the Gulf of Guinea.
  const isPlace =
    Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (Math.abs(latitude) > 1 || Math.abs(longitude) > 1);
  return isPlace ? [{ kind: "place", part, latitude, longitude }] : [];
}

function fromTwoValues({ part, name, text }: Value, { named }: Group): Finding[] {
  const [isLatitude, before, after = ""] = LATITUDE_NAME.exec(name) ?? [];
  if (!isLatitude || !ONE_NUMBER.test(text)) return [];
  const longitude = LONGITUDE_WORDS.map((word) => named.get(before + word + after)?.text).find(Boolean) ?? "";
  const [north = 0, east = 0] = [text, longitude].map((written) => Number(written.replace(",", ".")));
  return ONE_NUMBER.test(longitude) && Math.abs(north) <= 90 ? place(part, north, east) : [];
}

function fromMinutesAndSeconds({ part, text }: Value): Finding[] {
  const found = SEXAGESIMAL.exec(text);
  const toDegrees = ([whole, minutes, seconds, side]: string[]): number =>
    Number((Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600).toFixed(4)) *
    (side === "S" || side === "W" ? -1 : 1);
  return found ? place(part, toDegrees(found.slice(1)), toDegrees(found.slice(5))) : [];
}

function fromOneValue({ part, name, text }: Value, url: URL | null, isMap: boolean): Finding[] {
  if (MEASURE_NAME.test(name)) return [];
  const patterns = [...MAP_VIEWS, isMap || PLACE_NAME.test(name) ? IN_NAMED_VALUE : AS_ANY_VALUE];
  if (url?.protocol === "geo:" && name === "") patterns.unshift(GEO_URI);
  const found = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!found) return [];
  const [first, second] = [Number(found[1]), Number(found[2])];
  return LONGITUDE_FIRST.test(`${url?.hostname} ${name}`) ? place(part, second, first) : place(part, first, second);
}

export function* findPlaces(group: Group): Generator<Finding> {
  const { url, values } = group;
  const isMap = url !== null && (url.protocol === "geo:" || MAP_PAGE.test(url.hostname + url.pathname));
  for (const value of values) {
    yield* [...fromTwoValues(value, group), ...fromOneValue(value, url, isMap), ...fromMinutesAndSeconds(value)].slice(
      0,
      1,
    );
  }
}
