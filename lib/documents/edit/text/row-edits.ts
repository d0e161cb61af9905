import { childAt, childNamed, closest, type Element, toXml } from '../../package/xml-tree';
import type { Content, EditOf, Place, UnitEdits, Within } from './content';
import { best, put, type Spot } from './elements';
import { type Choices, findPlace, findSpot, nameIn, quoted, spotName, tableChoices } from './find-place';
import { rewriteParagraphs } from './paragraph-edits';
import { hasText, paragraphsIn } from './pieces';
import { expectAt, inTurn } from './placing';
import { setText } from './splice-text';
import {
  cellsOf,
  cellText,
  continuesAt,
  dropHeaderLook,
  fillRow,
  handDownMerges,
  newRow,
  ownParagraphs,
  rowsOf,
  rowText,
} from './table-cells';
import { closingRows, isTotal, recordRows } from './total-rows';

const tableOf = (inner: Element) => closest(inner, /^[wa]:tbl$/) ?? inner;
const isMerged = (row: Element | undefined) => cellsOf(row).some(({ continues }) => continues);

/** The data row that a new one at this index should look like: of the same columns, and next in any stripes. */
function modelRow(table: Element, index: number, count: number): Element | undefined {
  const [rows, records] = [rowsOf(table), new Set(recordRows(table))];
  const columns = (row: Element | undefined) =>
    cellsOf(row)
      .map(({ column }) => column)
      .join();
  const look = (row: Element | undefined) =>
    cellsOf(row)
      .flatMap(({ element }) => childNamed(element, 'w:tcPr') ?? childNamed(element, 'a:tcPr') ?? [])
      .map(toXml)
      .join();
  const isInMerge = isMerged(rows[index]);
  const stripe = index > 2 && look(rows[index - 2]) !== look(rows[index - 1]) ? look(rows[index - 2]) : undefined;
  return best(rows, (row, at) => {
    const isData = records.has(row) && !childAt(row, 'w:trPr', 'w:tblHeader');
    const fits = isInMerge ? columns(row) === columns(rows[index]) : cellsOf(row).length >= count;
    const distance = Math.abs(at - index + 0.6) - (look(row) === stripe ? 2 : 0);
    return (fits ? 4e6 : 0) + (isData ? 2e6 : 0) + (cellsOf(row).length === count ? 1e6 : 0) - distance;
  });
}

export function rowEdits(content: Content): UnitEdits {
  const { draft, given } = content;
  const { say } = draft;
  const place = inTurn();
  const choicesOf = (tables: readonly Element[]): Choices => ({
    kind: 'row',
    given: tables.length === 1 ? tables.flatMap((table) => given.rows.get(table) ?? []) : [],
    present: tables.flatMap(rowsOf),
    textsOf: (row) => [rowText(row), ...cellsOf(row).map(cellText)],
  });

  /** A row's text may single out its table too. */
  function findTable(within: Within, row: Place | undefined): Element {
    const tables = tableChoices(content, within);
    if (within.table !== undefined) return findPlace(draft, tables, within.table);
    const [first, second] = tables.present;
    if (!first) throw draft.refusal('There is no table.', '没有表格。');
    if (!second) return first;
    if (typeof row === 'string') return tableOf(findPlace(draft, choicesOf(tables.present), row));
    const names = tables.present.map((table) => nameIn(draft, tables, table)).slice(0, 8);
    throw draft.refusal(`Say which table: ${names.join('; ')}.`, `请指明表格（table）：${names.join('；')}。`);
  }

  const tableName = (table: Element) => nameIn(draft, { kind: 'table', given: given.tables, textsOf: () => [] }, table);

  function find(within: Within, at: Place) {
    const table = findTable(within, at);
    const choices = choicesOf([table]);
    const row = findPlace(draft, choices, at);
    const [own, outer] = [nameIn(draft, choices, row), tableName(table)];
    return { table, choices, row, name: say(`${own} of ${outer}`, `${outer}的${own}`) };
  }

  function textsOf({ cells, text }: EditOf<'insert' | 'rewrite'>): string[] {
    const texts = cells ?? text?.split('|').map((each) => each.trim());
    if (!texts) throw draft.refusal('It gives no cells.', '没有给出单元格内容（cells）。');
    return texts;
  }

  const wrongCount = (row: Element, count: number) =>
    draft.refusal(
      `It gives ${count} cells, but the row has ${cellsOf(row).length}: ${quoted(rowText(row), 120)}.`,
      `给出了 ${count} 个单元格，但该行有 ${cellsOf(row).length} 个：${quoted(rowText(row), 120)}。`,
    );
  const inMerge = (text: string) =>
    draft.refusal(
      `${quoted(text)} would fall in a cell that is merged with the one above. Leave that cell empty.`,
      `${quoted(text)}所在的单元格已与上方合并，请将该单元格留空。`,
    );

  function refuseHiddenText(rows: readonly Element[], row: Element, texts: readonly string[]): void {
    for (const [at, { column, continues }] of cellsOf(row).entries()) {
      const above = rows.slice(0, rows.indexOf(row)).findLast((each) => !continuesAt(each, column));
      const shown = cellsOf(above)
        .filter((cell) => cell.column === column)
        .map(cellText);
      if (continues && !['', '^', ...shown].includes(texts[at] ?? '')) throw inMerge(texts[at] ?? '');
    }
  }

  /** The end of the data is above the total. */
  function lastSpot(table: Element, isData: boolean): Spot {
    const rows = rowsOf(table);
    const last = isData ? (recordRows(table).at(-1) ?? rows[0]) : rows.at(-1);
    return { anchor: last ?? table, side: 'after' };
  }

  const indexAt = (rows: Element[], { anchor, side }: Spot) => rows.indexOf(anchor) + (side === 'after' ? 1 : 0);

  return {
    insert(edit) {
      const [table, texts] = [findTable(edit, edit.after ?? edit.before), textsOf(edit)];
      const choices = choicesOf([table]);
      const named = findSpot(draft, choices, edit) ?? lastSpot(table, true);
      const where = spotName(draft, choices, named);
      place(named, (spot) => {
        const rows = rowsOf(table);
        const index = indexAt(rows, spot);
        const model = modelRow(table, index, texts.length) ?? spot.anchor;
        if (cellsOf(model).length < texts.length) throw wrongCount(model, texts.length);
        const row = newRow(model, rows[index]);
        fillRow(draft, row, model, texts);
        if (model === rows[0] && index > 0) dropHeaderLook(row);
        put([row], spot);
        draft.aim(row);
        expectAt(draft, [row], spot);
        refuseHiddenText(rowsOf(table), row, texts);
        return [row];
      });
      const [text, name] = [quoted(texts.join(' | '), 80), tableName(table)];
      return say(`Inserted a row in ${name}, ${where}: ${text}.`, `在${name}的${where}插入一行：${text}。`);
    },
    rewrite(edit) {
      const [{ table, row, name }, texts] = [find(edit, edit.at), textsOf(edit)];
      if (cellsOf(row).length !== texts.length) throw wrongCount(row, texts.length);
      refuseHiddenText(rowsOf(table), row, texts);
      for (const [at, cell] of cellsOf(row).entries()) {
        const text = texts[at]?.replaceAll('\\n', cellText(cell).includes('\n') ? '\n' : '\\n') ?? '';
        if (cell.continues || cellText(cell).trim() === text.trim()) continue;
        const all = ownParagraphs(cell.element);
        const old = all.some(hasText) ? all.filter(hasText) : all.slice(0, 1);
        const lines = text.split('\n').map((line) => ({ text: line, isItem: false, depth: 0 }));
        if (old.length === 1 && old[0]) setText(draft, old[0], text);
        else rewriteParagraphs(content, old, lines, true);
      }
      const text = quoted(rowText(row), 80);
      return say(`Rewrote ${name} as ${text}.`, `将${name}改写为${text}。`);
    },
    move(edit) {
      const { table, choices, row, name } = find(edit, edit.at);
      const named =
        findSpot(draft, choices, edit) ?? lastSpot(table, !isTotal(row) && !closingRows(table).includes(row));
      if (named.anchor === row) return say(`Left ${name} where it is.`, `${name}已在该位置，未作改动。`);
      place(named, (spot) => {
        const rows = rowsOf(table);
        if ([row, rows[rows.indexOf(row) + 1], rows[indexAt(rows, spot)]].some(isMerged)) {
          throw draft.refusal(
            'Moving it would tear cells that are merged down the table.',
            '移动该行会破坏纵向合并的单元格。',
          );
        }
        if (spot.anchor !== row) content.move([row], spot);
        return [row];
      });
      const where = spotName(draft, choices, named);
      return say(`Moved ${name} to stand ${where}.`, `将${name}移到${where}。`);
    },
    delete(edit) {
      const { table, row, name } = find(edit, edit.at);
      const rows = rowsOf(table);
      if (rows.length === 1) {
        content.remove([table]);
        return say(`Deleted ${name}, and with it the table.`, `删除${name}，该表格随之删除。`);
      }
      handDownMerges(draft, row, rows[rows.indexOf(row) + 1]);
      content.remove([row]);
      return say(`Deleted ${name}.`, `删除${name}。`);
    },
    select(edit, at) {
      const { row, name } = find(edit, at);
      return { name, paragraphs: paragraphsIn(row) };
    },
  };
}
