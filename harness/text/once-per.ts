/** Remembers the result for each object, for as long as that object lasts. */
export function oncePer<Key extends object, Rest extends unknown[], T>(
  make: (key: Key, ...rest: Rest) => T,
): typeof make {
  const known = new WeakMap<Key, T>();
  return (key, ...rest) => known.get(key) ?? (known.set(key, make(key, ...rest)).get(key) as T);
}
