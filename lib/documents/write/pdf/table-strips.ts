import type { Table } from '../../tree';
import { fitColumns } from '../fit-columns';
import { breakLines, textWidth } from '../text/break-lines';
import type { Strip } from './paginate';
import { decorate, drawLine, fillBox, type Pen } from './pen';
import { addElement, type Element, taggedText } from './tagged-text';

type Role = 'header' | 'body' | 'total';

const rowPadding = 4;
/** A row of more lines than this may be cut at the foot of a page. */
const wholeRowLines = 6;

export function tableStrips(pen: Pen, parent: Element, table: Table): Strip[] {
  const { colors, sizes } = pen.theme;
  const element = addElement(pen, parent, 'Table');
  const { size, padding, widths } = fitColumns(
    table,
    { width: pen.width, size: sizes.table, smallest: 7 },
    (text, bold) => textWidth(text, 1, bold),
  );
  const leading = size * 1.45;

  /** One strip for each line. With no element, the row is the repeated header, and is not tagged. */
  const rowStrips = (texts: string[], role: Role, row?: Element): Strip[] => {
    let x = pen.left;
    const cells = widths.map((width, at) => {
      x += width;
      return {
        left: x - width + padding,
        right: table.columns[at]?.align === 'right' ? x - padding : undefined,
        lines: breakLines([{ text: texts[at] ?? '', bold: role !== 'body' }], size, width - 2 * padding + 0.01),
        write: row && taggedText(pen, addElement(pen, row, role === 'header' ? 'TH' : 'TD')),
      };
    });
    const count = Math.max(...cells.map((cell) => cell.lines.length));
    return Array.from({ length: count }, (_, index) => {
      const [first, last] = [index === 0, index === count - 1];
      return {
        height: leading + (first ? rowPadding : 0) + (last ? rowPadding : 0),
        keepWithNext: !last && (count <= wholeRowLines || first || index === count - 2),
        draw: (top, height) => {
          decorate(pen, () => {
            if (role === 'header') fillBox(pen, pen.left, top, pen.width, height + (last ? 0 : 0.5), colors.tint);
            if (role === 'total' && first) fillBox(pen, pen.left, top - 0.75, pen.width, 0.75, colors.accent);
            if (!last) return;
            const weight = role === 'header' ? 0.75 : 0.5;
            fillBox(
              pen,
              pen.left,
              top + height - weight,
              pen.width,
              weight,
              role === 'header' ? colors.accent : colors.rule,
            );
          });
          for (const { left, right, lines, write } of cells) {
            const line = lines[index];
            const place = {
              x: right === undefined ? left : right - (line?.width ?? 0),
              y: top + (first ? rowPadding : 0) + leading / 2,
              size,
              color: role === 'header' ? colors.accent : colors.text,
            };
            if (write) write(line, place);
            else if (line) decorate(pen, () => drawLine(pen, line, place));
          }
        },
      };
    });
  };

  const titles = table.columns.map((column) => column.title);
  const tagged = (texts: string[], role: Role) => rowStrips(texts, role, addElement(pen, element, 'TR'));
  const rows = [
    tagged(titles, 'header'),
    ...table.rows.map((row) => tagged(row, 'body')),
    ...(table.total ? [tagged(table.total, 'total')] : []),
  ];
  const repeated = joinStrips(rowStrips(titles, 'header'));
  const header = repeated.height < pen.theme.page.height / 4 ? repeated : undefined;
  const short = rows.flat().length <= 8;
  return rows.flatMap((strips, row) =>
    strips.map((strip, index) => {
      const [ends, after] = [index === strips.length - 1, rows.length - 1 - row];
      return {
        ...strip,
        above: row === 0 && index === 0 ? 8 : 0,
        below: ends && after === 0 ? 12 : 0,
        // Neither the header with one row nor the last row stands alone on a page.
        keepWithNext: ends ? after > 0 && (short || row <= 1 || after === 1) : strip.keepWithNext,
        header: row > 0 ? header : undefined,
      };
    }),
  );
}

function joinStrips(strips: readonly Strip[]): Strip {
  return {
    height: strips.reduce((sum, strip) => sum + strip.height, 0),
    draw: (top) => {
      let y = top;
      for (const strip of strips) {
        strip.draw(y, strip.height);
        y += strip.height;
      }
    },
  };
}
