import type { Language } from '@/lib/core/language';
import { isCodeBlock } from '../../inlines';
import { pdfTags } from '../../pdf-tags';
import { type Block, type Chart, type Heading, type List, type Paragraph, plainText } from '../../tree';
import { chartHeight } from '../chart-look';
import { leadsIn } from '../leads-in';
import { breakLines, textWidth } from '../text/break-lines';
import { drawPie } from './draw-pie';
import { drawPlot } from './draw-plot';
import { figureStrip } from './figure-strip';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { tableStrips } from './table-strips';
import { addElement, type Element, taggedText } from './tagged-text';
import { type TextStyle, textStrips } from './text-strips';

export interface Flow {
  pen: Pen;
  root: Element;
  language: Language;
  bookmark: (heading: Heading, top: number) => void;
}

export function blockStrips(flow: Flow, block: Block): Strip[] {
  const { pen, root } = flow;
  switch (block.type) {
    case 'heading':
      return textStrips(pen, addElement(pen, root, `H${block.level}`), [{ text: block.text, bold: true }], {
        size: pen.theme.sizes.headings[block.level],
        leading: 1.4,
        color: block.level === 3 ? pen.theme.colors.text : pen.theme.colors.accent,
        above: { 1: 20, 2: 14, 3: 10 }[block.level],
        below: block.level === 1 ? 7 : 5,
        keepWithNext: true,
        beside: (index, top) => index === 0 && flow.bookmark(block, top),
      });
    case 'paragraph':
      return paragraphStrips(flow, block);
    case 'list':
      return listStrips(flow, root, block, 0, 0).map((strip, index, all) =>
        index === all.length - 1 ? { ...strip, below: 8 } : strip,
      );
    case 'table':
      return [...(block.caption ? captionStrips(pen, root, block.caption) : []), ...tableStrips(pen, root, block)];
    case 'chart':
      return chartStrips(flow, block);
    case 'figures':
      return [figureStrip(pen, root, block)];
    default:
      return block satisfies never;
  }
}

function bodyStyle({ pen, language }: Flow): TextStyle {
  return { size: pen.theme.sizes.body, leading: language === 'zh' ? 1.72 : 1.5, below: 7, justify: true };
}

function paragraphStrips(flow: Flow, { content, style, keepWithNext }: Paragraph): Strip[] {
  const { pen } = flow;
  const { colors, sizes } = pen.theme;
  const element = addElement(pen, flow.root, 'P');
  const behind = (width: number, color: string) => (_: number, top: number, height: number) =>
    decorate(pen, () => fillBox(pen, pen.left, top, width, height + 0.3, color));
  if (style === 'note') {
    const note = { size: sizes.note, leading: 1.5, color: colors.muted, below: 8, tag: pdfTags.label };
    return textStrips(pen, element, content, note);
  }
  if (isCodeBlock(content)) {
    const code = { size: sizes.table, leading: 1.6, indent: 8, below: 10, beside: behind(pen.width, colors.tint) };
    return textStrips(pen, element, [{ text: plainText(content) }], code);
  }
  const quote = { indent: 14, color: colors.muted, above: 9, below: 9, beside: behind(2, colors.accent) };
  return textStrips(pen, element, content, {
    ...bodyStyle(flow),
    keepWithNext: keepWithNext || leadsIn(content),
    ...(style === 'quote' && quote),
  });
}

function listStrips(flow: Flow, parent: Element, list: List, depth: number, from: number): Strip[] {
  const { pen } = flow;
  const { colors, sizes } = pen.theme;
  const element = addElement(pen, parent, 'L');
  const marker = (index: number) => (depth === 0 ? `${(list.start ?? 1) + index}.` : `(${(list.start ?? 1) + index})`);
  const hang = list.ordered ? Math.max(18, textWidth(marker(list.items.length - 1), sizes.body) + 6) : 16;
  const x = pen.left + from;
  return list.items.flatMap((item, at) => {
    const entry = addElement(pen, element, 'LI');
    const writeMarker = list.ordered && taggedText(pen, addElement(pen, entry, 'Lbl'));
    const strips = textStrips(pen, addElement(pen, entry, 'LBody'), item.content, {
      ...bodyStyle(flow),
      indent: from + hang,
      below: 3.5,
      keepWithNext: item.children && leadsIn(item.content),
      beside: (index, top, height) => {
        if (index > 0) return;
        const y = top + height / 2;
        const [line] = breakLines([{ text: marker(at) }], sizes.body, pen.width);
        if (writeMarker) writeMarker(line, { x, y, size: sizes.body, color: colors.accent });
        else if (depth > 0) decorate(pen, () => fillBox(pen, x + 2, y, 5, 0.8, colors.accent));
        else decorate(pen, () => pen.pdf.circle(x + 4.5, y + 0.3, 1.8).fill(`#${colors.accent}`));
      },
    });
    const inner = Math.min(from + hang, pen.width / 2);
    return item.children ? [...strips, ...listStrips(flow, entry, item.children, depth + 1, inner)] : strips;
  });
}

function captionStrips(pen: Pen, parent: Element, text: string): Strip[] {
  return textStrips(pen, addElement(pen, parent, 'Caption'), [{ text, bold: true }], {
    size: pen.theme.sizes.table + 0.5,
    leading: 1.45,
    above: 11,
    below: 5,
    keepWithNext: true,
  });
}

function chartStrips({ pen, root }: Flow, chart: Chart): Strip[] {
  const figure = addElement(pen, root, 'Figure', { alt: chart.title });
  const height = chartHeight(chart);
  const plot: Strip = {
    height,
    leastHeight: Math.max(120, height * 0.75),
    below: 12,
    draw: (top, given) => {
      figure.add(pen.pdf.markStructureContent('Figure'));
      (chart.kind === 'pie' ? drawPie : drawPlot)(pen, chart, top, given);
      pen.pdf.endMarkedContent();
    },
  };
  return [...captionStrips(pen, figure, chart.title), plot];
}
