import type { NamedFile } from '@/lib/documents/read/reader';

const readings = new WeakMap<Uint8Array, Map<string, Promise<unknown>>>();

/** Reads a file once in each way. `way` must settle the type of the result. */
export function oncePerFile<Result>(file: NamedFile, way: string, read: () => Promise<Result>): Promise<Result> {
  const known = readings.get(file.bytes) ?? new Map<string, Promise<unknown>>();
  readings.set(file.bytes, known);
  const key = `${file.filename}\n${way}`;
  if (!known.has(key)) known.set(key, read());
  return known.get(key) as Promise<Result>;
}
