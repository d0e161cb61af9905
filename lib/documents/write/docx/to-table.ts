import { displayWidth } from '@/lib/core/display-width';
import { sum } from '@/lib/core/sum';
import { textWidthOf } from '../../themes/theme';
import type { KeyFigures, Table } from '../../tree';
import { fitColumns, rowsOf } from '../fit-columns';
import type { Draft } from './draft';
import { estimateEms, lentWidening } from './estimate-ems';
import { paragraphXml, shading } from './properties';
import { styleIds } from './style-ids';
import { cellLine, cellMargins, figurePadding, paddingOf } from './table-styles';
import { group, setting, tag, twips } from './tag';
import { toRuns } from './to-runs';
import { wideNotice } from './wide-tables';

export interface SetTable {
  xml: string;
  /** It needs a page turned on its side. */
  isWide?: boolean;
  /** Signatures stand this far below the text before them, and on its page. */
  lead?: number;
}

interface Cell {
  text: string;
  column: number;
  count: number;
}

const smallest = 7;

function cellsOf(table: Table): Cell[][] {
  const spans = new Map(table.spans?.map(({ row, column, count }) => [`${row} ${column}`, count]));
  return rowsOf(table).map((texts, row) => {
    const cells: Cell[] = [];
    for (const [column, text] of texts.entries()) {
      const last = cells.at(-1);
      // A span stops short of a cell that has text.
      if (last && text === '' && last.count < (spans.get(`${row} ${last.column}`) ?? 1)) last.count++;
      else cells.push({ text, column, count: 1 });
    }
    return cells;
  });
}

/** The columns of short names, in a form or a list of details that reads "name, value" once or twice across. */
function labelColumns(table: Table, rows: readonly Cell[][]): number[] {
  const columns = table.look ? ({ 2: [0], 4: [0, 2] }[table.columns.length] ?? []) : [];
  const labels = rows.flat().filter(({ column, count }) => count === 1 && columns.includes(column));
  const isLabel = ({ text }: Cell) => displayWidth(text) <= 24 && !/[:：].|[_\n\d]/.test(text);
  const values = rows.flat().filter(({ column }) => !columns.includes(column));
  const areSignatures = values.some(({ text }) => /[:：]$|__/.test(text)) && table.look === 'bare';
  return labels.some(({ text }) => text) && labels.every(isLabel) && !areSignatures ? columns : [];
}

function fitTable(
  table: Table,
  rows: readonly Cell[][],
  labels: number[],
  room: { width: number; size: number; widening?: number },
) {
  const [titles = [], ...others] = rows.map((cells) =>
    cells.flatMap(({ text, count }) => (count === 1 ? [text] : Array<string>(count).fill(''))),
  );
  const unspanned: Table = {
    type: 'table',
    columns: table.columns.map((column, at) => ({ ...column, title: titles[at] ?? '' })),
    rows: table.total ? others.slice(0, -1) : others,
    total: table.total && others.at(-1),
  };
  const fit = fitColumns(
    unspanned,
    { smallest, ...room },
    (text, bold) => estimateEms(text, bold) * (room.widening ?? 1),
  );
  if (labels.length === 0 && (table.look !== 'bare' || table.columns.length !== 2)) return fit;
  const ems = [titles, ...others]
    .flatMap((texts) => labels.map((at) => estimateEms(texts[at] ?? '', true)))
    .reduce((most, each) => Math.max(most, each), 3);
  const label = Math.min((ems + 0.5) * fit.size + 2 * fit.padding, room.width / titles.length);
  const rest = (room.width - label * labels.length) / (titles.length - labels.length);
  return { ...fit, widths: titles.map((_, at) => (labels.includes(at) ? label : rest)) };
}

export function tableXml(
  style: string,
  widths: number[],
  rows: string[],
  { margins = '', first = false, last = false } = {},
) {
  const look = (first ? 0x20 : 0) + (last ? 0x40 : 0) + 0x600;
  const properties = group(
    'tblPr',
    setting('tblStyle', style),
    tag('tblW', { w: sum(widths.map(twips)), type: 'dxa' }),
    tag('tblLayout', { type: 'fixed' }),
    margins,
    tag('tblLook', {
      val: `0${look.toString(16)}`,
      firstRow: Number(first),
      lastRow: Number(last),
      noHBand: 1,
      noVBand: 1,
    }),
  );
  const grid = group('tblGrid', ...widths.map((width) => tag('gridCol', { w: twips(width) })));
  return group('tbl', properties, grid, rows.join(''));
}

export function cellXml(widths: number[], properties: string, paragraphs: string): string {
  const width = tag('tcW', { w: sum(widths.map(twips)), type: 'dxa' });
  return group(
    'tc',
    group('tcPr', width, widths.length > 1 && setting('gridSpan', widths.length), properties),
    paragraphs,
  );
}

export function toTable(table: Table, draft: Draft): SetTable {
  const { theme } = draft;
  const { look } = table;
  const rows = cellsOf(table);
  const labels = labelColumns(table, rows);
  const usual = look === 'bare' ? theme.sizes.body : theme.sizes.table;
  const width = textWidthOf(theme);
  const blanks =
    look === 'bare' ? rows.flat().flatMap(({ text }) => text.split('\n').filter((line) => line.includes('___'))) : [];
  const isSigned = blanks.length > 0;
  // A line to sign on is made smaller before it is broken.
  const fits = blanks.map((line) => Math.floor(width / table.columns.length / (estimateEms(line, false) + 1)));
  const unbroken = fits.reduce((least, each) => Math.min(least, Math.max(9, each)), usual);
  const upright = fitTable(table, rows, labels, { width, size: unbroken, widening: draft.isLent ? lentWidening : 1 });
  const turn = theme.page.height - theme.page.width;
  // A lender's letterhead is drawn for its own page.
  const isWide = upright.size <= smallest && table.columns.length > 6 && turn > 0 && !draft.isLent;
  const fit = isWide ? fitTable(table, rows, labels, { width: width + turn, size: usual }) : upright;
  if (fit.cutsWords) draft.notices.push(wideNotice('table_cramped', table, draft.language));
  const size = fit.size === usual ? undefined : fit.size;
  const widthsOf = ({ column, count }: Cell) => fit.widths.slice(column, column + count);
  const linesOf = (cell: Cell) =>
    (estimateEms(cell.text, false) * fit.size) / sum(widthsOf(cell)) + cell.text.split('\n').length;
  const lines = rows.map((cells) => Math.max(...cells.map(linesOf)));

  const staysWhole = rows.length <= 8 && sum(lines) < 24;

  const rowXml = (cells: Cell[], index: number) => {
    const after = rows.length - 1 - index;
    // Word cuts off a row that may not break and is taller than a page.
    const isShort = (lines[index] ?? 0) < 8;
    const [isHeader, isTotal] = [index === 0 && !look, after === 0 && table.total !== undefined];
    const keepNext = (after > 0 && isShort && (staysWhole || index <= 1 || after === 1)) || undefined;
    const children = cells.map((cell) => {
      const isLabel = cell.count === 1 && labels.includes(cell.column);
      const isTinted = isLabel && look === 'form' && theme.table === 'ruled';
      const plain = look === 'bare' ? styleIds.bareCell : isLabel ? styleIds.labelCell : styleIds.cell;
      const isCentred = isHeader && (cell.count > 1 || theme.table === 'grid');
      const align = isCentred ? 'center' : table.columns[cell.column]?.align;
      const paragraph = paragraphXml({
        style: isHeader ? styleIds.headerCell : isTotal ? styleIds.totalCell : plain,
        align: align === 'left' ? undefined : align,
        keepNext,
        before: isSigned && index > 0 ? 10 : undefined,
        line: size ? cellLine(size, draft.language) : undefined,
        runs: toRuns(cell.text, draft, { size, color: isLabel && look === 'bare' ? theme.colors.muted : undefined }),
      });
      const isMiddle = isShort && look !== 'bare' && (look === 'form' || theme.table === 'grid');
      const properties =
        shading(isTinted ? theme.colors.tint : undefined) + (isMiddle ? setting('vAlign', 'center') : '');
      return cellXml(widthsOf(cell), properties, paragraph);
    });
    return group('tr', isShort && group('trPr', tag('cantSplit'), isHeader && tag('tblHeader')), ...children);
  };

  const style = look ? styleIds[`${look}Table`] : styleIds.dataTable;
  const margins = fit.padding === usual * 0.75 ? '' : cellMargins(paddingOf(look, fit.padding));
  const xml = tableXml(style, fit.widths, rows.map(rowXml), { margins, first: !look, last: !!table.total });
  return { xml, isWide, lead: isSigned ? 26 : undefined };
}

export function toFigures({ items }: KeyFigures, draft: Draft): SetTable {
  const { sizes } = draft.theme;
  const width = textWidthOf(draft.theme) / items.length;
  const widest = Math.max(...items.map((item) => estimateEms(item.value, true)));
  const fitting = Math.max(9, Math.floor((width - 2 * figurePadding.left) / widest));
  const size = fitting < sizes.figure ? fitting : undefined;
  const cells = items.map(({ label, value }) =>
    cellXml(
      [width],
      setting('vAlign', 'bottom'),
      paragraphXml({ style: styleIds.figureLabel, runs: toRuns(label, draft) }) +
        paragraphXml({ style: styleIds.figureValue, runs: toRuns(value, draft, { size }) }),
    ),
  );
  const widths = items.map(() => width);
  return {
    xml: tableXml(styleIds.figureTable, widths, [group('tr', group('trPr', tag('cantSplit')), ...cells)]),
  };
}
