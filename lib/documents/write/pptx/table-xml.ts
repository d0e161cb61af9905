import { contentsOf } from './lay-table';
import type { Row, TableShape } from './slide';
import { attributes, emu, type Pen, paragraphXml } from './text-xml';
import { fillXml } from './theme-xml';

type Rule = { width: number; color: string } | undefined;

export function tableXml({ table, rows, size, line, padding, widths, heights }: TableShape, pen: Pen): string {
  const { theme } = pen;
  const { colors } = theme;
  const look = table.look === 'form' ? 'grid' : (table.look ?? theme.table);
  const fine = { width: 0.75, color: colors.rule };
  const strong = (width: number) => ({ width, color: colors.accent });
  const between = (upper: Row | undefined, lower: Row | undefined): Rule => {
    const parts = upper && lower && upper.role !== lower.role;
    switch (look) {
      case 'bare':
        return undefined;
      case 'grid':
        return fine;
      case 'ruled':
        return parts ? strong(1.25) : upper && fine;
      case 'three-line':
        return parts ? strong(0.75) : upper && lower ? undefined : strong(2);
    }
  };
  const ruleXml = (side: string, rule: Rule) =>
    `<a:ln${side} w="${emu(rule?.width ?? 0)}">${fillXml(rule?.color, theme)}</a:ln${side}>`;
  const header = {
    grid: { fill: colors.accent, color: colors.paper },
    ruled: { fill: colors.tint, color: colors.accent },
    'three-line': { fill: undefined, color: colors.text },
  }[theme.table];
  const rowXml = (row: Row, index: number) => {
    const { fill, color } =
      row.role === 'header'
        ? header
        : { fill: row.role === 'total' && look === 'grid' ? colors.tint : undefined, color: colors.text };
    const upright = look === 'grid' ? fine : undefined;
    const rules =
      ruleXml('L', upright) +
      ruleXml('R', upright) +
      ruleXml('T', between(rows[index - 1], row)) +
      ruleXml('B', between(row, rows[index + 1]));
    const margins = { marL: emu(padding), marR: emu(padding), marT: emu(2), marB: emu(2), anchor: 'ctr' };
    const cells = contentsOf(row).map((content, at) => {
      const span = row.spans[at] ?? 1;
      const text = paragraphXml(
        { content, size, line, color, face: theme.fonts.body, align: table.columns[at]?.align },
        pen,
      );
      return (
        `<a:tc${attributes({ gridSpan: span > 1 && span, hMerge: span === 0 && 1 })}><a:txBody><a:bodyPr/><a:lstStyle/>${text}</a:txBody>` +
        `<a:tcPr${attributes(margins)}>${rules}${fillXml(fill, theme)}</a:tcPr></a:tc>`
      );
    });
    return `<a:tr h="${emu(heights[index] ?? 0)}">${cells.join('')}</a:tr>`;
  };
  const ends = attributes({ firstRow: rows[0]?.role === 'header' && 1, lastRow: rows.at(-1)?.role === 'total' && 1 });
  const grid = widths.map((width) => `<a:gridCol w="${emu(width)}"/>`).join('');
  return `<a:tbl><a:tblPr${ends}/><a:tblGrid>${grid}</a:tblGrid>${rows.map(rowXml).join('')}</a:tbl>`;
}
