import { displayWidth } from '@/lib/core/display-width';
import { fitPicture } from '../../picture';
import type { Theme } from '../../themes/theme';
import { type Block, type Chart, type Document, type Image, type KeyFigures, plainText, type Table } from '../../tree';
import { chartHeight } from '../chart-look';
import { fitRow, tallestRow } from './fit-sheet';
import { pointsPerDigit } from './measure-text';
import { looksOf, type Role } from './roles';
import { listRows, type Page, placed, textRows, titleRows } from './text-rows';
import { timelineRows } from './timeline-rows';
import { amountTyper } from './type-text';
import { type Cell, type ChartSource, gap, type Row, type Sheet } from './workbook';

/** Narrow columns after a margin, which divide evenly among two, three or four key figures. */
export const gridColumns = 24;
const [margin, step] = [2, 27 / 7];
const textWidth = gridColumns * step * pointsPerDigit;

/** In points: a little under what A4 holds between its margins. */
const pageHeight = 715;
const tallestDrawing = tallestRow - 9;

export interface Elsewhere {
  /** The name of the sheet that holds a table, unless it stands in the text. */
  sheetOf(table: Table): string | undefined;
  sourceOf(chart: Chart): ChartSource;
}

/** The document as one page-wide column, with a link where a table of data stood. */
export function overviewSheet(name: string, document: Document, theme: Theme, elsewhere: Elsewhere): Sheet {
  const page: Page = { left: 1, step, theme };
  const widths = [margin, ...Array<number>(gridColumns).fill(step)];
  const looks = looksOf(theme);
  const textOf = ({ value }: Cell) =>
    typeof value === 'string'
      ? value
      : typeof value === 'object' && value && 'runs' in value
        ? plainText(value.runs)
        : null;

  const rowsOf = (block: Block): Row[] => {
    switch (block.type) {
      case 'heading':
        return [gap(block.level === 1 ? 12 : 4), ...textRows(block, page), ...(block.level === 1 ? [gap(7)] : [])];
      case 'paragraph':
      case 'notes':
        return [...textRows(block, page), gap(3)];
      case 'list':
        return [...listRows(block, page), gap(5)];
      case 'figures':
        return [...figureRows(block), gap(12)];
      case 'chart': {
        const height = Math.min(tallestDrawing, chartHeight(block) + 40);
        const drawing = { column: 1, width: textWidth, height, chart: block, source: elsewhere.sourceOf(block) };
        return [{ ...gap(height + 6), drawing }];
      }
      case 'timeline':
        return [...timelineRows(block, page, gridColumns, document.language), gap(12)];
      case 'image':
        return imageRows(block);
      case 'table': {
        const sheet = elsewhere.sheetOf(block);
        if (sheet === undefined) return [...formRows(block), gap(10)];
        const value = { zh: `数据见工作表“${sheet}”`, en: `See the table on sheet “${sheet}”` }[document.language];
        return [placed('sheetLink', 1, { value, link: { sheet } })];
      }
      case 'break':
        return [{ ...gap(8), startsPage: true }];
    }
  };

  const fit = (row: Row): Row[] => {
    const last = row.cells.at(-1);
    if (last && !last.across) last.across = widths.length - row.cells.length + 1;
    const { height } = fitRow(row, widths, looks, textOf);
    // Text that one row cannot hold is merged down over several.
    const down = Math.ceil(height / tallestRow);
    const cells = down > 1 ? row.cells.map((cell) => cell && { ...cell, down }) : row.cells;
    const each = Math.ceil(height / down);
    return [{ ...row, cells, height: each }, ...Array.from({ length: down - 1 }, () => gap(each))];
  };
  const opening = [gap(10), ...titleRows(document, page), gap(document.blocks[0]?.type === 'heading' ? 2 : 10)];
  const groups = [opening, ...document.blocks.map(rowsOf)].map((rows) => rows.flatMap(fit));
  return { name, widths, rows: breakPages(groups.flat()) };
}

/** Excel would leave a heading at the foot of a page, or part a key figure from its label. */
function breakPages(rows: Row[]): Row[] {
  const leadsIn = ({ role, drawing }: Row) =>
    /^(?:heading|label|caption|axis)/.test(role) || (drawing && 'picture' in drawing);
  let [used, first] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? gap();
    if (row.startsPage) [used, first] = [0, at];
    used += row.height ?? 0;
    if (used <= pageHeight || (row.cells.length === 0 && !row.drawing)) continue;
    let start = at;
    for (let before = at - 1; before > first + 1; before--) {
      const earlier = rows[before] ?? gap();
      if (leadsIn(earlier)) start = before;
      else if (earlier.cells.length > 0 || earlier.drawing) break;
    }
    const opener = rows[start];
    if (!opener || start === first) continue;
    opener.startsPage = true;
    at = start - 1;
  }
  return rows;
}

function spread(role: Role, cells: readonly (Cell & { across: number })[]): Row {
  return { role, cells: [null, ...cells.flatMap((cell) => [cell, ...Array<null>(cell.across - 1).fill(null)])] };
}

function figureRows({ items }: KeyFigures): Row[] {
  const card = { across: gridColumns / items.length, align: 'left' as const };
  const typeAmount = amountTyper(false);
  return [
    spread(
      'label',
      items.map(({ label }) => ({ ...card, value: label })),
    ),
    spread(
      'figure',
      items.map(({ value }) => ({ ...card, value, ...typeAmount(value) })),
    ),
  ];
}

function imageRows({ picture, alt, caption, width }: Image): Row[] {
  const size = fitPicture(picture, {
    width: Math.min(textWidth, width ?? picture.width * 0.75),
    height: tallestDrawing,
  });
  const column = 1 + Math.round((textWidth - size.width) / 2 / (step * pointsPerDigit));
  const row = { ...gap(Math.ceil(size.height) + 6), drawing: { ...size, column, picture, alt } };
  return [row, ...(caption ? [placed('pictureCaption', 1, { value: caption, align: 'center' })] : []), gap(6)];
}

function formRows({ caption, columns, rows, total, spans = [], look = 'form' }: Table): Row[] {
  const all = [columns.map(({ title }) => title), ...rows, ...(total ? [total] : [])];
  const needs = columns.map((_, at) =>
    Math.sqrt(all.reduce((most, row) => Math.max(most, displayWidth(row[at] ?? '')), 8)),
  );
  const shares = columns.map(() => 1);
  for (let spare = gridColumns - columns.length; spare > 0; spare--) {
    const wants = shares.map((share, at) => (needs[at] ?? 0) ** 1.5 / share);
    const neediest = wants.indexOf(Math.max(...wants));
    shares[neediest] = (shares[neediest] ?? 0) + 1;
  }
  const lines = all.map((texts, row) => {
    const cells: (Cell & { across: number })[] = [];
    for (let column = 0; column < columns.length; ) {
      const span = spans.find((each) => each.row === row && each.column === column)?.count ?? 1;
      const count = texts.slice(column + 1, column + span).some(Boolean) ? 1 : Math.max(1, span);
      const across = shares.slice(column, column + count).reduce((sum, share) => sum + share, 0);
      cells.push({ value: texts[column] ?? '', align: columns[column]?.align, across });
      column += count;
    }
    return spread(look, cells);
  });
  return [...(caption ? [placed('caption', 1, { value: caption })] : []), ...lines];
}
