import { itemLabel } from './list-marker';
import { textsIn } from './texts-in';
import { type Block, type Document, type List, plainText } from './tree';
import { formatValue } from './write/chart-values';

function listLines(list: List, depth: number): string[] {
  return list.items.flatMap(({ content, children }, index) => [
    `${'  '.repeat(depth)}${list.ordered ? itemLabel(list, index, depth) : '-'} ${plainText(content)}`,
    ...(children ? listLines(children, depth + 1) : []),
  ]);
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${block.text}`];
    case 'paragraph':
      // A price that is struck out must not read as one that holds.
      return [block.content.map(({ text, strike }) => (strike ? `~~${text}~~` : text)).join('')];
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
