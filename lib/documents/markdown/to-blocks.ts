import type * as Md from 'mdast';
import { tidyInlines } from '../inlines';
import type { Block, Inline, List } from '../tree';
import { markedText } from '../txt-marks';
import { toInlines } from './to-inlines';
import { isFigure, toTable } from './to-table';

/** Headings and cells hold no styles, so `flatten` makes their text. */
export function toBlocks(nodes: readonly Md.RootContent[], source: string, flatten = markedText): Block[] {
  return nodes.flatMap((node): Block[] => {
    switch (node.type) {
      case 'heading': {
        const text = flatten(toInlines(node.children));
        return text ? [{ type: 'heading', level: node.depth === 5 || node.depth === 6 ? 4 : node.depth, text }] : [];
      }
      case 'paragraph':
        return paragraph(toInlines(node.children));
      case 'code':
        return paragraph(tidyInlines([{ text: node.value, code: true }]));
      case 'blockquote':
        return toBlocks(node.children, source, flatten).map((block) =>
          block.type === 'paragraph' ? { ...block, style: 'quote' } : block,
        );
      case 'list':
        return listBlocks(node, source, flatten);
      case 'table':
        return tableBlocks(node, source, flatten);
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

export function textOf(node: Md.Heading | Md.Paragraph): string {
  return markedText(toInlines(node.children));
}

function paragraph(content: Inline[]): Block[] {
  return content.length > 0 ? [{ type: 'paragraph', content }] : [];
}

/** An item holds text and one list. Anything else in it follows the item, and the list then counts on. */
function listBlocks(node: Md.List, source: string, flatten: typeof markedText): Block[] {
  const blocks: Block[] = [];
  const ordered = node.ordered === true;
  let open: List | undefined;
  for (const [index, child] of node.children.entries()) {
    const rest = toBlocks(child.children, source, flatten);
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

function tableBlocks(node: Md.Table, source: string, flatten: typeof markedText): Block[] {
  // GFM takes a sentence on the line after a table for one more row.
  const end = node.children.findLastIndex((row, index) => index === 0 || sourceOf(row, source).includes('|')) + 1;
  const after = node.children.slice(end).flatMap((row) => row.children);
  const notes: Block[] = [];
  const cellText = (cell: Md.TableCell) => {
    const content = toInlines(cell.children);
    const [words, text] = [markedText(content), flatten(content)];
    if (text === words || !isFigure(words)) return text;
    // With an address in its cell, a figure would be text, and drop out of a workbook's sums.
    notes.push({ type: 'paragraph', style: 'note', content: [{ text }] });
    return words;
  };
  const cells = node.children.slice(0, end).map((row) => row.children.map(cellText));
  return [toTable(cells, node.align ?? []), ...notes, ...after.flatMap((cell) => paragraph(toInlines(cell.children)))];
}
