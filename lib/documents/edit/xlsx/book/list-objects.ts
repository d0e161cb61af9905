import { parseRange, type Range } from '@/lib/tables/formula/address';
import { attributeOf } from '../../../package/parse-xml';
import type { Element } from '../../../package/xml-tree';
import { parseAreas, type Span } from './area';
import type { Book, Sheet } from './book';
import { decodeEscapes } from './cell-text';
import { child, children } from './elements';

export interface ListObject {
  root: Element;
  sheet: Sheet;
  name: string;
  area: Range;
  /** The rows of its records. */
  body: Span;
  columns: Element[];
  headings: string[];
}

/** A sheet's Excel tables, as they stand now. */
export function listObjects(book: Book, sheet: Sheet): ListObject[] {
  return sheet.tables.flatMap((path) => {
    const root = book.changes.edit(path);
    const area = parseRange(attributeOf(root, 'ref'));
    if (!area) return [];
    const columns = children(child(root, 'tableColumns'), 'tableColumn');
    const [above, below] = [attributeOf(root, 'headerRowCount') || 1, attributeOf(root, 'totalsRowCount')];
    const body: Span = [area.top + Number(above), area.bottom - Number(below)];
    const headings = columns.map((column) => decodeEscapes(attributeOf(column, 'name')));
    return [{ root, sheet, name: attributeOf(root, 'displayName'), area, body, columns, headings }];
  });
}

export interface DefinedName {
  element: Element;
  name: string;
  /** The name of the only sheet that knows it. */
  scope: string | undefined;
}

/** The workbook's list of tabs, which has its chart sheets too. */
export const sheetEntries = ({ root }: Book) => children(child(root, 'sheets'), 'sheet');

export const sheetNames = (book: Book) => sheetEntries(book).map((each) => attributeOf(each, 'name'));

export function definedNames(book: Book): DefinedName[] {
  const sheets = sheetNames(book);
  return children(child(book.root, 'definedNames'), 'definedName').map((element) => ({
    element,
    name: attributeOf(element, 'name'),
    scope: sheets[Number(attributeOf(element, 'localSheetId') || -1)],
  }));
}

export function mergesOf({ grid }: Sheet): Range[] {
  return children(child(grid.root, 'mergeCells'), 'mergeCell').flatMap((each) => parseAreas(attributeOf(each, 'ref')));
}
