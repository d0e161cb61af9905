import type * as Md from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type Options, toMarkdown } from 'mdast-util-to-markdown';
import { displayWidth } from '@/lib/core/display-width';
import { isCodeBlock } from '../../inlines';
import { type Block, type Document, type List, plainText, type Table } from '../../tree';
import type { Written } from '../writer';
import { textBars } from './text-bars';
import { toPhrasing } from './to-phrasing';

/** Labels use the rarer marks (`_note_`, `+ figure`), which look the same in a viewer and let the reader tell them. */
export function writeMd(document: Document): Written {
  const markdown = serialize([
    { type: 'heading', depth: 1, children: [text(document.title)] },
    ...label(document.subtitle),
    ...document.blocks.flatMap(toNodes),
  ]);
  return { bytes: new TextEncoder().encode(`${markdown.split('\n\n').map(bareBlanks).join('\n\n')}\n`), notices: [] };
}

function serialize(children: Md.RootContent[], options: Options = {}): string {
  const extensions = [gfmToMarkdown({ stringLength: displayWidth })];
  return toMarkdown({ type: 'root', children }, { bullet: '-', extensions, ...options }).trimEnd();
}

/** `________` is easier to read than its escaped form, wherever a viewer shows the same for both. */
function bareBlanks(escaped: string): string {
  const bare = escaped.replace(/(?:\\_){3,}/g, (blank) => '_'.repeat(blank.length / 2));
  const shown = (markdown: string) => toMarkdown(fromMarkdown(markdown));
  return bare !== escaped && !/^[_|]/.test(escaped) && shown(bare) === shown(escaped) ? bare : escaped;
}

function text(value: string): Md.Text {
  return { type: 'text', value };
}

function label(value: string | undefined): Md.RootContent[] {
  if (!value) return [];
  const children: Md.PhrasingContent[] = [{ type: 'emphasis', children: toPhrasing([{ text: value }]) }];
  return [{ type: 'html', value: serialize([{ type: 'paragraph', children }], { emphasis: '_' }) }];
}

function toNodes(block: Block): Md.RootContent[] {
  switch (block.type) {
    case 'heading':
      return [{ type: 'heading', depth: ({ 1: 2, 2: 3, 3: 4 } as const)[block.level], children: [text(block.text)] }];
    case 'paragraph': {
      if (block.style === 'note') return label(plainText(block.content));
      const node: Md.BlockContent = isCodeBlock(block.content)
        ? { type: 'code', value: plainText(block.content) }
        : { type: 'paragraph', children: toPhrasing(block.content) };
      return [block.style === 'quote' ? { type: 'blockquote', children: [node] } : node];
    }
    case 'list':
      return [toList(block)];
    case 'table':
      return [...label(block.caption), toTable(block)];
    case 'chart':
      return [
        { type: 'paragraph', children: toPhrasing([{ text: block.title, bold: true }]) },
        { type: 'code', lang: 'text', meta: 'chart', value: textBars(block).join('\n') },
      ];
    case 'figures': {
      const items = block.items.map(({ label, value }) => ({
        content: [{ text: `${label}: ` }, { text: value, bold: true }],
      }));
      return [{ type: 'html', value: serialize([toList({ type: 'list', ordered: false, items })], { bullet: '+' }) }];
    }
    default:
      return block satisfies never;
  }
}

function toList(list: List): Md.List {
  const children = list.items.map(
    (item): Md.ListItem => ({
      type: 'listItem',
      // Only a list that starts at 1 may follow text with no empty line between.
      spread: item.children?.ordered === true && (item.children.start ?? 1) !== 1,
      children: [
        { type: 'paragraph', children: toPhrasing(item.content) },
        ...(item.children ? [toList(item.children)] : []),
      ],
    }),
  );
  return { type: 'list', ordered: list.ordered, start: list.start, spread: false, children };
}

function toTable({ columns, rows, total }: Table): Md.Table {
  const row = (cells: string[], bold = false): Md.TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({
      type: 'tableCell',
      children: toPhrasing([{ text: cell, bold }]).map((node) =>
        node.type === 'break' ? { type: 'html', value: '<br>' } : node,
      ),
    })),
  });
  return {
    type: 'table',
    align: columns.map((column) => (column.align === 'right' ? 'right' : null)),
    children: [
      row(columns.map((column) => column.title)),
      ...rows.map((cells) => row(cells)),
      ...(total ? [row(total, true)] : []),
    ],
  };
}
