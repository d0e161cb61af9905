import { counted } from '@/lib/core/text';
import { type Address, formatCell } from '@/lib/tables/formula/address';
import { elementPattern } from '../../../package/markup';
import { within } from '../book/area';
import {
  type Book,
  type Cell,
  eachCell,
  listSome,
  notify,
  placeOf,
  quoted,
  refuse,
  type Sheet,
  say,
} from '../book/book';
import { decodeText, encodeText, inlineCellXml, runsOfCell, textOfRuns } from '../book/cell-text';
import { prefixOf } from '../book/elements';
import { isDateStyle, meaningOfText } from '../book/shown';
import { formulasOf } from '../formulas/walk-formulas';
import { type Editing, type EditOf, findColumn, listNearest } from '../records/editing';
import { type Layout, lastTableRow } from '../records/layout';
import { noteNewCells, overwriter } from './set-cells';
import { watchLabels } from './watch-labels';

function replaced(book: Book, sheet: Sheet, cell: Cell, edit: EditOf<'replace'>): Cell | undefined {
  const { style, value, formula, xml } = cell;
  const number = meaningOfText(edit.with);
  if (formula) return undefined;
  if (typeof value === 'number' || (cell.wasNumber && value === edit.find)) {
    if (String(value) !== edit.find || isDateStyle(book, style)) return undefined;
    if (number?.type === 'number') return { style, value: number.value };
    return { style, value: edit.with || null, wasNumber: true };
  }
  if (typeof value !== 'string' || !value.includes(edit.find)) return undefined;
  const swap = (text: string) => text.split(edit.find).join(edit.with);
  const runs = runsOfCell(xml, book.strings) ?? '';
  if (!/<(?:\w+:)?r>/.test(runs) || swap(value) === '') return { style, value: swap(value) || null };
  const kept = runs
    .replace(elementPattern('(?:\\w+:)?rPh'), '')
    .replace(
      /<((?:\w+:)?t)(?:\s[^>]*)?(?<!\/)>([^<]*)/g,
      (_, tag: string, text: string) => `<${tag} xml:space="preserve">${encodeText(swap(decodeText(text)))}`,
    );
  if (textOfRuns(kept) === swap(value))
    return { style, value: swap(value), xml: inlineCellXml(prefixOf(sheet.grid.root), style, kept) };
  notify(
    book,
    'plain_text',
    'Where the replaced words ran across differently formatted parts of a cell, the cell now has one format.',
    '被替换的文字跨越了单元格内的不同格式，该单元格已统一为一种格式。',
  );
  return { style, value: swap(value) };
}

function holds(sheet: Sheet, text: string): boolean {
  let isThere = false;
  eachCell(sheet, ({ value, formula }) => {
    isThere ||= !formula && (typeof value === 'string' ? value.includes(text) : String(value) === text);
  });
  return isThere;
}

export async function replaceText(editing: Editing, layout: Layout, edit: EditOf<'replace'>): Promise<string> {
  const { book, sheet } = layout;
  const only = edit.column === undefined ? undefined : findColumn(editing, layout, edit.column).column;
  const write = overwriter(book, sheet);
  const [places, texts]: [Address[], Set<string>] = [[], new Set()];
  const gone = new Set<string>();
  eachCell(sheet, (cell, row, column) => {
    if (only && (column !== only || !within([layout.header[1] + 1, lastTableRow(layout)], row))) return;
    const next = replaced(book, sheet, cell, edit);
    if (typeof cell.value === 'string' && !cell.formula && texts.size < 5000) texts.add(cell.value);
    if (!next) return;
    if (typeof cell.value === 'string') gone.add(cell.value);
    write(row, column, next);
    places.push({ row, column });
  });
  const [from, to] = [quoted(book, edit.find), quoted(book, edit.with)];
  if (places.length === 0) {
    const known = listNearest(book, edit.find, texts);
    refuse(
      book,
      `no cell of ${sheet.name} holds ${from}${known && `. The nearest are ${known}`}`,
      `${sheet.name} 中找不到${from}${known && `，相近的有：${known}`}`,
    );
  }
  const literal = edit.find.replaceAll('"', '""');
  const users = book.sheets
    .flatMap(formulasOf)
    .filter(({ formula }) => formula.text.match(/"(?:[^"]|"")*"/g)?.some((text) => text.includes(literal)));
  const usedIn = listSome(
    book,
    users.map((each) => placeOf(each.sheet, each.row, each.column)),
  );
  if (usedIn)
    notify(
      book,
      'stale_text',
      `The formulas in ${usedIn} still say ${from}. Check their results.`,
      `${usedIn} 的公式中仍写着${from}，请核对结果。`,
    );
  const others =
    edit.sheet === undefined && !only ? book.sheets.filter((other) => other !== sheet && holds(other, edit.find)) : [];
  const elsewhere = listSome(
    book,
    others.map(({ name }) => name),
  );
  if (elsewhere) {
    notify(
      book,
      'text_remains',
      `${from} is still on other sheets: ${elsewhere}. Name a sheet to change it there.`,
      `其他工作表（${elsewhere}）中仍有${from}，如需修改请指明工作表。`,
    );
  }
  editing.watchers.push(watchLabels(book, sheet, places, gone));
  await noteNewCells(editing, sheet, places);
  const where = listSome(book, places.map(formatCell));
  return say(
    book,
    `Replaced ${from} with ${to} in ${counted(places.length, 'cell')} of ${sheet.name} (${where}).`,
    `把 ${sheet.name} 中 ${places.length} 个单元格（${where}）的${from}替换为${to}。`,
  );
}
