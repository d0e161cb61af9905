import type * as Md from 'mdast';
import { tidyInlines } from '../inlines';
import { type Block, type Inline, type List, plainText, type Table } from '../tree';
import { toInlines } from './to-inlines';

export function toBlocks(nodes: readonly Md.RootContent[], source: string): Block[] {
  return nodes.flatMap((node): Block[] => {
    switch (node.type) {
      case 'heading': {
        const text = plainText(toInlines(node.children));
        return text ? [{ type: 'heading', level: node.depth === 1 || node.depth === 2 ? node.depth : 3, text }] : [];
      }
      case 'paragraph':
        return paragraph(toInlines(node.children));
      case 'code':
        return paragraph(tidyInlines([{ text: node.value, code: true }]));
      case 'blockquote':
        return toBlocks(node.children, source).map((block) =>
          block.type === 'paragraph' ? { ...block, style: 'quote' } : block,
        );
      case 'list':
        return listBlocks(node, source);
      case 'table':
        return tableBlocks(node, source);
      case 'thematicBreak':
        return [];
      default:
        return paragraph(tidyInlines([{ text: sourceOf(node, source) }]));
    }
  });
}

export function sourceOf(node: Md.Node, source: string): string {
  return source.slice(node.position?.start.offset ?? 0, node.position?.end.offset ?? 0);
}

function paragraph(content: Inline[]): Block[] {
  return content.length > 0 ? [{ type: 'paragraph', content }] : [];
}

/** An item holds text and one list. Anything else in it follows the item, and the list then counts on. */
function listBlocks(node: Md.List, source: string): Block[] {
  const blocks: Block[] = [];
  const ordered = node.ordered === true;
  let open: List | undefined;
  for (const [index, child] of node.children.entries()) {
    const rest = toBlocks(child.children, source);
    const content: Inline[] = [];
    for (let next = rest[0]; next?.type === 'paragraph'; next = rest[0]) {
      content.push({ text: '\n' }, ...next.content);
      rest.shift();
    }
    const item: List['items'][number] = { content: tidyInlines(content) };
    if (typeof child.checked === 'boolean') {
      item.content = tidyInlines([{ text: child.checked ? '✓ ' : '□ ' }, ...item.content]);
    }
    if (rest[0]?.type === 'list') {
      item.children = rest[0];
      rest.shift();
    }
    const number = (node.start ?? 1) + index;
    if (item.content.length === 0 && !item.children) {
      // A line such as "2024." parses as an empty item, and is text.
      if (ordered)
        rest.unshift(...paragraph([{ text: /^\d+[.)]/.exec(sourceOf(child, source))?.[0] ?? `${number}.` }]));
    } else if (open) {
      open.items.push(item);
    } else {
      open = { type: 'list', ordered, ...(ordered && number !== 1 && { start: number }), items: [item] };
      blocks.push(open);
    }
    if (rest.length > 0) open = undefined;
    blocks.push(...rest);
  }
  return blocks;
}

const numeric = /^[(（]?[-+−±]?(?:[¥￥$€£]|[A-Z]{3} ?)?[-+−]?\d[\d,]*(?:\.\d+)? ?(?:[%‰kKMB]|[万亿千]?元?)[)）]?$/;
const noValue = /^(?:[-–—/]*|_+|n\/a)$/i;
const totalLabel = /^(?:合\s*计|总\s*计|(?:grand )?total)[:：]?$/i;

function tableBlocks(node: Md.Table, source: string): Block[] {
  // GFM takes a sentence on the line after a table for one more row.
  const end = node.children.findLastIndex((row, index) => index === 0 || sourceOf(row, source).includes('|')) + 1;
  const after = node.children.slice(end).flatMap((row) => row.children);
  const cells = node.children
    .slice(0, end)
    .map((row) => row.children.map((cell) => plainText(toInlines(cell.children))));
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const [header = [], ...rows] = cells.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
  const columns = header.map((title, column): Table['columns'][number] => {
    const values = rows.map((row) => row[column] ?? '').filter((value) => !noValue.test(value));
    const numbers = values.length > 0 && values.every((value) => numeric.test(value));
    // Years and serial numbers in the first column name their rows.
    const names = column === 0 && width > 1 && values.every((value) => /^\d{1,4}$/.test(value));
    return { title, align: node.align?.[column] === 'right' || (numbers && !names) ? 'right' : 'left' };
  });
  const total = rows.length > 1 && totalLabel.test(rows.at(-1)?.[0] ?? '') ? rows.pop() : undefined;
  return [
    { type: 'table', columns, rows, ...(total && { total }) },
    ...after.flatMap((cell) => paragraph(toInlines(cell.children))),
  ];
}
