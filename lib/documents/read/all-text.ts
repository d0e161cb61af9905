import { type Block, type Document, type List, plainText } from '../tree';

/** Every text of a document, in order, for counting its letters or telling its language. */
export function allText(document: Omit<Document, 'language'>): string {
  const { issuer, reference, title, subtitle, header, footer, blocks } = document;
  return [header, issuer, reference, title, subtitle, ...blocks.flatMap(textsOf), footer].filter(Boolean).join('\n');
}

function textsOf(block: Block): (string | undefined)[] {
  switch (block.type) {
    case 'heading':
    case 'notes':
      return [block.text];
    case 'paragraph':
      return [plainText(block.content)];
    case 'list':
      return itemTexts(block);
    case 'table':
      return [block.caption, ...block.columns.map(({ title }) => title), ...block.rows.flat(), ...(block.total ?? [])];
    case 'chart':
      return [block.title, ...block.categories, ...block.series.map(({ name }) => name)];
    case 'figures':
      return block.items.flatMap(({ label, value }) => [label, value]);
    case 'image':
      return [block.caption];
    case 'break':
      return [];
    default:
      return block satisfies never;
  }
}

function itemTexts({ items }: List): string[] {
  return items.flatMap(({ content, children }) => [plainText(content), ...(children ? itemTexts(children) : [])]);
}
