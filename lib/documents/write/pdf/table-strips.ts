import type { Table } from '../../tree';
import { fitColumns, labelColumns, rowsOf } from '../fit-columns';
import { breakLines, textWidth } from '../text/break-lines';
import { drawLine } from './draw-line';
import { landscapeOf, type Strip } from './paginate';
import { setColumnSpan } from './pdfkit-parts';
import { decorate, fillBox, type Pen } from './pen';
import { type Rule, tableLook } from './table-look';
import { addElement, type Element, taggedText } from './tagged-text';

type Fitted = ReturnType<typeof fitColumns> & { pen: Pen };

/** A row of more lines than this may be cut at the foot of a page. */
const wholeRowLines = 6;

/** A table too wide for small type gets a pen for a page on its side. Past that, its words are cut over lines. */
export function fitTable(pen: Pen, table: Table): Fitted {
  const { sizes, fonts } = pen.theme;
  const size = table.look === 'bare' ? Math.min(14, sizes.body) : sizes.table;
  const fit = (width: number, smallest: number) =>
    fitColumns(table, { width, size, smallest }, (text, bold) => textWidth(text, 1, bold, fonts.body));
  const upright = fit(pen.width, 7.5);
  if (!upright.cutsWords) return { ...upright, pen };
  const { width, left, right } = landscapeOf(pen.theme);
  const room = width - left - right;
  const turned = fit(room, Math.min(5.5, room / table.columns.length / 2));
  if (turned.cutsWords) pen.troubles.tables.add(table.caption ?? table.columns[0]?.title ?? '');
  return { ...turned, pen: { ...pen, width: room } };
}

export function tableStrips(parent: Element, table: Table, fitted: Fitted): Strip[] {
  const { pen } = fitted;
  const element = addElement(pen, parent, 'Table');
  const stripsOf = rowSetter(table, fitted);
  const rows = rowsOf(table).map((texts, row) => stripsOf(texts, row, addElement(pen, element, 'TR')));
  const [header, ...overflow] = table.look ? [] : stripsOf(rowsOf(table)[0] ?? [], 0);
  const isShort = rows.length <= 8 && rows.flat().reduce((sum, { height }) => sum + height, 0) < 185;
  const space = table.look === 'bare' ? 16 : 13;
  return rows.flatMap((strips, row) =>
    strips.map((strip, index) => {
      const [ends, after] = [index === strips.length - 1, rows.length - 1 - row];
      return {
        ...strip,
        above: row === 0 && index === 0 ? space - 4 : 0,
        below: ends && after === 0 ? space : 0,
        isExhibit: ends && after === 0 && !table.look,
        // Neither the header with one row nor the last row stands alone on a page.
        keepWithNext: ends
          ? after > 0 && (isShort || row <= 1 || after === 1)
          : index === 0 || index === strips.length - 2,
        header: row > 0 && overflow.length === 0 ? header : undefined,
      };
    }),
  );
}

/** Gives a function that sets a row: as one strip, or one for each line if it is tall. With no element, it is the repeated header. */
function rowSetter(table: Table, { pen, size, padding, widths }: Fitted) {
  const { colors, fonts, name } = pen.theme;
  const { rules, headerFill, headerColor } = tableLook(pen.theme, table);
  const labels = labelColumns(table);
  const spans = new Map(table.spans?.map(({ row, column, count }) => [`${row} ${column}`, count]));
  const lastRow = table.rows.length + (table.total ? 1 : 0);
  const isBare = table.look === 'bare';
  // Lines that are signed by hand need room for it.
  const leading = size * (isBare && labels.length === 0 ? 2.1 : 1.45);
  const air = size * (isBare ? 0.22 : table.look ? 0.55 : 0.42);
  const across = (rule: Rule | undefined, y: number) =>
    rule && fillBox(pen, pen.left, y - rule.weight / 2, pen.width, rule.weight, rule.color);

  function cellsOf(texts: readonly string[], row: number, element?: Element) {
    const isHeader = row === 0 && !table.look;
    const cells = [];
    for (let column = 0, x = pen.left; column < widths.length; ) {
      const count = spanOf(texts, column, spans.get(`${row} ${column}`));
      const width = widths.slice(column, column + count).reduce((sum, part) => sum + part, 0);
      const isLabel = labels.includes(column) && count === 1;
      const isHead = isHeader || (isLabel && !isBare);
      // 黑体 is the official style's emphasis.
      const face = isHead && name === 'official' ? fonts.headings[1] : fonts.body;
      const bold = face === fonts.body && (isHead || isLabel || (row === lastRow && !!table.total));
      const cell = element && addElement(pen, element, isHeader ? 'TH' : 'TD');
      if (cell && count > 1) setColumnSpan(cell, count);
      const isCentred = isHeader && (count > 1 || !!rules.side);
      cells.push({
        x,
        width,
        fill: isHead ? headerFill : undefined,
        color: isHead ? headerColor : colors.text,
        share: isCentred ? 0.5 : { left: 0, center: 0.5, right: 1 }[table.columns[column]?.align ?? 'left'],
        lines: breakLines([{ text: texts[column] ?? '', bold }], size, width - 2 * padding + 0.01, face),
        write: cell && taggedText(pen, cell),
      });
      x += width;
      column += count;
    }
    return cells;
  }

  return (texts: readonly string[], row: number, element?: Element): Strip[] => {
    const cells = cellsOf(texts, row, element);
    const isHeader = row === 0 && !table.look;
    const count = cells.reduce((most, { lines }) => Math.max(most, lines.length), 1);
    const step = count <= wholeRowLines ? count : 1;
    const over = row === 0 ? rules.top : row === lastRow && table.total ? rules.total : rules.side;
    const under = row === lastRow ? rules.bottom : isHeader ? rules.header : rules.row;
    return Array.from({ length: count / step }, (_, at): Strip => {
      const [isFirst, isLast] = [at === 0, (at + 1) * step === count];
      const natural = step * leading + (isFirst ? air : 0) + (isLast ? air : 0);
      const draw: Strip['draw'] = (top, height, endsPage) => {
        decorate(pen, () => {
          for (const { x, width, fill } of cells) if (fill) fillBox(pen, x, top, width + 0.2, height, fill);
          if (isFirst) across(over, top);
          if (isLast || endsPage) across(endsPage ? rules.bottom : under, top + height);
          const { side } = rules;
          for (const x of side ? [...cells.map((cell) => cell.x), pen.left + pen.width] : []) {
            if (side)
              fillBox(pen, x - side.weight / 2, top - side.weight / 2, side.weight, height + side.weight, side.color);
          }
        });
        for (const { x, width, share, color, lines, write } of cells) {
          // Boxed cells and headers centre their text on the row.
          const drop = step > 1 && (rules.side || isHeader) ? (step - lines.length) / 2 : 0;
          // With no rules to keep clear of, text lines up with the margins.
          const inset = isBare ? share * 2 * padding : padding;
          for (let index = 0; index < step; index++) {
            const line = lines[at * step + index];
            const y = top + (((isFirst ? air : 0) + (drop + index + 0.5) * leading) * height) / natural;
            const place = { x: x + inset + (width - 2 * padding - (line?.width ?? 0)) * share, y, size, color };
            if (write) write(line, place);
            else if (line) decorate(pen, () => drawLine(pen, line, place));
          }
        }
      };
      return { height: natural, draw };
    });
  };
}

/** A span stops at the table's edge, and before any text that it would hide. */
function spanOf(texts: readonly string[], column: number, wanted = 1): number {
  let count = 1;
  while (count < wanted && texts[column + count] === '') count++;
  return count;
}
