import type PptxGenJS from 'pptxgenjs';
import type { Theme } from '../../themes/theme';
import { plainText } from '../../tree';
import { linkAddress } from '../link-address';
import { addChart } from './add-chart';
import { inches } from './inches';
import type { Shape, SlideParagraph, TableShape } from './slide';

export function addShape(slide: PptxGenJS.Slide, shape: Shape, theme: Theme): void {
  switch (shape.kind) {
    case 'text': {
      const runs = shape.paragraphs.flatMap((paragraph) => toRuns(paragraph, theme));
      const inset = shape.inset ?? 0;
      const own = {
        ...inches(shape.box),
        isTextBox: true,
        valign: shape.anchor ?? 'top',
        // Left, right, bottom, top: not the order that pptxgenjs documents.
        margin: [inset, inset, 0, 0],
        ...(shape.fill && { fill: { color: shape.fill } }),
      } satisfies PptxGenJS.TextPropsOptions;
      slide.addText(runs, shape.placeholder ? { placeholder: shape.placeholder } : own);
      return;
    }
    case 'table':
      addTable(slide, shape, theme);
      return;
    case 'chart':
      addChart(slide, shape.chart, shape.box, theme);
      return;
    case 'fill':
      slide.addShape('rect', { ...inches(shape.box), fill: { color: shape.color } });
      return;
    default:
      shape satisfies never;
  }
}

function toRuns({ content, size, line, color, above, marker }: SlideParagraph, theme: Theme): PptxGenJS.TextProps[] {
  // The language decides whether quotation marks are set in the Chinese font.
  const lang = /\p{Script=Han}/u.test(plainText(content)) ? 'zh-CN' : 'en-US';
  const runs = (content.length > 0 ? content : [{ text: '' }]).flatMap((inline) =>
    inline.text.split('\n').map((text, index) => ({ inline, text, softBreakBefore: index > 0 })),
  );
  return runs.map(({ inline, text, softBreakBefore }, index) => {
    const url = text && linkAddress(inline.link);
    const options: PptxGenJS.TextPropsOptions = {
      lang,
      softBreakBefore,
      fontSize: size,
      bold: inline.bold,
      italic: inline.italic,
      color: inline.bold && marker ? theme.colors.accent : color,
      breakLine: index === runs.length - 1,
      ...(inline.code && { fontFace: theme.fonts.code }),
      ...(url && { hyperlink: { url } }),
      ...(index === 0 && { lineSpacing: line, paraSpaceBefore: above }),
      ...(index === 0 && marker && { indentLevel: marker.depth, bullet: toBullet(marker) }),
    };
    return { text, options };
  });
}

function toBullet({
  kind,
  depth,
  indent,
  start,
}: NonNullable<SlideParagraph['marker']>): PptxGenJS.TextBaseProps['bullet'] {
  // pptxgenjs reads `style`, and ignores the `numberType` that its types prefer.
  if (kind === 'number')
    return {
      type: 'number',
      indent,
      numberStartAt: Math.min(start, 32767),
      style: depth > 0 ? 'arabicParenBoth' : 'arabicPeriod',
    };
  return { indent, characterCode: kind === 'rest' ? '00A0' : depth > 0 ? '2013' : '2022' };
}

function addTable(slide: PptxGenJS.Slide, shape: TableShape, theme: Theme): void {
  const { colors } = theme;
  const { table, size, line, padding } = shape;
  const all = [table.columns.map((column) => column.title), ...table.rows, ...(table.total ? [table.total] : [])];
  const none = { type: 'none' } as const;
  const ruleUnder = (row: number): PptxGenJS.BorderProps => {
    if (row < 0) return none;
    const strong = row === 0 || (table.total && row === all.length - 2);
    return { type: 'solid', pt: strong ? 1.25 : 0.5, color: strong ? colors.accent : colors.rule };
  };
  const rows = all.map((cells, row) =>
    cells.map((text, at): PptxGenJS.TableCell => {
      const bold = row === 0 || (table.total !== undefined && row === all.length - 1);
      return {
        text: toRuns({ content: [{ text, bold }], size, line, color: row === 0 ? colors.accent : colors.text }, theme),
        options: {
          fontSize: size,
          align: table.columns[at]?.align,
          valign: 'middle',
          margin: [2, padding, 2, padding],
          border: [ruleUnder(row - 1), none, ruleUnder(row), none],
          ...(row === 0 && { fill: { color: colors.tint } }),
        },
      };
    }),
  );
  slide.addTable(rows, {
    ...inches(shape.box),
    colW: shape.widths.map((width) => width / 72),
    rowH: shape.heights.map((height) => height / 72),
  });
}
