interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value stored under a key, which is created on first use. */
export function cached<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  create: (key: Key) => NoInfer<Value>,
): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = create(key);
  store.set(key, value);
  return value;
}
