import type * as Md from 'mdast';
import { parseSyntax } from '../markdown/parse-syntax';
import { sourceOf, toBlocks } from '../markdown/to-blocks';
import { toInlines } from '../markdown/to-inlines';
import type { Part, Reading } from '../reading';
import { type Block, type List, plainText } from '../tree';
import { decodeText } from './decode-text';

export function readMd(bytes: Uint8Array): Reading {
  const { root, source } = parseSyntax(decodeText(bytes));
  const [first] = root.children;
  const title = first?.type === 'heading' && first.depth === 1 ? first : undefined;
  const parts: Part[] = title ? linkTargets(title) : [];
  for (const [index, node] of root.children.entries()) {
    if (node === title) continue;
    if (node.type === 'heading') {
      parts.push({ type: 'heading', level: Math.max(1, node.depth - (title ? 1 : 0)), text: textOf(node) });
    } else if (node.type === 'code' && node.lang === 'text' && node.meta === 'chart') {
      const before = root.children[index - 1];
      const titled = before?.type === 'paragraph' && before.children[0]?.type === 'strong';
      if (titled) parts.length = parts.findLastIndex((part) => part.type === 'paragraph');
      parts.push({ type: 'chart', title: titled ? textOf(before) : '' });
    } else {
      const label = isLabel(node, sourceOf(node, source));
      for (const part of toBlocks([node], source).flatMap(toParts)) {
        parts.push(label && 'text' in part ? { type: 'label', text: part.text } : part);
      }
    }
    parts.push(...linkTargets(node));
  }
  return { title: title ? textOf(title) : '', parts, pages: null };
}

function textOf(node: Md.Heading | Md.Paragraph): string {
  return plainText(toInlines(node.children));
}

function isLabel(node: Md.RootContent, source: string): boolean {
  if (node.type === 'paragraph') return node.children.length === 1 && /^_.*_$/s.test(source);
  return node.type === 'list' && source.split('\n').every((line) => line === '' || /^\+ .*: \*\*.+\*\*$/.test(line));
}

/** An address that the text does not show is still something that the file says. */
function linkTargets(node: Md.Nodes): Part[] {
  if (node.type === 'link' || node.type === 'image') {
    const shown = plainText(toInlines([node]));
    const hidden = [shown && node.url.endsWith(shown) ? '' : node.url, node.title].filter(Boolean).join(' ');
    return hidden ? [{ type: 'label', text: hidden }] : [];
  }
  return 'children' in node ? node.children.flatMap(linkTargets) : [];
}

function toParts(block: Block): Part[] {
  switch (block.type) {
    case 'heading':
      return [block];
    case 'paragraph':
      return [{ type: 'paragraph', text: plainText(block.content) }];
    case 'list':
      return itemParts(block);
    case 'table': {
      const header = block.columns.map((column) => column.title);
      return [{ type: 'table', rows: [header, ...block.rows, ...(block.total ? [block.total] : [])] }];
    }
    case 'chart':
      return [{ type: 'chart', title: block.title }];
    case 'figures':
      return block.items.map(({ label, value }) => ({ type: 'label', text: `${label}: ${value}` }));
    default:
      return block satisfies never;
  }
}

function itemParts(list: List): Part[] {
  return list.items.flatMap(({ content, children }): Part[] => [
    ...(content.length > 0 ? [{ type: 'item', text: plainText(content) } as const] : []),
    ...(children ? itemParts(children) : []),
  ]);
}
