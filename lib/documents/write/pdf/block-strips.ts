import { isCodeBlock } from '../../inlines';
import { pdfTags } from '../../pdf-tags';
import type { Block, Chart, Heading, Image, Paragraph, Table } from '../../tree';
import { chartHeight } from '../chart-look';
import { leadsIn } from '../leads-in';
import { bodyStyle } from './body-style';
import { drawPie } from './draw-pie';
import { drawPlot } from './draw-plot';
import { figureStrip } from './figure-strip';
import { listStrips } from './list-strips';
import { openPicture } from './open-picture';
import type { Outline } from './outline';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { fitTable, tableStrips } from './table-strips';
import { addElement, type Element } from './tagged-text';
import { type TextStyle, textStrips } from './text-strips';
import { timelineStrips } from './timeline-strips';

export interface Flow {
  pen: Pen;
  root: Element;
  outline: Outline;
}

export function bodyStrips(flow: Flow, blocks: readonly Block[]): Strip[] {
  let [followsBreak, followsWide] = [false, false];
  return blocks.flatMap((block) => {
    const strips = blockStrips(flow, block);
    if (strips[0]) strips[0].startsPage = followsBreak;
    followsBreak = block.type === 'break' || (followsBreak && strips.length === 0);
    // A remark on a wide table stays on its page, rather than turn the paper back for a few lines.
    const isRemark =
      block.type === 'paragraph' && strips.length <= 4 && !strips[0]?.startsPage && !strips.at(-1)?.keepWithNext;
    if (followsWide && isRemark) for (const strip of strips) strip.isWide = true;
    followsWide = block.type === 'table' && !!strips[0]?.isWide;
    return strips;
  });
}

function blockStrips(flow: Flow, block: Block): Strip[] {
  const { pen, root } = flow;
  switch (block.type) {
    case 'heading':
      return headingStrips(flow, block);
    case 'paragraph':
      return paragraphStrips(flow, block);
    case 'list':
      return listStrips(pen, root, block);
    case 'table':
      return captionedTable(flow, block);
    case 'chart':
      return chartStrips(flow, block);
    case 'timeline':
      return [...(block.title ? captionStrips(pen, root, block.title) : []), ...timelineStrips(pen, root, block)];
    case 'figures':
      return [figureStrip(pen, root, block)];
    case 'image':
      return imageStrips(flow, block);
    case 'notes':
      return paragraphStrips(flow, { type: 'paragraph', style: 'note', content: [{ text: block.text }] });
    case 'break':
      return [];
    default:
      return block satisfies never;
  }
}

function headingStrips({ pen, root, outline }: Flow, { level, text }: Heading): Strip[] {
  const { theme } = pen;
  const anchor = outline.add(level, text);
  const spaced = { leading: 1.4, above: { 1: 20, 2: 14, 3: 11, 4: 9 }[level], below: level === 1 ? 7 : 4.5 };
  // An official paper's headings are lines of its grid, indented like any other.
  const setting = theme.name === 'official' && pen.language === 'zh' ? bodyStyle(pen) : spaced;
  const strips = textStrips(pen, addElement(pen, root, `H${level}`), [{ text }], {
    ...setting,
    size: theme.sizes.headings[level],
    face: theme.fonts.headings[level],
    color: level <= 2 ? theme.colors.heading : theme.colors.text,
    keepTogether: true,
    keepWithNext: true,
    beside: ({ index, top }) => index === 0 && anchor.mark(top),
  });
  return strips.map((strip, index) => ({ ...strip, mostBelow: 10, ...(index === 0 && { onPage: anchor.onPage }) }));
}

function paragraphStrips({ pen, root }: Flow, paragraph: Paragraph): Strip[] {
  const { content, style, align, indent } = paragraph;
  const { colors, sizes, name } = pen.theme;
  const element = addElement(pen, root, 'P');
  const body = bodyStyle(pen);
  const keepWithNext = paragraph.keepWithNext || leadsIn(content);
  if (style === 'note') {
    const note = { size: sizes.note, leading: 1.5, face: pen.label.face, color: colors.muted, above: 3, below: 10 };
    const strips = textStrips(pen, element, content, {
      ...note,
      align,
      keepWithNext: paragraph.keepWithNext,
      tag: pdfTags.label,
    });
    return strips.map((strip, index) => ({ ...strip, annotates: index === 0 }));
  }
  if (isCodeBlock(content)) {
    const beside: TextStyle['beside'] = ({ index, isLast, top, height }) => {
      const [over, under] = [index === 0 ? 5 : 0.3, isLast ? 5 : 0.3];
      decorate(pen, () => fillBox(pen, pen.left, top - over, pen.width, over + height + under, colors.tint));
    };
    const code = { size: sizes.table, leading: 1.5, left: 9, right: 9, above: 13, below: 15, beside };
    return textStrips(pen, element, content, code);
  }
  const bar: TextStyle['beside'] = ({ top, height }) =>
    decorate(pen, () => fillBox(pen, pen.left, top, 2, height + 0.3, colors.accent));
  const isSetApart = style === 'quote' || align === 'center' || align === 'right';
  const isShortLines = content.some(({ text }) => text.includes('\n')) && paragraph.indent === false;
  return textStrips(pen, element, content, {
    ...body,
    indent: indent ? body.indent || 2 * body.character : indent === false || isSetApart ? 0 : body.indent,
    align: align && align !== 'left' ? align : 'justify',
    keepWithNext,
    keepTogether: isShortLines,
    // A sign-off stands a line below the text, and in an official paper two characters from the edge.
    ...(isShortLines && align && { above: body.size * body.leading }),
    ...(align === 'right' && name === 'official' && { right: 2 * body.character }),
    ...(style === 'quote' && { left: 14, color: colors.muted, above: 10, below: 10, beside: bar }),
  });
}

function captionStrips(pen: Pen, parent: Element, text: string, style: Partial<TextStyle> = {}): Strip[] {
  const { sizes, fonts, titleAlign } = pen.theme;
  return textStrips(pen, addElement(pen, parent, 'Caption'), [{ text }], {
    size: titleAlign === 'left' ? sizes.table + 0.5 : sizes.table,
    leading: 1.45,
    face: fonts.headings[1],
    align: titleAlign,
    above: 12,
    below: 5,
    keepTogether: true,
    keepWithNext: true,
    tag: pdfTags.caption,
    ...style,
  }).map((strip) => ({ ...strip, mostBelow: style.keepWithNext === false ? undefined : 5 }));
}

function captionedTable({ pen, root }: Flow, table: Table): Strip[] {
  const fitted = fitTable(pen, table);
  const caption = table.caption ? captionStrips(fitted.pen, root, table.caption) : [];
  const strips = caption.concat(tableStrips(root, table, fitted));
  if (fitted.pen !== pen) for (const strip of strips) strip.isWide = true;
  return strips;
}

function chartStrips({ pen, root }: Flow, chart: Chart): Strip[] {
  const figure = addElement(pen, root, 'Figure', { alt: chart.title });
  const height = Math.min(560, (chartHeight(chart) * (pen.label.size + 8)) / 16);
  const plot: Strip = {
    height,
    leastHeight: Math.min(height, Math.max(140, height * 0.68)),
    below: 13,
    isExhibit: true,
    draw: (top, given) => {
      figure.add(pen.pdf.markStructureContent('Figure'));
      (chart.kind === 'pie' ? drawPie : drawPlot)(pen, chart, top, given);
      pen.pdf.endMarkedContent();
    },
  };
  return [...captionStrips(pen, figure, chart.title), plot];
}

function imageStrips({ pen, root }: Flow, { picture, alt, caption, width }: Image): Strip[] {
  const { page, sizes, colors } = pen.theme;
  const opened = openPicture(pen, picture, caption || alt);
  const strips: Strip[] = [];
  if (opened) {
    const figure = addElement(pen, root, 'Figure', { alt });
    // With no width of its own, a picture is as large as on a screen.
    const wanted = Math.min(pen.width, width && width > 0 ? width : opened.pixels * 0.75);
    const height = Math.min(wanted / opened.ratio, page.height - page.top - page.bottom - 90);
    strips.push({
      height,
      leastHeight: height > 160 ? height * 0.72 : height,
      above: 10,
      below: caption ? 6 : 12,
      keepWithNext: !!caption,
      isExhibit: true,
      draw: (top, given) => {
        figure.add(pen.pdf.markStructureContent('Figure'));
        opened.draw(pen.left + (pen.width - given * opened.ratio) / 2, top, given);
        pen.pdf.endMarkedContent();
      },
    });
  }
  if (!caption) return strips;
  const under = { size: sizes.note + 0.5, face: pen.label.face, color: colors.muted, above: 0, below: 13 };
  return [...strips, ...captionStrips(pen, root, caption, { ...under, align: 'center', keepWithNext: false })];
}
