/** Adds a value to the list under a key. */
export function addTo<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

export const leastOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((least, item) => Math.min(least, value(item)), Infinity);
