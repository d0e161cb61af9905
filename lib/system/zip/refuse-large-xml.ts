import { tooMany, tooManyBytes } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { needMemory } from '../memory';
import { type PackedEntry, unpackEntry } from './read-zip';

/** Bytes of heap for a tree and what is read from it. An editor holds the file before and after. */
const costs = {
  read: { element: 400, paragraph: 500, byte: 3 },
  edit: { element: 700, paragraph: 900, byte: 6 },
};
export type XmlUse = keyof typeof costs;

/** Less than this can neither pass a limit nor fill the heap, so it is not counted. */
const smallBytes = 256 * 1024;
const [opening, slash, colon, letterP] = Buffer.from('</:p');

export const isXmlPart = ({ name }: PackedEntry): boolean => /\.(?:xml|rels)$/i.test(name);

/** For parts that are about to be parsed. Counting their elements takes about a fiftieth of that time. */
export function refuseLargeXml(entries: readonly PackedEntry[], filename: string, use: XmlUse = 'read'): void {
  const { xmlBytes, xmlElements } = contentLimits;
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (size < smallBytes) return;
  if (size > xmlBytes) throw tooManyBytes(`The XML in ${filename} unpacks to`, xmlBytes);
  let [elements, paragraphs] = [0, 0];
  for (const entry of entries) {
    const xml = unpackEntry(entry);
    for (let at = 0; at < xml.length; at++) {
      if (xml[at] !== opening || xml[at + 1] === slash) continue;
      if (++elements > xmlElements) throw tooMany(filename, xmlElements, 'XML elements');
      // As in `<w:p>` and `<a:p `, but not `<w:pPr>`.
      if (xml[at + 2] === colon && xml[at + 3] === letterP && (xml[at + 4] ?? 0) < 65) paragraphs++;
    }
  }
  const cost = costs[use];
  needMemory(filename, elements * cost.element + paragraphs * cost.paragraph + size * cost.byte);
}
