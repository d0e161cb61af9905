import type { Language } from '@/lib/core/language';
import { changePackage } from '../../../package/change-package';
import { damaged, openPackage } from '../../../package/open-package';
import { kindOf } from '../../../package/open-source';
import { attributeOf, hasFlag } from '../../../package/parse-xml';
import type { NamedFile } from '../../../read/reader';
import { type Book, type Grid, relatedParts, type Sheet } from './book';
import { textOfRuns } from './cell-text';
import { child, children, linkAttribute } from './elements';
import { readGrid } from './read-grid';
import { openStyles } from './styles';

export const sharedString = /<((?:\w+:)?si)(?:\s[^>]*?)?(?:\/>|>(.*?)<\/\1\s*>)/gs;

export function openBook(named: NamedFile, language: Language): Book {
  const file = openPackage(named, 'xlsx');
  const changes = changePackage(file);
  const root = changes.edit(file.main);
  const path = file.companion('sharedStrings');
  const items = path && file.has(path) ? [...file.text(path).matchAll(sharedString)] : [];
  const strings = items.map(([, , runs = '']) => runs);
  const texts = strings.map(textOfRuns);
  const date1904 = hasFlag(child(root, 'workbookPr'), 'date1904');
  const usedStrings = new Set<number>();
  const textAt = (index: number) => {
    const text = texts[index];
    if (text === undefined) throw new Error(`shared string ${index} is missing`);
    usedStrings.add(index);
    return text;
  };

  const sheets = children(child(root, 'sheets'), 'sheet').flatMap((entry): Sheet[] => {
    const id = attributeOf(entry, linkAttribute(entry) ?? '');
    const link = file.relationships(file.main).find((each) => each.id === id);
    if (!link || kindOf(link) !== 'worksheet') return [];
    let grid: Grid | undefined;
    return [
      {
        name: attributeOf(entry, 'name'),
        aliases: [],
        path: link.target,
        isHidden: /hidden/i.test(attributeOf(entry, 'state')),
        tables: relatedParts(file, link.target, 'table'),
        get grid() {
          try {
            grid ??= readGrid(file.text(link.target), { textAt, date1904 });
            return grid;
          } catch (cause) {
            throw damaged(file.filename, cause);
          }
        },
        isChanged: false,
        steps: [],
        settled: 0,
      },
    ];
  });
  const styles = openStyles(file, changes);
  return {
    file,
    changes,
    root,
    sheets,
    strings,
    usedStrings,
    styles,
    date1904,
    language,
    notices: [],
    shapes: new Map(),
    stale: new Set(),
    lost: new Set(),
    failing: new Set(),
  };
}
