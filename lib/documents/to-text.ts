import { itemLabel } from './list-marker';
import { textsIn } from './texts-in';
import type { Block, Document, List } from './tree';
import { markedText } from './txt-marks';
import { formatValue } from './write/chart-values';

function listLines(list: List, depth: number): string[] {
  return list.items.flatMap(({ content, children }, index) => [
    `${'  '.repeat(depth)}${list.ordered ? itemLabel(list, index, depth) : '-'} ${markedText(content)}`,
    ...(children ? listLines(children, depth + 1) : []),
  ]);
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${block.text}`];
    case 'paragraph':
      return [markedText(block.content)];
    case 'list':
      return listLines(block, 0);
    case 'table':
      return [block.caption ?? '', ...textsIn(block)];
    case 'chart': {
      const { title, categories, series, format } = block;
      const row = (name: string, at: number) => [
        name,
        ...series.map(({ values }) => formatValue(values[at] ?? 0, format)),
      ];
      const rows = [[block.categoryAxis, ...series.map(({ name }) => name)], ...categories.map(row)];
      return [title, ...rows.map((cells) => cells.join(' | '))];
    }
    case 'timeline':
      return [block.title, ...block.bars.map(({ label, start, end }) => `${label} | ${start} | ${end}`)];
    case 'figures':
    case 'image':
    case 'notes':
    case 'break':
      return textsIn(block);
  }
}

/** Every word and figure of a document, a line each, for a model or a person to read. */
export function toText({ header, issuer, reference, title, subtitle, blocks, footer }: Document): string {
  return [header, issuer, reference, title, subtitle, ...blocks.flatMap(linesOf), footer].filter(Boolean).join('\n');
}
