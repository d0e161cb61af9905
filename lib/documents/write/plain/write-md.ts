import type * as Md from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type Options, toMarkdown } from 'mdast-util-to-markdown';
import { displayWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { isCodeBlock } from '../../inlines';
import type { Theme } from '../../themes/theme';
import { type Block, type Document, type Image, type Inline, type List, plainText, type Table } from '../../tree';
import type { Written } from '../writer';
import { labelOf, pictureLine } from './plain-labels';
import { plainNotices } from './plain-notices';
import { textBars } from './text-bars';
import { timelineTable } from './timeline-table';
import { lineBreak, toPhrasing } from './to-phrasing';

/** A picture is one line of the file, and editors stall on a much longer one. */
const mostPictureBytes = 200 * 1024;

/**
 * Labels use the rarer marks (`_note_`, `+ figure`), which look the same in a viewer and let the reader tell them.
 * Where its place does not say what a label is, a comment does.
 */
export function writeMd(document: Document, theme: Theme): Written {
  const { title, blocks, language } = document;
  const markdown = serialize([
    ...(['header', 'issuer', 'reference'] as const).flatMap((part) => label(document[part], part)),
    ...(title ? [heading(1, title)] : []),
    ...label(document.subtitle, title ? undefined : 'subtitle'),
    ...blocks.flatMap((block, index) => toNodes(block, blocks[index - 1], blocks[index + 1], language)),
    ...label(document.footer, 'footer'),
  ]);
  return {
    bytes: new TextEncoder().encode(`${markdown.split('\n\n').map(bareBlanks).join('\n\n')}\n`),
    notices: plainNotices(document, theme, 'md', (image) => !fits(image)),
  };
}

function fits({ picture }: Image): boolean {
  return picture.bytes.length <= mostPictureBytes;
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

function heading(depth: Md.Heading['depth'], value: string): Md.Heading {
  return { type: 'heading', depth, children: [{ type: 'text', value }] };
}

function paragraph(content: readonly Inline[]): Md.Paragraph {
  return { type: 'paragraph', children: toPhrasing(content) };
}

function label(content: string | readonly Inline[] | undefined, part?: string): Md.RootContent[] {
  if (!content) return [];
  const runs = typeof content === 'string' ? [{ text: content }] : content;
  const inner = toPhrasing(runs.map((run) => ({ ...run, bold: false, italic: false })));
  const value = serialize([{ type: 'paragraph', children: [{ type: 'emphasis', children: inner }] }], {
    emphasis: '_',
  });
  return [{ type: 'html', value: part ? `${value} <!-- ${part} -->` : value }];
}

function toNodes(
  block: Block,
  before: Block | undefined,
  after: Block | undefined,
  language: Language,
): Md.RootContent[] {
  const followsOwner = !before || before.type === 'image';
  const note = (content: string | readonly Inline[]) =>
    label(content, followsOwner || after?.type === 'table' || after?.type === 'timeline' ? 'note' : undefined);
  switch (block.type) {
    case 'heading':
      return [heading(({ 1: 2, 2: 3, 3: 4, 4: 5 } as const)[block.level], block.text)];
    case 'paragraph': {
      if (block.style === 'note') return note(block.content);
      const node: Md.BlockContent = isCodeBlock(block.content)
        ? { type: 'code', value: plainText(block.content) }
        : paragraph(block.content);
      return [block.style === 'quote' ? { type: 'blockquote', children: [node] } : node];
    }
    case 'list':
      return listNodes(block);
    case 'table':
      return [...label(block.caption, followsOwner ? 'caption' : undefined), toTable(block)];
    case 'chart':
      return [
        ...(block.title ? [paragraph([{ text: block.title, bold: true }])] : []),
        { type: 'code', lang: 'text', meta: 'chart', value: textBars(block).join('\n') },
      ];
    case 'timeline':
      return toNodes(timelineTable(block, language), before, after, language);
    case 'figures': {
      const items = block.items.map(({ label, value }) => ({
        content: [{ text: `${label}: ` }, { text: value, bold: true }],
      }));
      return [{ type: 'html', value: serialize(listNodes({ type: 'list', ordered: false, items }), { bullet: '+' }) }];
    }
    case 'image': {
      if (!fits(block)) return [paragraph([{ text: pictureLine(block, language) }]), ...note(block.caption ?? '')];
      const url = `data:image/${block.picture.format};base64,${Buffer.from(block.picture.bytes).toString('base64')}`;
      return [{ type: 'paragraph', children: [{ type: 'image', url, alt: block.alt }] }, ...label(block.caption)];
    }
    case 'notes':
      return note(block.text);
    case 'break':
      return [{ type: 'thematicBreak' }];
    default:
      return block satisfies never;
  }
}

/** A viewer counts only `1.`, so items that the text may cite by another mark are paragraphs that start with it. */
function listNodes(list: List): Md.BlockContent[] {
  const { marker, ordered, start } = list;
  const inner = (item: List['items'][number]) => (item.children ? listNodes(item.children) : []);
  if (ordered && marker && (marker.counter !== 'decimal' || marker.before !== '' || marker.after !== '.')) {
    return list.items.flatMap((item, index) => [
      paragraph([{ text: labelOf(list, index, 0) }, ...item.content]),
      ...inner(item),
    ]);
  }
  const children = list.items.map((item): Md.ListItem => {
    const rest = inner(item);
    // Only a list that starts at 1 may follow text with no empty line between.
    const spread = rest.some((node) => node.type !== 'list' || (node.ordered && (node.start ?? 1) !== 1));
    return { type: 'listItem', spread, children: [paragraph(item.content), ...rest] };
  });
  return [{ type: 'list', ordered, start, spread: false, children }];
}

function cellNodes(cell: Inline): Md.PhrasingContent[] {
  const children = toPhrasing([cell]).map((node) => (node.type === 'break' ? lineBreak : node));
  if (!cell.text.includes('___') || /[|\n]/.test(cell.text)) return children;
  return [{ type: 'html', value: bareBlanks(serialize([{ type: 'paragraph', children }])) }];
}

function toTable({ columns, rows, total, look }: Table): Md.Table {
  const row = (cells: string[], bold = false): Md.TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({
      type: 'tableCell',
      children: cellNodes({ text: cell, bold }),
    })),
  });
  return {
    type: 'table',
    align: columns.map(({ align }) => (align === 'left' ? null : align)),
    children: [
      // Every Markdown table has a header, so that of a form is empty.
      ...(look ? [row(columns.map(() => ''))] : []),
      row(columns.map((column) => column.title)),
      ...rows.map((cells) => row(cells)),
      ...(total ? [row(total, true)] : []),
    ],
  };
}
