import type { Block, Heading } from '../../tree';

export interface Section {
  heading: Heading;
  /** Those before its first subsection. */
  blocks: Block[];
  children: Section[];
}

/** Notes are left out. Those that end a section give it a `break`, since they were written for a slide of its own. */
export function toSections(blocks: readonly Block[]): Omit<Section, 'heading'> {
  const root: Omit<Section, 'heading'> = { blocks: [], children: [] };
  let open: Section[] = [];
  for (const [index, block] of blocks.entries()) {
    if (block.type === 'heading') {
      open = open.filter(({ heading }) => heading.level < block.level);
      const section = { heading: block, blocks: [], children: [] };
      (open.at(-1) ?? root).children.push(section);
      open.push(section);
    } else if (block.type !== 'notes') {
      (open.at(-1) ?? root).blocks.push(block);
    } else if (blocks[index + 1]?.type === 'heading') {
      (open.at(-1) ?? root).blocks.push({ type: 'break' });
    }
  }
  return root;
}
