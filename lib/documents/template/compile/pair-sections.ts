import { tooDeep } from '@/lib/core/beyond-limit';
import { nestingLimits } from '@/lib/core/limits';
import { fold } from '@/lib/core/text';
import { closest, type Element, type Mark, marksIn } from '../../package/xml-tree';
import { refuseTag } from '../parse-tag';
import type { Source } from './open-template';

export interface Pair {
  open: Mark;
  close: Mark;
  /** The section that it is written inside. */
  outer: Mark | undefined;
}

/** Text that flows by itself. A section cannot leave it. */
const storyName = /^(w:(txbxContent|footnote|endnote|comment)|p:txBody|a:tbl)$/;

/** In the order that they open, so each comes before those inside it. */
export function pairSections({ root, kind }: Source): Pair[] {
  const marks = marksIn(root);
  const stories = new Map<Element | null | undefined, Mark[]>();
  const pairs = new Map<Mark, Pair>();
  for (const mark of marks) {
    const story = kind === 'properties' ? mark.parent : closest(mark, storyName);
    const stack = stories.get(story) ?? [];
    stories.set(story, stack);
    const { tag } = mark;
    if (tag.type === 'open' && stack.push(mark) > nestingLimits.templateSections) {
      const remedy = `Close some before ${tag.written} in ${tag.place}`;
      throw tooDeep(tag.filename, nestingLimits.templateSections, 'sections', remedy);
    }
    if (tag.type !== 'close') continue;
    const open =
      stack.pop() ?? refuseTag(tag, `closes no section. Open one before it, in the same text, or remove it.`);
    if (tag.field && fold(tag.field) !== fold(open.tag.field)) {
      refuseTag(tag, `does not match ${open.tag.written}, which is still open. Close that section first.`);
    }
    pairs.set(open, { open, close: mark, outer: stack.at(-1) });
  }
  for (const [unclosed] of stories.values()) {
    if (!unclosed) continue;
    const closing = unclosed.tag.written.replace(/[#^]/, '/');
    refuseTag(unclosed.tag, `is never closed. Put ${closing} where the section ends, in the same text.`);
  }
  return marks.flatMap((mark) => pairs.get(mark) ?? []);
}
