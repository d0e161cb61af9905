import type { ByteWriter } from './byte-writer';

/** The character that stands for an element in a part's text. No value can hold the one for a paragraph. */
export function signOf(element: string): string {
  return /^.:p$/.test(element) ? '\f' : /^.:br$/.test(element) ? '\n' : /^.:tab$/.test(element) ? '\t' : '';
}

const lessThan = 0x3c;
const greaterThan = 0x3e;
const ampersand = 0x26;
const slash = 0x2f;
const entities: Record<string, number> = { '&amp;': 38, '&lt;': 60, '&gt;': 62, '&#9;': 9, '&#10;': 10, '&#13;': 13 };

/**
 * The text of a filled part as UTF-8, with the signs above, or null when its markup is broken.
 * It works on bytes, since decoding the part would cost more than the rest of the check.
 */
export function extractText(xml: Buffer, writer: ByteWriter): Buffer | null {
  const end = xml.length;
  const text = writer.reserve(end);
  const words = new DataView(xml.buffer, xml.byteOffset, end);
  let length = 0;
  let depth = 0;
  for (let at = 0; at < end; at++) {
    const byte = xml[at] ?? 0;
    if (byte === lessThan) {
      const start = at;
      while (at + 4 <= end && !holdsGreaterThan(words.getInt32(at, true))) at += 4;
      while (at < end && xml[at] !== greaterThan) at++;
      if (at === end) return null;
      const first = xml[start + 1];
      if (first === slash) {
        if (--depth < 0) return null;
        continue;
      }
      if (first !== 0x3f && xml[at - 1] !== slash) depth++;
      const sign = xml[start + 2] === 0x3a ? signAt(xml, start + 3) : 0;
      if (sign) text[length++] = sign;
    } else if (byte === ampersand) {
      const entity = xml.toString('latin1', at, xml.indexOf(0x3b, at) + 1);
      const decoded = entities[entity];
      if (!decoded) return null;
      text[length++] = decoded;
      at += entity.length - 1;
    } else text[length++] = byte;
  }
  return depth === 0 ? text.subarray(0, length) : null;
}

/** Most of a part is markup, so it is skipped four bytes at a time. */
function holdsGreaterThan(word: number): boolean {
  const zeroed = word ^ 0x3e3e3e3e;
  return ((zeroed - 0x01010101) & ~zeroed & 0x80808080) !== 0;
}

/** `signOf` for the name that starts at `at`, after its prefix: p, br or tab. */
function signAt(xml: Buffer, at: number): number {
  const first = xml[at];
  if (first === 0x70) return endsName(xml[at + 1]) ? 12 : 0;
  if (first === 0x62) return xml[at + 1] === 0x72 && endsName(xml[at + 2]) ? 10 : 0;
  return first === 0x74 && xml[at + 1] === 0x61 && xml[at + 2] === 0x62 && endsName(xml[at + 3]) ? 9 : 0;
}

function endsName(byte = 0): boolean {
  return byte <= 0x20 || byte === slash || byte === greaterThan;
}
