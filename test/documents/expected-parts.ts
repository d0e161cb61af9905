import type { Part } from '@/lib/documents/reading';
import { type Block, type Document, plainText } from '@/lib/documents/tree';
import { flattenList } from '@/lib/documents/write/flatten-list';

/** What a faithful reading of the document holds. */
export function expectedParts(document: Document): Part[] {
  return [...label(document.subtitle), ...document.blocks.flatMap(toParts)];
}

function label(text: string | undefined): Part[] {
  return text ? [{ type: 'label', text }] : [];
}

function toParts(block: Block): Part[] {
  switch (block.type) {
    case 'heading':
      return [block];
    case 'paragraph':
      return [{ type: block.style === 'note' ? 'label' : 'paragraph', text: plainText(block.content) }];
    case 'list':
      return flattenList(block).map((item) => ({ type: 'item', text: plainText(item.content) }));
    case 'table': {
      const rows = [block.columns.map((column) => column.title), ...block.rows, ...(block.total ? [block.total] : [])];
      return [...label(block.caption), { type: 'table', rows }];
    }
    case 'chart':
      return [{ type: 'chart', title: block.title }];
    case 'figures':
      return block.items.flatMap((item) => label(`${item.label}: ${item.value}`));
  }
}
