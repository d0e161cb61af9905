import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { childrenNamed, type Element, localName } from './xml-tree';

const lists = new Map<string, 'slides' | 'sheets'>([
  ['sldIdLst', 'slides'],
  ['sheets', 'sheets'],
]);

/** Counts the slides or sheets that a main part lists. */
export function refuseManyPages(main: Element, filename: string): void {
  for (const list of childrenNamed(main)) {
    const kind = lists.get(localName(list));
    if (kind && childrenNamed(list).length > contentLimits[kind]) throw tooMany(filename, contentLimits[kind], kind);
  }
}
