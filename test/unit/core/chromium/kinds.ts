import fc from "fast-check";

export const named = (rules) => rules.map((rule, index) => ({ name: `Rule ${index}`, about: "", ...rule }));
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const https = (addresses) => addresses.map((address) => `https://${address}`);

/** Each kind of rule, and addresses on which it acts (`cleaned`) or just fails to (`untouched`). */
export const KINDS = [
  {
    rules: [{ hosts: ["h.example", "www.h.example"], params: ["x"], prefixes: ["p_"] }],
    cleaned: ["h.example/?x=1&gclid=1", "www.h.example:8443/a.b?p_1=1&x=1", "h.example/?flag&x=1"],
    untouched: ["m.h.example/?x=1&p_1=1", "a.www.h.example/?x=1", "m.h.example/h.example/?x=1"],
  },
  {
    rules: [{ sites: ["path.example"], paths: ["*/item", "*shop*"], params: ["x"] }],
    cleaned: ["path.example/item?x=1", "path.example/a/item?x=1&gclid=1", "path.example/myshop?x=1"],
    untouched: ["path.example/items?x=1", "shop.path.example/?x=1", "path.example/?x=1&next=/item"],
  },
  {
    rules: [{ sites: ["when.example"], params: ["a", "x"], when: ["a&b", "mode=ad*", "utm_id"] }],
    cleaned: [
      "when.example/?b=1&x=1&a=1",
      "when.example/?x=1&mode=ads",
      "when.example/?utm_id=1&x=1",
      "when.example/?a=1&b=1&flag",
    ],
    untouched: [
      "when.example/?a=1&x=1",
      "when.example/?x=1&mode=a",
      "when.example/?a=1&x=1#&b=1",
      "when.example/?b&a=1",
    ],
  },
  {
    rules: [{ sites: ["value.example"], params: ["x"], values: ["rss", "a b", "*20", "{domain}"] }],
    cleaned: ["x=rss&x=1", "x=a+b&flag", "x=2020", "x=a.com", "x=news.museum"].map(
      (query) => `value.example/?${query}`,
    ),
    untouched: ["x=rss2", "x=%20", "x=index.html", "x"].map((query) => `value.example/?${query}`),
  },
  {
    rules: [
      { sites: ["kept.example"], params: ["x", "y"] },
      { sites: ["kept.example"], paths: ["/pay*"], anyCase: true, keep: { params: ["x"] } },
      { sites: ["kept.example"], when: ["x=*;*", "x={token}&t"], keep: { params: ["x"] } },
      { hosts: ["id.kept.example"], keep: "all" },
      { sites: ["kept.example"], when: ["key=a*", "my_key"], keep: "all" },
    ],
    cleaned: [
      "kept.example/?x=1",
      "kept.example/?key=b&y=1",
      "a.id.kept.example/?x=1",
      "kept.example/?x=1;2&gclid=1&utm_source=1",
    ],
    untouched: [
      ...["kept.example/PAY?x=1", "id.kept.example/?x=1", "id.kept.example:8443/?x=1"],
      ...["x=1;2", "x=1%3b2", "t=1&x=a1"].map((query) => `kept.example/?${query}`),
      ...["key=ab", "key=%61", "%6Bey=a", "my%5fkey=1"].map((pair) => `kept.example/?${pair}&y=1`),
    ],
  },
  {
    rules: [{ hosts: ["go.example"], paths: ["/out"], when: ["kind=link"], unwrap: { in: "param", names: ["to"] } }],
    cleaned: ["go.example/out?kind=link&to=https%3A%2F%2Fb.example%2F", "go.example/out?to=1&gclid=1"],
    untouched: ["go.example/out?kind=mail&to=https%3A%2F%2Fb.example%2F"],
  },
];

const rules = named(KINDS.flatMap((kind) => kind.rules));
/** The settings that hold all those rules, as the user's own or as a list. */
export const SOURCES = { own: { ownRules: rules }, list: { lists: [{ name: "List", rules }] } };

const addresses = KINDS.flatMap(({ cleaned, untouched }) => [...cleaned, ...untouched]);
const pairs = [...addresses.flatMap((each) => each.split(/[?#]/)[1].split("&")), "", "=1", "sig=0a1", "unsub=1"];

/** One of those addresses, with pairs of the others behind it. */
export const mixture = fc
  .tuple(fc.constantFrom(...addresses), fc.array(fc.constantFrom(...pairs), { minLength: 1, maxLength: 4 }))
  .map(([address, more]) => `https://${address.split("#")[0]}&${more.join("&")}`);
