import type { Element } from '../../package/xml-tree';
import { flowOf, isBlank } from './body-flow';
import type { WordFile } from './word-file';

/** A numbered paragraph that is the running text of a numbered section, as in a contract, and no list within it. */
export function isClause({ body, lists, levels }: WordFile, block: Element): boolean {
  const place = lists.placeOf(block);
  if (!place || levels.has(block) || lists.isBullet(block)) return false;
  const flow = flowOf(body);
  const above = flow.slice(0, Math.max(0, flow.indexOf(block)));
  const at = above.findLastIndex((each) => levels.has(each));
  const heading = above[at] && lists.placeOf(above[at]);
  if (!heading) return false;
  return heading.id === place.id || above.slice(at + 1).every((each) => isBlank(each) || lists.placeOf(each));
}

/** The model for the text of a new section, where the sections of its level count their paragraphs from its number. */
export function firstClause(word: WordFile, heading: Element, count: number): Element | undefined {
  const { body, lists, levels, roleOf } = word;
  const own = lists.placeOf(heading);
  const flow = flowOf(body).filter((block) => !isBlank(block));
  const openings = flow.filter(
    (block, at) => levels.get(flow[at - 1] ?? block) === levels.get(heading) && !levels.has(block),
  );
  // Many contracts give no number to a section's only paragraph.
  if (!own || (count === 1 && openings.some((block) => block.name === 'w:p' && roleOf(block) === 'body')))
    return undefined;
  return openings.find((block) => lists.placeOf(block)?.id === own.id && isClause(word, block));
}
