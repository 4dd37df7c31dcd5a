export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** Keys are compared by value, so a list can be one. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) append(groups, JSON.stringify(keyOf(item)), item);
  return [...groups.values()] as [Item, ...Item[]][];
}
