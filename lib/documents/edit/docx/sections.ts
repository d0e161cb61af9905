import { childAt, childrenNamed, type Element, elementsIn, replace } from '../../package/xml-tree';
import { best, dropAll, holds, make, type Spot } from '../text/elements';
import { ownNumber } from '../text/lines';
import { expectText } from '../text/splice-text';
import { composeParagraphs, copyLook, surroundings } from './add-paragraphs';
import { flowOf, isBlank, isSpacer, outermost } from './body-flow';
import { findClosing } from './find-closing';
import { formatRun, setProperty } from './format-word';
import type { WordFile } from './word-file';

export const headingsOf = ({ body, levels }: WordFile) => flowOf(body).filter((block) => (levels.get(block) ?? 0) > 0);

/** A heading and all under it, up to any page or section break that leads to the next. */
export function blocksOf(word: WordFile, heading: Element): Element[] {
  const level = word.levels.get(heading) ?? 1;
  const start = outermost(heading);
  const siblings = childrenNamed(start.parent);
  const closing = findClosing(word);
  const isLast = (block: Element | undefined) =>
    !block || block.name === 'w:sectPr' || (closing && holds(block, closing));
  const isEnd = (block: Element) =>
    isLast(block) ||
    (block.name === 'w:sdt' ? flowOf(block) : [block]).some(
      (each) => (word.levels.get(each) ?? 10) <= level || word.entries.has(each),
    );
  let from = siblings.indexOf(start);
  const end = siblings.findIndex((block, at) => at > from && isEnd(block));
  while (siblings[from - 1]?.name === 'w:bookmarkStart') from--;
  const blocks = siblings.slice(from, end < 0 ? undefined : end);
  const last = blocks.findLastIndex((block) => !isBlank(block) && !/Start$|End$/.test(block.name));
  const stop = blocks.findIndex(
    (block, at) => at > last && block.name !== 'w:bookmarkEnd' && (isLast(siblings[end]) || !isSpacer(block)),
  );
  return blocks.slice(0, stop < 0 ? undefined : stop);
}

const pageBreakOf = (heading: Element | undefined) => childAt(heading, 'w:pPr', 'w:pageBreakBefore');

/** Returns what keeps the page break after a cover or contents with whichever heading comes first. */
export function followFirstBreak(word: WordFile): () => void {
  const [first, ...others] = headingsOf(word);
  const own = pageBreakOf(first);
  return () => {
    const [now] = headingsOf(word);
    if (!first || !own || !now || now === first || others.some(pageBreakOf)) return;
    word.draft.aim(first, now);
    replace(setProperty(now, 'pageBreakBefore'), own);
  };
}

export function newHeading(word: WordFile, title: string, level: number, spot: Spot): Element {
  const { flow, index } = surroundings(spot);
  const peers = flow.flatMap((block, at) => (word.levels.get(block) === level ? [{ block, at }] : []));
  const model = best(peers, ({ at }) => -Math.abs(at - index))?.block;
  const id = word.styles.idOf(`heading ${level}`);
  const styled = model ?? (id ? make('w:p', {}, make('w:pPr', {}, make('w:pStyle', { 'w:val': id }))) : undefined);
  const text = styled && word.lists.placeOf(styled) ? title.slice(ownNumber(title).length) : title;
  const [plain = make('w:p')] = styled ? [] : composeParagraphs(word, [{ text, isItem: false, depth: 0 }], spot, false);
  const heading = styled ? copyLook(styled, text) : plain;
  if (!styled) {
    const size = word.styles.sizeOf(heading) / 2 + Math.max(0, 4 - level);
    for (const run of elementsIn(heading, 'w:r')) formatRun(run, { bold: true, size });
    setProperty(heading, 'keepNext');
    setProperty(heading, 'spacing', { before: 240 });
    setProperty(heading, 'outlineLvl', { val: level - 1 });
  } else expectText(word.draft, heading, text);
  if (!peers.every(({ block }) => pageBreakOf(block)) || peers.length === 1) dropAll(heading, /^w:pageBreakBefore$/);
  word.levels.set(heading, level);
  return heading;
}
