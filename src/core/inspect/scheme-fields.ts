import { decodeText } from "../url/index.ts";

export type FieldKind =
  | "address"
  | "number"
  | "extension"
  | "option"
  | "namespace"
  | "identifier"
  | "group"
  | "entry"
  | "attributes"
  | "scope"
  | "filter"
  | "mediaType";

/** A part that only some schemes have, decoded. */
export interface Field {
  readonly kind: FieldKind;
  readonly value: string;
}

type RawField = readonly [kind: FieldKind, raw: string | undefined];

function phoneFields(path: string): RawField[] {
  const [number, ...options] = path.split(";");
  const describe = (option: string): RawField =>
    option.startsWith("ext=") ? ["extension", option.slice(4)] : ["option", option];
  return [["number", number], ...options.map(describe)];
}

function rawFields({ protocol, pathname: path, search }: URL): RawField[] {
  switch (protocol) {
    case "mailto:":
      return path.split(",").map((address) => ["address", address]);
    case "tel:":
    case "sms:":
      return phoneFields(path);
    case "urn:": {
      const [namespace, ...rest] = path.split(":");
      return [
        ["namespace", namespace],
        ["identifier", rest.join(":")],
      ];
    }
    case "news:":
      return [[path.includes("@") ? "identifier" : "group", path.replace(/^\//, "")]];
    case "ldap:":
    case "ldaps:": {
      const [attributes, scope, filter, extensions] = search.slice(1).split("?");
      return [
        ["entry", path.slice(1)],
        ["attributes", attributes],
        ["scope", scope],
        ["filter", filter],
        ["option", extensions],
      ];
    }
    case "data:":
      return [["mediaType", path.split(",", 1)[0]]];
    default:
      return [];
  }
}

export function schemeFields(url: URL): Field[] {
  return rawFields(url).flatMap(([kind, raw]) => (raw ? { kind, value: decodeText(raw) } : []));
}
