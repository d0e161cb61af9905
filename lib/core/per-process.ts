const slot = Symbol.for('octavo.process');

/** One value a key for the whole process. A module variable would not do: Next loads a module more than once. */
export function perProcess<T>(key: string, create: () => T): T {
  const holder = globalThis as { [slot]?: Map<string, unknown> };
  holder[slot] ??= new Map();
  if (!holder[slot].has(key)) holder[slot].set(key, create());
  return holder[slot].get(key) as T;
}
