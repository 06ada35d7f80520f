/** A set of the words in a text, which keeps long lists readable. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** The first items that pass a test, without testing the rest. */
export function takeWhere<Item>(items: readonly Item[], test: (item: Item) => boolean, most: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (test(item) && taken.push(item) === most) break;
  return taken;
}
