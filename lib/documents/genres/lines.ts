import { sliceInlines, tidyInlines } from '../inlines';
import { type Block, type Inline, type Paragraph, plainText } from '../tree';

export type Line = Inline[];

export function linesIn(content: readonly Inline[]): Line[] {
  let start = 0;
  return plainText(content)
    .split('\n')
    .map(({ length }) => {
      start += length + 1;
      return tidyInlines(sliceInlines(content, start - length - 1, start - 1));
    });
}

export function paragraphOf(lines: readonly Line[], look: Omit<Paragraph, 'type' | 'content'> = {}): Paragraph {
  const content = lines.flatMap((line, index) => (index === 0 ? line : [{ text: '\n' }, ...line]));
  return { type: 'paragraph', content: tidyInlines(content), ...look };
}

function linesOf(block: Block | undefined): Line[] {
  if (block?.type === 'paragraph' && !block.style) return linesIn(block.content);
  const isFlat = block?.type === 'list' && !block.ordered && block.items.every(({ children }) => !children);
  return isFlat ? block.items.flatMap(({ content }) => linesIn(content)) : [];
}

/** Takes the lines that pass a test off one end of the blocks. A list is taken whole or not at all. */
export function takeLines(
  blocks: readonly Block[],
  end: 'start' | 'end',
  test: (text: string, taken: number) => boolean,
): { lines: Line[]; rest: Block[] } {
  const inward = <T>(items: readonly T[]): T[] => (end === 'start' ? [...items] : items.toReversed());
  const rest = inward(blocks);
  const taken: Line[] = [];
  for (let lines = inward(linesOf(rest[0])); lines.length > 0; lines = inward(linesOf(rest[0]))) {
    const stop = lines.findIndex((line, index) => !test(plainText(line), taken.length + index));
    if (stop < 0) {
      taken.push(...lines);
      rest.shift();
      continue;
    }
    if (stop > 0 && rest[0]?.type === 'paragraph') {
      taken.push(...lines.slice(0, stop));
      rest[0] = { ...rest[0], content: paragraphOf(inward(lines.slice(stop))).content };
    }
    break;
  }
  return { lines: inward(taken), rest: inward(rest) };
}
