const capacity = 20_000;

/** Works out each result once, as a column repeats its values. Starts afresh when full, as some columns never do. */
export function remember<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result | null>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return (found ?? undefined) as Result;
    if (known.size >= capacity) known.clear();
    const result = compute(key);
    known.set(key, result ?? null);
    return result;
  };
}
