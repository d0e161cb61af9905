import { rootOf } from '../../../package/markup';
import { kindOf } from '../../../package/open-source';
import { declaration } from '../../../package/xml-tree';
import { refreshCharts } from '../follow/follow-charts';
import { type Book, eachCell, type Sheet } from './book';
import { stringIndexOf } from './cell-text';
import { sharedString } from './open-book';
import { writeGrid } from './write-grid';

/** Text that was deleted must not stay in the file. The other strings keep their numbers. */
function forgetStrings(book: Book): void {
  const path = book.file.companion('sharedStrings');
  if (!path || !book.sheets.some(({ steps }) => steps.some(({ kind }) => kind === 'delete' || kind === 'write')))
    return;
  const unused = new Set(book.usedStrings);
  for (const sheet of book.sheets) {
    eachCell(sheet, ({ value, xml }) => {
      if (typeof value === 'string') unused.delete(stringIndexOf(xml) ?? -1);
    });
  }
  // Macro and dialog sheets use strings too, and are not read.
  if (
    unused.size === 0 ||
    book.file.relationships(book.file.main).some(({ type }) => /(?:macro|dialog)sheet/i.test(type))
  )
    return;
  let index = 0;
  const forget = (item: string, name: string) =>
    unused.has(index++) ? `<${name}><${name.replace(/si$/, 't')}/></${name}>` : item;
  book.changes.write(path, withDeclaration(book.file.text(path).replace(sharedString, forget)));
}

const withDeclaration = (xml: string) => `${declaration}\n${rootOf(xml)}`;

/** Excel rebuilds its list of formula cells, and offers a repair when the list is wrong. */
function dropCalculationChain({ file, changes, sheets }: Book): void {
  const link = file.relationships(file.main).find((each) => kindOf(each) === 'calcChain');
  const isDisturbed = (sheet: Sheet) =>
    sheet.steps.some((step) => 'axis' in step || step.isFormula !== step.wasFormula);
  if (!link || !sheets.some(isDisturbed)) return;
  changes.remove(link.target);
  changes.unrelate(file.main, link.id);
}

export function saveSheets(book: Book): Uint8Array {
  for (const sheet of book.sheets) if (sheet.isChanged) book.changes.write(sheet.path, writeGrid(sheet));
  return book.changes.save();
}

export function saveBook(book: Book): Uint8Array {
  refreshCharts(book);
  forgetStrings(book);
  dropCalculationChain(book);
  return saveSheets(book);
}
