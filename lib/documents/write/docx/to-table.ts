import { Paragraph, Table, TableBorders, TableCell, TableRow } from 'docx';
import { displayWidth } from '@/lib/core/display-width';
import { docxStyles } from '../../docx-styles';
import type { Theme } from '../../themes/theme';
import type * as Tree from '../../tree';
import { fitColumns } from '../fit-columns';
import { twips } from './define-styles';
import { toRuns } from './to-runs';

/** Errs on the wide side, as the reader's fonts are not known. */
function estimateEms(text: string, bold: boolean): number {
  let ems = 0.2;
  for (const character of text) {
    const wide = displayWidth(character) === 2 || /[%@MWmw—“”]/.test(character);
    ems += wide
      ? 1
      : (/[A-Z]/.test(character) ? 0.72 : /[ ,.:;ijlt]/.test(character) ? 0.31 : 0.57) * (bold ? 1.05 : 1);
  }
  return ems;
}

function rule(color: string, points: number) {
  return { style: 'single', size: points * 8, color } as const;
}

function tableOf(rows: TableRow[], widths: number[], margins: { across: number; down: number }): Table {
  const [across, down] = [twips(margins.across), twips(margins.down)];
  const columnWidths = widths.map(twips);
  return new Table({
    rows,
    columnWidths,
    width: { type: 'dxa', size: columnWidths.reduce((sum, width) => sum + width, 0) },
    layout: 'fixed',
    borders: TableBorders.NONE,
    margins: { left: across, right: across, top: down, bottom: down },
  });
}

export function toTable(table: Tree.Table, theme: Theme): Table {
  const { colors, sizes, page } = theme;
  const fit = fitColumns(table, { width: page.width - 2 * page.left, size: sizes.table, smallest: 7 }, estimateEms);
  const size = fit.size === sizes.table ? undefined : fit.size;
  const all = [table.columns.map((column) => column.title), ...table.rows, ...(table.total ? [table.total] : [])];
  const lines = all.map((cells) =>
    Math.max(
      ...cells.map(
        (cell, at) => (estimateEms(cell, false) * fit.size) / (fit.widths[at] ?? 1) + cell.split('\n').length,
      ),
    ),
  );
  // Word cuts off a row that may not break and is taller than a page.
  const isShort = (index: number) => (lines[index] ?? 0) < 8;
  const rows = all.map((cells, index) => {
    const after = all.length - 1 - index;
    const [isHeader, isTotal] = [index === 0, after === 0 && table.total !== undefined];
    const keepNext =
      after > 0 &&
      isShort(index) &&
      ((all.length <= 8 && lines.every((count) => count < 3)) || index <= 2 || after === 1);
    const strong = isHeader || (after === 1 && table.total);
    const children = cells.map(
      (text, at) =>
        new TableCell({
          width: { type: 'dxa', size: twips(fit.widths[at] ?? 0) },
          shading: isHeader ? { type: 'clear', color: 'auto', fill: colors.tint } : undefined,
          borders: { bottom: strong ? rule(colors.accent, 0.75) : rule(colors.rule, 0.5) },
          verticalAlign: isHeader ? 'center' : 'top',
          children: [
            new Paragraph({
              style: isHeader ? docxStyles.headerCell : docxStyles.cell,
              alignment: table.columns[at]?.align,
              keepNext,
              children: toRuns([{ text, bold: isTotal }], theme, size),
            }),
          ],
        }),
    );
    return new TableRow({ children, tableHeader: isHeader || undefined, cantSplit: isShort(index) || undefined });
  });
  return tableOf(rows, fit.widths, { across: fit.padding, down: 3.5 });
}

export function toFigures({ items }: Tree.KeyFigures, theme: Theme): Table {
  const { colors, sizes, page } = theme;
  const width = (page.width - 2 * page.left) / items.length;
  const widest = Math.max(...items.map((item) => estimateEms(item.value, true)));
  const size = Math.max(sizes.body, Math.min(sizes.figure, Math.floor((width - 22) / widest)));
  const gap = rule(colors.paper, 6);
  const children = items.map(
    ({ label, value }, at) =>
      new TableCell({
        width: { type: 'dxa', size: twips(width) },
        shading: { type: 'clear', color: 'auto', fill: colors.tint },
        borders: { ...(at > 0 && { left: gap }), ...(at < items.length - 1 && { right: gap }) },
        verticalAlign: 'bottom',
        children: [
          new Paragraph({ style: docxStyles.figureLabel, children: toRuns([{ text: label }], theme) }),
          new Paragraph({ style: docxStyles.figureValue, children: toRuns([{ text: value }], theme, size) }),
        ],
      }),
  );
  const widths = items.map(() => width);
  return tableOf([new TableRow({ children, cantSplit: true })], widths, { across: 11, down: 9 });
}
