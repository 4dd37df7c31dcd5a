/** The catalogue `times` over. No two copies share a site, a path, a name or a condition, so they can share no rule. */
export function multiplied(catalogue, times) {
  return Array.from({ length: times }, (_, copy) => (copy === 0 ? catalogue : catalogue.map(renamer(copy)))).flat();
}

function renamer(copy) {
  const mark = "_abcdefgh"[copy];
  const name = (text) => mark + text;
  const path = (text) => text.replace(/[a-z]/i, (letter) => mark + letter);
  const site = (text) => (text.endsWith(".*") ? `${mark}${text.replace("*", "com")}` : mark + text);
  const condition = (text) =>
    text
      .split("&")
      .map((each) => mark + each)
      .join("&");
  const RENAMERS = { params: name, prefixes: name, names: name, paths: path, when: condition };
  const rename = (key, value) => {
    if (key === "name") return `${value} ${copy}`;
    const each = ["sites", "hosts", "exceptSites"].includes(key) ? site : RENAMERS[key];
    return each ? value.map(each) : value;
  };
  return (rule) => JSON.parse(JSON.stringify(rule), rename);
}
