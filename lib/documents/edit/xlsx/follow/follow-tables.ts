import { formatRange, type Range } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../../package/parse-xml';
import { type Element, element, localName, replace, setAttribute, textIn } from '../../../package/xml-tree';
import { cellArea, numbersIn, withSpan } from '../book/area';
import { type Book, cellAt, freshWrites, placeCell, placeOf, refuse, type Sheet, say } from '../book/book';
import { encodeEscapes } from '../book/cell-text';
import { addChild, child, children, descendants, prefixOf, setChildren, setText } from '../book/elements';
import { type ListObject, listObjects } from '../book/list-objects';
import { type Home, openResolver, type Resolver, tableItem, unescapeItem } from '../formulas/resolver';
import { formulasOf, indexByColumn, indexHas } from '../formulas/walk-formulas';
import { type Following, followFormula } from './follow-formula';
import { followFilter } from './follow-layout';
import { followRelativeRows } from './follow-rules';
import { moveArea, moveItems, movePoint, movePosition } from './move';

const formulaNames = ['calculatedColumnFormula', 'totalsRowFormula'];

function followColumns({ book, move }: Following, table: ListObject, after: Range): void {
  const list = child(table.root, 'tableColumns');
  const byColumn: (Element | undefined)[] = [];
  for (const [at, column] of table.columns.entries()) byColumn[table.area.left + at] = column;
  const moved = moveItems(move, byColumn).slice(after.left, after.right + 1);
  let id = Math.max(...table.columns.map((column) => Number(attributeOf(column, 'id'))));
  const columns = numbersIn([0, after.right - after.left]).map(
    (at) => moved[at] ?? element(`${prefixOf(table.root)}tableColumn`, ` id="${++id}" name=""`),
  );
  if (!list || (columns.length === table.columns.length && columns.every((each, at) => each === table.columns[at])))
    return;
  if (/^(?:queryTable|xml)$/.test(attributeOf(table.root, 'tableType'))) {
    refuse(
      book,
      `the columns of the table ${table.name} come from a query`,
      `表 ${table.name} 的列来自外部查询，不能调整`,
    );
  }
  setChildren(list, columns);
  setAttribute(list, 'count', columns.length);
}

export function followTables(following: Following, home: Sheet): void {
  const { book, sheet, move } = following;
  for (const table of listObjects(book, home)) {
    const { root, name, area, body } = table;
    const label = () => say(book, `the table ${name}`, `表 ${name}`);
    for (const [at, column] of table.columns.entries()) {
      if (home === sheet && move.axis === 'column' && movePoint(move, area.left + at) === undefined) continue;
      for (const formula of descendants(column, ...formulaNames)) {
        const owner = { sheet: home, label };
        const isOwnRows = home === sheet && move.axis === 'row' && localName(formula) === formulaNames[0];
        const text = textIn(formula);
        const followed = isOwnRows
          ? followRelativeRows(following, owner, text, movePosition(move, area.top) - area.top)
          : followFormula(following, owner, tokenize(text));
        if (followed !== text) setText(formula, followed);
      }
    }
    if (home !== sheet) continue;
    const [after, ...more] = moveArea(move, area, true);
    const edges = [...(body[0] > area.top ? [area.top] : []), ...(body[1] < area.bottom ? [area.bottom] : [])];
    const losesRows =
      move.axis === 'row' &&
      (edges.some((row) => movePoint(move, row) === undefined) ||
        moveArea(move, withSpan(area, 'row', body)).length === 0);
    if (!after || more.length > 0 || losesRows) {
      const place = `${name} (${sheet.name}!${formatRange(area)})`;
      refuse(
        book,
        `the table ${place} must keep its header, its total row and a record together`,
        `表 ${place} 必须保持完整，并保留标题行、汇总行和至少一行数据`,
      );
    }
    setAttribute(root, 'ref', formatRange(after));
    followFilter(root, move, { ...after, bottom: after.bottom - (area.bottom - body[1]) });
    if (move.axis === 'column') followColumns(following, table, after);
  }
}

function renameColumn(book: Book, resolver: Resolver, table: ListObject, from: string, to: string): void {
  const plain = `[${to.replace(/['#[\]@]/g, "'$&")}]`;
  const ownRow = /^[\p{L}\d]+$/u.test(to) ? `[@${to}]` : `[@${plain}]`;
  const renameItem = (whole: string, item: string) => {
    if (unescapeItem(item).toLowerCase() !== from.toLowerCase()) return whole;
    return whole.startsWith('[@') ? ownRow : plain;
  };
  const rename = (text: string, home: Home) =>
    tokenize(text)
      .map((token) =>
        token.type === 'structured' && resolver.tableOf(token, home)?.root === table.root
          ? token.text.replace(tableItem, renameItem)
          : token.text,
      )
      .join('');
  for (const home of book.sheets.flatMap(formulasOf).filter(({ formula }) => formula.text.includes('['))) {
    const { sheet, row, column, cell, formula } = home;
    const text = rename(formula.text, home);
    if (text !== formula.text)
      placeCell(sheet, row, column, {
        style: cell.style,
        value: cell.value,
        formula: { ...formula, text, stored: undefined },
      });
  }
  const roots = [book.root, ...book.sheets.flatMap((sheet) => listObjects(book, sheet).map(({ root }) => root))];
  for (const holder of roots.flatMap((root) => descendants(root, 'definedName', ...formulaNames))) {
    setText(holder, rename(textIn(holder), { sheet: table.sheet, row: table.body[0], column: table.area.left }));
  }
}

function matchHeading(book: Book, table: ListObject, at: number): void {
  const { sheet, area, columns, headings } = table;
  const [column, old = '', cell] = [columns[at], headings[at], cellAt(sheet, area.top, area.left + at)];
  const heading = cell?.value;
  if (!column || heading === old) return;
  const isTaken = (text: string) =>
    headings.some((each, other) => other !== at && each.toLowerCase() === text.toLowerCase());
  if (typeof heading !== 'string' || heading === '' || cell?.formula || isTaken(heading)) {
    const place = placeOf(sheet, area.top, area.left + at);
    refuse(
      book,
      `${place} heads a column of the table ${table.name}, so it needs a text that no other heading has`,
      `${place} 是表 ${table.name} 的列标题，必须是不重复的文字`,
    );
  }
  if (old) renameColumn(book, openResolver(book), table, old, heading);
  headings[at] = heading;
  setAttribute(column, 'name', encodeEscapes(heading).replaceAll('\n', '_x000a_'));
}

function matchTotal({ sheet, area }: ListObject, column: Element, at: number): void {
  const { value, formula } = cellAt(sheet, area.bottom, area.left + at) ?? {};
  for (const old of children(column, 'totalsRowFormula')) replace(old);
  setAttribute(column, 'totalsRowLabel', !formula && typeof value === 'string' ? encodeEscapes(value) : null);
  setAttribute(column, 'totalsRowFunction', formula ? 'custom' : null);
  if (formula) setText(addChild(column, 'totalsRowFormula', {}, /^calculatedColumnFormula$/), formula.text);
}

/** Excel repairs a table whose headings or totals are not those in its cells. */
export function matchTables(book: Book, sheet: Sheet): void {
  const written = indexByColumn(freshWrites(sheet));
  for (const table of listObjects(book, sheet)) {
    const { area, body } = table;
    for (const [at, column] of table.columns.entries()) {
      const isWritten = (row: number) => indexHas(written, cellArea(row, area.left + at));
      if (body[0] > area.top && isWritten(area.top)) matchHeading(book, table, at);
      if (body[1] < area.bottom && isWritten(area.bottom)) matchTotal(table, column, at);
      if (!attributeOf(column, 'name')) setAttribute(column, 'name', `Column${attributeOf(column, 'id')}`);
    }
  }
}
