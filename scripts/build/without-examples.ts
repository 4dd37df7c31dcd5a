import { type Plugin, parseSync, Visitor } from "vite";

/** A rule's `example` is its test, and a quarter of the catalogue's size. No build needs it. */
export const withoutExamples: Plugin = {
  name: "without-examples",
  transform: {
    filter: { id: /src[\\/]core[\\/]catalogue[\\/]/ },
    handler(code, id) {
      let [kept, offset] = ["", 0];
      new Visitor({
        Property({ key, start, end }) {
          if (key.type !== "Identifier" || key.name !== "example") return;
          kept += code.slice(offset, start);
          offset = code[end] === "," ? end + 1 : end;
        },
      }).visit(parseSync(id, code).program);
      return { code: kept + code.slice(offset), map: null };
    },
  },
};
