import { closeSync, openSync, readSync } from 'node:fs';

const uint32Type = 4;

/** Null unless the file is there and is GGUF. `contextTokens` is the length that the model was trained for. */
export function readGgufHeader(path: string): { contextTokens: number | null } | null {
  // The few sizes come before the vocabulary, which is the bulk of the header.
  const head = Buffer.alloc(64 * 1024);
  try {
    const file = openSync(/* turbopackIgnore: true */ path, 'r');
    try {
      readSync(file, head);
    } finally {
      closeSync(file);
    }
  } catch {
    return null;
  }
  if (head.toString('latin1', 0, 4) !== 'GGUF') return null;
  const key = Buffer.concat([Buffer.from('.context_length'), Buffer.from([uint32Type, 0, 0, 0])]);
  const at = head.subarray(0, -4).indexOf(key);
  return { contextTokens: at < 0 ? null : head.readUInt32LE(at + key.length) };
}
