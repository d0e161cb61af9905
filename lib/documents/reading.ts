import type { Opened } from './read/reader';
import { textsIn } from './texts-in';
import { type Block, plainText } from './tree';

/** A file's text as review sees it: flat, in reading order, without styling, list markers or running heads. */
export interface Reading {
  title: string;
  parts: Part[];
  /** Pages of a PDF or slides of a deck; null where the format has no fixed pages. */
  pages: number | null;
}

export type Part =
  | { type: 'heading'; level: number; text: string }
  /** `item` is a list item. `label` is text that is no sentence: a subtitle, a caption, a key figure, a note. */
  | { type: 'paragraph' | 'item' | 'label'; text: string; isNested?: boolean }
  /** The header is the first row. A form has none, and only sets text out. */
  | { type: 'table'; rows: string[][]; isForm?: boolean }
  | { type: 'chart'; title: string };

const labels = (texts: readonly (string | undefined)[]): Part[] =>
  texts.flatMap((text) => (text ? { type: 'label', text } : []));

function partsOf(block: Block): Part[] {
  switch (block.type) {
    case 'heading':
      return [{ type: 'heading', level: block.level, text: block.text }];
    case 'paragraph':
      return textsIn(block).map((text) => ({ type: block.style === 'note' ? 'label' : 'paragraph', text }));
    case 'list':
      return block.items.flatMap(({ content, children }): Part[] => [
        { type: 'item', text: plainText(content) },
        ...(children ? textsIn(children) : []).map((text): Part => ({ type: 'item', text, isNested: true })),
      ]);
    case 'table': {
      const rows = [block.columns.map(({ title }) => title), ...block.rows, ...(block.total ? [block.total] : [])];
      return [...labels([block.caption]), { type: 'table', rows, ...(block.look && { isForm: true }) }];
    }
    case 'chart':
      return [{ type: 'chart', title: block.title }];
    case 'timeline':
      return labels(textsIn(block));
    case 'figures':
    case 'image':
    case 'notes':
    case 'break':
      return labels(textsIn(block));
  }
}

export function readingOf({ document, pages }: Pick<Opened, 'document' | 'pages'>): Reading {
  const { title, subtitle, issuer, reference, blocks } = document;
  return { title, parts: [...labels([issuer, reference, subtitle]), ...blocks.flatMap(partsOf)], pages };
}
