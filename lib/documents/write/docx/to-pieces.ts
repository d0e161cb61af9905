import { isCodeBlock } from '../../inlines';
import { textWidthOf } from '../../themes/theme';
import type * as Tree from '../../tree';
import { plainText } from '../../tree';
import { leadsIn } from '../leads-in';
import { deepestLevel } from './define-lists';
import type { Draft } from './draft';
import type { HeadingNumbers } from './number-headings';
import type { Paragraph } from './properties';
import { styleIds } from './style-ids';
import { tag } from './tag';
import { toPicture } from './to-picture';
import { toRuns } from './to-runs';
import { type SetTable, toFigures, toTable } from './to-table';
import { toTimeline } from './to-timeline';
import { splitColumns } from './wide-tables';

/** What the body is a series of. `contents` is a finished content control. */
export type Piece = Paragraph | SetTable | { contents: string } | 'break';

export interface Headings extends HeadingNumbers {
  /** The ids of those that the contents link to. */
  bookmarks: Map<Tree.Heading, number>;
}

export const bookmarkName = (id: number) => `_Toc${900_000_000 + id}`;

/** Other programs stretch a justified line before a line break, whatever the file asks. */
const unstretched = (content: readonly Tree.Inline[]) => (plainText(content).includes('\n') ? 'left' : undefined);

function toHeading(heading: Tree.Heading, draft: Draft, { sequences, texts, bookmarks }: Headings): Paragraph {
  const runs = toRuns(texts.get(heading) ?? heading.text, draft);
  const id = bookmarks.get(heading);
  return {
    style: `Heading${heading.level}`,
    number: sequences.has(heading.level) && !texts.has(heading) ? { list: 0 } : undefined,
    runs: id ? tag('bookmarkStart', { id, name: bookmarkName(id) }) + runs + tag('bookmarkEnd', { id }) : runs,
  };
}

function toParagraph({ content, style, align, indent, keepWithNext }: Tree.Paragraph, draft: Draft): Paragraph {
  const { theme, language } = draft;
  if (!style && isCodeBlock(content)) return { style: styleIds.code, align, runs: toRuns(content, draft) };
  const mayIndent = draft.isLent || theme.paragraph[language].indent > 0;
  const isFlush = indent === false || (!indent && (align === 'center' || align === 'right' || !!unstretched(content)));
  const size = theme.sizes.body;
  // A signature keeps a little away from the text, and in Chinese from the edge too.
  const isSignature = !style && !!align && indent === false && !keepWithNext && !!unstretched(content);
  return {
    style: style ? styleIds[style] : indent && (draft.isLent || !mayIndent) ? styleIds.indented : styleIds.body,
    align: align ?? (style === 'note' ? undefined : unstretched(content)),
    indent: style
      ? indent
        ? { characters: 2, size }
        : undefined
      : isFlush && mayIndent
        ? { characters: 0, size }
        : undefined,
    keepNext: keepWithNext || (style !== 'note' && leadsIn(content)) || undefined,
    ...(isSignature && {
      keepLines: true,
      before: size * 1.8,
      right: language === 'zh' && align === 'right' ? 2 * size : undefined,
    }),
    runs: toRuns(content, draft),
  };
}

function toItems(list: Tree.List, draft: Draft, depth = 0, from?: number): Paragraph[] {
  const { id, left } = draft.lists.add(list, depth, from);
  return list.items.flatMap(({ content, children }) => [
    {
      style: list.ordered ? styleIds.numbered : styleIds.bullet,
      number: { list: id, level: Math.min(depth, deepestLevel) },
      align: unstretched(content),
      keepNext: (children && leadsIn(content)) || undefined,
      runs: toRuns(content, draft),
    },
    ...(children ? toItems(children, draft, depth + 1, left) : []),
  ]);
}

function toImage(image: Tree.Image, draft: Draft): Paragraph[] {
  const { page } = draft.theme;
  const width = Math.min(textWidthOf(draft.theme), image.width || image.picture.width * 0.75);
  const runs = toPicture(image, { width, height: (page.height - page.top - page.bottom) * 0.75 }, draft.parts);
  if (!image.caption) return [{ style: styleIds.picture, runs }];
  return [
    { style: styleIds.picture, keepNext: true, after: 5, runs },
    { style: styleIds.imageCaption, runs: toRuns(image.caption, draft) },
  ];
}

export function toPieces(block: Tree.Block, draft: Draft, headings: Headings): Piece[] {
  const line = (style: string, text: string | undefined): Paragraph[] =>
    text ? [{ style, keepNext: draft.isLent || undefined, runs: toRuns(text, draft) }] : [];
  switch (block.type) {
    case 'heading':
      return [toHeading(block, draft, headings)];
    case 'paragraph':
      return [toParagraph(block, draft)];
    case 'list': {
      const after = draft.theme.paragraph[draft.language].after;
      return toItems(block, draft).map((item, at, all) =>
        at === all.length - 1 && after > 4 ? { ...item, after } : item,
      );
    }
    case 'table':
      return [
        ...line(styleIds.caption, block.caption),
        ...splitColumns(block, draft).map((part) => toTable(part, draft)),
      ];
    case 'chart':
      return [
        ...line(styleIds.chartTitle, block.title),
        { style: styleIds.picture, before: 2, after: 6, runs: draft.parts.chart(block) },
      ];
    case 'timeline':
      return [...line(styleIds.caption, block.title), toTimeline(block, draft)];
    case 'figures':
      return [toFigures(block, draft)];
    case 'image':
      return toImage(block, draft);
    case 'notes':
      return [{ style: styleIds.note, runs: toRuns(block.text, draft) }];
    case 'break':
      return ['break'];
    default:
      return block satisfies never;
  }
}
