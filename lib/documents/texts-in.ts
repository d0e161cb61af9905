import { type Block, plainText } from './tree';
import { flattenList } from './write/flatten-list';

/** Each separate piece of text in a block. */
export function textsIn(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [block.text];
    case 'paragraph':
      return [plainText(block.content)];
    case 'list':
      return flattenList(block).map(({ content }) => plainText(content));
    case 'table':
      return [block.columns.map(({ title }) => title), ...block.rows, block.total ?? []].map((row) => row.join(' | '));
    case 'chart':
      return [block.title];
    case 'timeline':
      return [block.title, ...block.bars.map(({ label }) => label)];
    case 'figures':
      return block.items.map(({ label, value }) => `${label}: ${value}`);
    case 'image':
      return block.caption ? [block.caption] : [];
    case 'notes':
      return [block.text];
    case 'break':
      return [];
  }
}
