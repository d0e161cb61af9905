import { posix } from 'node:path';
import { fold } from '@/lib/core/text';
import { changePackage } from '../../../package/change-package';
import { openPackage } from '../../../package/open-package';
import { kindOf, relationshipsPath } from '../../../package/open-source';
import { attributeOf, hasFlag } from '../../../package/parse-xml';
import { declaration, type Element, setAttribute } from '../../../package/xml-tree';
import { type Book, refuse, relatedParts, type Sheet } from './book';
import { addChild, child, children, linkAttribute, setChildren } from './elements';
import { sheetNames } from './list-objects';
import { stylesType } from './styles';

const types = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Excel's rules for a sheet's name, with a number where it is taken. */
function freeSheetName(book: Book, wanted: string): string {
  const cleaned = wanted
    .replace(/[\p{C}:\\/?*[\]]+/gu, ' ')
    .replace(/_x(?=[\da-f]{4}_)/gi, ' x')
    .replace(/\s+/g, ' ');
  const taken = sheetNames(book).map(fold);
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 ? ` (${copy})` : '';
    const stem = cleaned
      .slice(0, 31 - suffix.length)
      .replace(/[\ud800-\udbff]$/, '')
      .replace(/^[\s']+|[\s']+$/g, '');
    const name = (stem || 'Sheet') + suffix;
    if (![...taken, 'history'].includes(fold(name))) return name;
  }
}

export function addPart(
  book: Book,
  from: string,
  kind: 'worksheet' | 'table',
  xml: string,
): { path: string; id: string } {
  const { file, changes } = book;
  const path = changes.freePath(
    posix.join(posix.dirname(file.main), `${kind}s`, kind === 'table' ? 'table1.xml' : 'sheet1.xml'),
  );
  changes.write(path, xml, `${types}.${kind}+xml`);
  return { path, id: changes.relate(from, `${relationshipSpace(book)}/${kind}`, path) };
}

/** Strict and transitional workbooks name their relationships differently. */
export function relationshipSpace({ file }: Book): string {
  return (file.relationships('').find((each) => kindOf(each) === 'officeDocument')?.type ?? '').replace(/\/\w+$/, '');
}

export function setLink(book: Book, owner: Element, id: string): void {
  setAttribute(owner, linkAttribute(owner) ?? 'r:id', null);
  setAttribute(owner, 'xmlns:r', relationshipSpace(book));
  setAttribute(owner, 'r:id', id);
}

export function addSheet(book: Book, wanted: string, root: Element): Sheet {
  const list = child(book.root, 'sheets');
  if (!list || hasFlag(child(book.root, 'workbookProtection'), 'lockStructure')) {
    refuse(
      book,
      'the workbook is protected against new sheets. Remove the protection, or make files instead',
      '工作簿结构受保护，不能新增工作表。请撤销保护，或改为输出到文件',
    );
  }
  const name = freeSheetName(book, wanted);
  const { path, id } = addPart(book, book.file.main, 'worksheet', '');
  const sheetId = Math.max(0, ...children(list, 'sheet').map((each) => Number(attributeOf(each, 'sheetId')))) + 1;
  setLink(book, addChild(list, 'sheet', { name, sheetId }), id);
  const sheet = {
    name,
    aliases: [],
    path,
    isHidden: false,
    tables: [],
    grid: { root, rows: [], groups: new Map() },
    isChanged: true,
    steps: [],
    settled: 0,
  };
  book.sheets.push(sheet);
  return sheet;
}

/** A workbook with this one's styles and theme, and with none of its sheets, strings, names or properties. */
export function emptyCopy(book: Book, bytes: Uint8Array): Book {
  const file = openPackage({ filename: book.file.filename, bytes }, 'xlsx');
  const changes = changePackage(file);
  const theme = relatedParts(file, file.main, 'theme');
  const kept = ['', file.main, ...theme, ...theme.flatMap((path) => relatedParts(file, path, 'image'))];
  const names = new Set(
    ['[Content_Types].xml', ...kept, ...kept.map(relationshipsPath)].map((path) => path.toLowerCase()),
  );
  for (const { name } of file.entries) if (!names.has(name.toLowerCase())) changes.remove(name);
  for (const from of ['', file.main]) {
    for (const { id, target } of file.relationships(from)) if (!kept.includes(target)) changes.unrelate(from, id);
  }
  const root = changes.edit(file.main);
  setChildren(root, children(root, 'workbookPr'));
  addChild(addChild(root, 'bookViews'), 'workbookView');
  addChild(root, 'sheets');
  const styles = posix.join(posix.dirname(file.main), 'styles.xml');
  changes.write(styles, `${declaration}\n${book.styles.xml()}`, stylesType);
  changes.relate(file.main, `${relationshipSpace(book)}/styles`, styles);
  return { ...book, file, changes, root, sheets: [], stale: new Set(), lost: new Set(), failing: new Set() };
}
