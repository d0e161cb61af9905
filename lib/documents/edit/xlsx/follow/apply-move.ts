import { tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../../package/parse-xml';
import { setAttribute, textIn } from '../../../package/xml-tree';
import { cellArea, limits, numbersIn, spanOf, within, withSpan } from '../book/area';
import { type Book, cellAt, isFilled, refuse, type Sheet, say, widthOf, writeCell } from '../book/book';
import { child, children, linkAttribute, removeFromList, setText } from '../book/elements';
import { definedNames } from '../book/list-objects';
import { referenceTo } from '../formulas/references';
import { openResolver } from '../formulas/resolver';
import { followCells } from './follow-cells';
import { followCharts } from './follow-charts';
import { followAnchors, followComments } from './follow-drawings';
import { type Following, followFormula } from './follow-formula';
import { coverOf, followLayout } from './follow-layout';
import { followRules } from './follow-rules';
import { followTables } from './follow-tables';
import { disturbs, type Move, moveArea, moveItems, movePosition } from './move';
import { refuseProtected, refuseUnfollowed } from './refuse-unfollowed';

function followNames(following: Following): void {
  const { book, sheet, move, resolver } = following;
  for (const { element, name } of definedNames(book)) {
    const tokens = tokenize(textIn(element));
    if (!/^_xlnm\.(?:Print_Area|Print_Titles|_FilterDatabase)$/i.test(name)) {
      const label = () => say(book, `the name ${name}`, `名称 ${name}`);
      setText(element, followFormula(following, { label, isName: true }, tokens));
    } else if (move.kind !== 'reorder' && tokens.every((token) => token.type === 'reference' || token.text === ',')) {
      const parts = tokens.flatMap((token) => {
        const region = resolver.regionOf(token, {});
        if (token.type !== 'reference') return [];
        if (region?.sheet !== sheet) return [token.text];
        const after = /titles/i.test(name) ? moveArea(move, region)[0] : coverOf(move, region);
        return after ? [referenceTo(token, after)] : [];
      });
      if (parts.length > 0) setText(element, parts.join(','));
      else removeFromList(element);
    }
  }
}

/** A link to a deleted cell leads to the one that took its place. */
function followLinks({ sheet, move, resolver }: Following, home: Sheet): void {
  for (const link of children(child(home.grid.root, 'hyperlinks'), 'hyperlink')) {
    const [token, ...more] = tokenize(linkAttribute(link) ? '' : attributeOf(link, 'location'));
    const region = resolver.regionOf(token, { sheet: home });
    if (token?.type !== 'reference' || more.length > 0 || region?.sheet !== sheet || !disturbs(move, region)) continue;
    const start = movePosition(move, spanOf(region, move.axis)[0]);
    const after = moveArea(move, region)[0] ?? withSpan(region, move.axis, [start, start]);
    setAttribute(link, 'location', referenceTo(token, after));
    home.isChanged = true;
  }
}

function moveCells({ grid }: Sheet, move: Move): void {
  if (move.axis === 'column') {
    grid.rows.forEach((line, row) => {
      if (line && (move.kind !== 'reorder' || within(move.reach, row))) line.cells = moveItems(move, line.cells);
    });
    return;
  }
  const before = grid.rows;
  grid.rows = moveItems(move, before);
  if (move.kind !== 'reorder') return;
  const isBeside = (column: number) => !within(move.reach, column);
  const cellsAt = (row: number) => {
    const [staying = [], coming = []] = [before[row]?.cells, grid.rows[row]?.cells];
    return numbersIn([0, Math.max(staying.length, coming.length) - 1]).map(
      (at) => (isBeside(at) ? staying : coming)[at],
    );
  };
  for (const row of move.moved) grid.rows[row] = { attributes: grid.rows[row]?.attributes ?? '', cells: cellsAt(row) };
}

/** Moves rows or columns, with everything in the workbook that refers to them. */
export function applyMove(book: Book, sheet: Sheet, move: Move): void {
  if (move.kind === 'reorder' && move.moved.length === 0) return;
  refuseProtected(book, sheet);
  const used = move.axis === 'row' ? sheet.grid.rows.length - 1 : widthOf(sheet);
  if (move.kind === 'insert' && Math.max(used, move.at - 1) + move.count > limits[move.axis]) {
    refuse(book, `${sheet.name} has no room for more ${move.axis}s`, `${sheet.name} 已达到 Excel 的行列上限`);
  }
  const following = { book, sheet, move, resolver: openResolver(book) };
  refuseUnfollowed(following);
  const checkResults = followCells(following);
  for (const home of book.sheets) {
    followRules(following, home);
    followLinks(following, home);
    followTables(following, home);
  }
  followNames(following);
  followCharts(following);
  followComments(following);
  followAnchors(following);
  const merged = followLayout(following).map(([from, to]) => ({
    to,
    from,
    cell: cellAt(sheet, from.row, from.column),
  }));
  moveCells(sheet, move);
  sheet.steps.push(move);
  sheet.isChanged = true;
  for (const { from, to, cell } of merged) {
    const other = cellAt(sheet, to.row, to.column);
    if (!isFilled(cell) || cell === other) continue;
    const [now] = moveArea(move, cellArea(from.row, from.column));
    if (now) writeCell(sheet, now.top, now.left, { style: other?.style ?? cell.style, value: null });
    // A formula in a deleted cell was not followed.
    writeCell(sheet, to.row, to.column, now || !cell.formula ? cell : { style: cell.style, value: cell.value ?? null });
  }
  checkResults();
}
