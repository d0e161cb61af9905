import { type Book, placeCell, type Sheet } from '../book/book';
import { encodeText } from '../book/cell-text';
import { type Renamer, renameInFormula } from '../formulas/sheet-names';
import { formulasOf, type Located } from '../formulas/walk-formulas';
import { nameHolders } from './name-holders';

/** Changes the text where it is stored, so that a shared formula stays shared and the cell keeps all else. */
function reword(book: Book, { sheet, row, column, cell, formula }: Located, text: string): void {
  const stored = formula.stored && {
    ...formula.stored,
    xml: formula.stored.xml.replace(/(?<=^<[^>]*>).+(?=<\/[^>]*>$)/s, () => encodeText(text)),
  };
  const xml = formula.stored && stored ? cell.xml?.replace(formula.stored.xml, () => stored.xml) : cell.xml;
  const next = { ...formula, text, stored };
  placeCell(sheet, row, column, { ...cell, formula: next, xml });
  for (const set of [book.stale, book.lost, book.failing]) if (set.delete(formula)) set.add(next);
}

/** Rewrites every reference to a sheet that is renamed, and counts the cells whose formulas had one. */
export function followRename(book: Book, rename: Renamer): number {
  let count = 0;
  for (const home of book.sheets.flatMap(formulasOf)) {
    const text = renameInFormula(home.formula.text, rename);
    if (text === home.formula.text) continue;
    reword(book, home, text);
    count++;
  }
  for (const { text, renamed, write } of nameHolders(book)) {
    const next = renamed(text, rename);
    if (next !== text) write(next);
  }
  return count;
}

/** Marks the formulas whose results may spell out the sheet's name, as that of `CELL("filename")` does. */
export function outdateSpelt(book: Book, sheet: Sheet, name: string): void {
  const spells = (text: string) => /\bCELL\(\s*"(?:filename|address)"|FORMULATEXT\(|GET\.WORKBOOK\(/i.test(text);
  const asks = nameHolders(book).some(({ text }) => spells(text));
  for (const { sheet: home, cell, formula } of book.sheets.flatMap(formulasOf)) {
    const shows = typeof cell.value === 'string' && cell.value.includes(name);
    if (spells(formula.text) ? shows || home === sheet : asks && shows) book.stale.add(formula);
  }
}
