import { type Block, type List, plainText } from '@/lib/documents/tree';

function itemsOf({ items }: List): string[] {
  return items.flatMap(({ content, children }) => [plainText(content), ...(children ? itemsOf(children) : [])]);
}

/** Each separate piece of text in a block. */
export function textsIn(block: Block): string[] {
  switch (block.type) {
    case 'heading':
      return [block.text];
    case 'paragraph':
      return [plainText(block.content)];
    case 'list':
      return itemsOf(block);
    case 'table':
      return [block.columns.map(({ title }) => title), ...block.rows, block.total ?? []].map((row) => row.join(' | '));
    case 'chart':
      return [block.title];
    case 'figures':
      return block.items.map(({ label, value }) => `${label}: ${value}`);
  }
}
