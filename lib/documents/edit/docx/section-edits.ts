import { fold } from '@/lib/core/text';
import type { Element } from '../../package/xml-tree';
import type { Content, EditOf, Place, UnitEdits } from '../text/content';
import { holds, type Spot } from '../text/elements';
import { type Choices, findPlace, findSpot, nameIn, quoted, spotName } from '../text/find-place';
import { ownNumber, toLines, typedNumber } from '../text/lines';
import { newParagraph } from '../text/new-paragraph';
import { needLines, noteTypedNumbers, rewriteParagraphs } from '../text/paragraph-edits';
import { hasText, paragraphsIn, textOf } from '../text/pieces';
import { expectAt, inTurn } from '../text/placing';
import { setText } from '../text/splice-text';
import { composeSection, placeBlocks, surroundings } from './add-paragraphs';
import { flowOf, isBlank, isSpacer, objectsIn, sectionBreakOf } from './body-flow';
import { firstClause } from './clauses';
import { findClosing } from './find-closing';
import { blocksOf, headingsOf, newHeading } from './sections';
import type { WordFile } from './word-file';

/** Whether a line is the heading, with at most a number or marks before it. */
function repeatsHeading(content: Content, line: string, heading: Element): boolean {
  const name = fold(textOf(heading));
  if (fold(line) === fold(content.markerOf(heading)) + name) return true;
  return [line, line.slice(ownNumber(line).length)]
    .map(fold)
    .some((text) => text.endsWith(name) && !/\p{L}/u.test(text.slice(0, -name.length)));
}

export function sectionEdits(word: WordFile, content: Content, given: readonly Element[]): UnitEdits {
  const { draft, levels } = word;
  const { say } = draft;
  const turns = Array.from({ length: 10 }, inTurn);
  const choices = (): Choices => ({
    kind: 'section',
    given,
    present: headingsOf(word),
    textsOf: (heading) => {
      const text = textOf(heading);
      return [text, `${content.markerOf(heading)} ${text}`, text.slice(typedNumber(text)?.marker.length)];
    },
  });
  const find = (at: Place) => {
    const heading = findPlace(draft, choices(), at);
    return { heading, blocks: blocksOf(word, heading), name: nameIn(draft, choices(), heading) };
  };
  const edgeOf = (named: Spot | undefined): Spot => {
    if (!named) {
      const [flow, closing] = [flowOf(word.body), findClosing(word)];
      const last = closing && flow.slice(0, flow.indexOf(closing)).findLast((block) => !isBlank(block));
      return last ? { anchor: last, side: 'after' } : content.end();
    }
    const blocks = blocksOf(word, named.anchor).filter(
      ({ name }) => named.side === 'before' || name !== 'w:bookmarkEnd',
    );
    return { anchor: (named.side === 'before' ? blocks[0] : blocks.at(-1)) ?? named.anchor, side: named.side };
  };
  const noteNumbers = (heading: Element) => {
    const peers = headingsOf(word).filter((each) => levels.get(each) === levels.get(heading));
    const at = peers.indexOf(heading);
    const ranks = [peers[at - 1], heading].map((each) => each && typedNumber(textOf(each))?.rank);
    // A last heading that brings its own number upsets no other.
    if (at < peers.length - 1 || ranks[0] !== ranks[1])
      noteTypedNumbers(draft, peers.slice(Math.max(0, at - 1), at + 2).map(textOf));
  };
  const sizeOf = (blocks: readonly Element[]) => {
    const counts = [
      [blocks.filter((each) => each.name === 'w:p' && hasText(each)).length - 1, 'paragraph', '段文字'],
      [blocks.filter(({ name }) => name === 'w:tbl').length, 'table', '个表格'],
      [blocks.flatMap(objectsIn).length, 'figure', '个图形'],
    ] as const;
    const sizes = counts
      .filter(([count]) => count > 0)
      .map(([count, en, zh]) => say(`${count} ${en}${count > 1 ? 's' : ''}`, `${count} ${zh}`));
    return sizes.length > 0 ? say(`, with ${sizes.join(', ')}`, `（含 ${sizes.join('、')}）`) : '';
  };

  /** A lone heading at the top is the document's title in all but name. */
  function usualLevel(): number {
    const all = headingsOf(word).map((heading) => levels.get(heading) ?? 1);
    const rest = all.length > 2 && all.slice(1).every((level) => level > (all[0] ?? 1)) ? all.slice(1) : all;
    return rest.length > 0 ? Math.min(...rest) : 1;
  }

  function rewriteText(heading: Element, blocks: readonly Element[], edit: EditOf<'rewrite'>): void {
    const isHeading = (text: string) => fold(text) === fold(textOf(heading));
    const lines = needLines(draft, edit.text).filter(({ text }, at) => at > 0 || !isHeading(text));
    const flow = blocks
      .flatMap((block) => (block.name === 'w:sdt' ? flowOf(block) : block))
      .filter((each) => each !== heading);
    const subheadings = flow.filter((each) => levels.has(each));
    const isWhole = subheadings.some((each) => lines.some(({ text }) => repeatsHeading(content, text, each)));
    const own = isWhole || !subheadings[0] ? flow : flow.slice(0, flow.indexOf(subheadings[0]));
    const isText = (each: Element) =>
      each.name === 'w:p' &&
      hasText(each) &&
      objectsIn(each).length === 0 &&
      !/caption|题注|chart|source/.test(word.styles.nameOf(each));
    const old = own.filter(isText);
    if (old.length > 0) rewriteParagraphs(content, old, lines, false);
    else content.add(lines, { anchor: heading, side: 'after' });
    if (!flow.some((each) => /^w:(?:p|tbl)$/.test(each.name) && !old.includes(each) && !isBlank(each))) return;
    const name = quoted(textOf(heading));
    draft.notice(
      'section_partly_kept',
      `Only the text of ${name} was rewritten. Check that its tables, figures and subsections still agree with it.`,
      `只改写了${name}的文字，其中的表格、图形和小节保持原样，请核对是否一致。`,
    );
  }

  return {
    insert(edit) {
      const title = edit.title?.replace(/(?<!\s)\s*\n\s*/g, ' ');
      if (!title?.trim()) throw draft.refusal('A section needs a title.', '章节需要标题（title）。');
      const named = findSpot(draft, choices(), edit);
      const where = spotName(draft, choices(), named);
      const level = edit.level ?? (named && levels.get(named.anchor)) ?? usualLevel();
      const lines = toLines(edit.text ?? '');
      turns[level]?.(edgeOf(named), (spot) => {
        const heading = newHeading(word, title, level, spot);
        const blocks = [heading, ...composeSection(word, lines, spot, firstClause(word, heading, lines.length))];
        const { flow, index } = surroundings(spot);
        const above = flow[index - 1];
        if (isSpacer(above) && flow[index - 2]?.name === 'w:p' && levels.has(flow[index] ?? above))
          blocks.push(newParagraph(above, ''));
        placeBlocks(word, blocks, spot);
        expectAt(draft, blocks, spot);
        noteNumbers(heading);
        return blocks;
      });
      return say(`Inserted the section ${quoted(title)} ${where}.`, `在${where}插入章节${quoted(title)}。`);
    },
    rewrite(edit) {
      const { heading, blocks, name } = find(edit.at);
      const { title, text } = edit;
      if (!title?.trim() && text === undefined)
        throw draft.refusal('It gives no title or text.', '没有给出标题（title）或文字（text）。');
      if (title?.trim()) {
        const [own, old] = [ownNumber(title), typedNumber(textOf(heading))?.marker ?? ''];
        setText(draft, heading, word.lists.placeOf(heading) ? title.slice(own.length) : (own ? '' : old) + title);
      }
      if (text !== undefined) rewriteText(heading, blocks, edit);
      const parts = [
        title && say(`its heading as ${quoted(textOf(heading))}`, `标题改为${quoted(textOf(heading))}`),
        text && say(`its text as ${quoted(text)}`, `文字改为${quoted(text)}`),
      ].filter(Boolean);
      return say(`Rewrote ${name}: ${parts.join(', and ')}.`, `改写${name}：${parts.join('，')}。`);
    },
    move(edit) {
      const { heading, blocks, name } = find(edit.at);
      const named = findSpot(draft, choices(), edit);
      const [spot, where] = [edgeOf(named), spotName(draft, choices(), named)];
      const isInside = named && named.anchor !== heading && blocks.includes(named.anchor);
      if (!isInside && blocks.some((block) => holds(block, spot.anchor)))
        return say(`Left ${name} where it is.`, `${name}已在该位置，未作改动。`);
      noteTypedNumbers(draft, [textOf(heading)]);
      content.move(blocks, spot);
      return say(`Moved ${name}${sizeOf(blocks)}, to stand ${where}.`, `将${name}${sizeOf(blocks)}移到${where}。`);
    },
    delete(edit) {
      const { heading, blocks, name } = find(edit.at);
      noteNumbers(heading);
      const size = sizeOf(blocks);
      content.remove(blocks.filter((block) => !(isBlank(block) && sectionBreakOf(block))));
      return say(`Deleted ${name}${size}.`, `删除${name}${size}。`);
    },
    select(_, at) {
      const { blocks, name } = find(at);
      return { name, paragraphs: blocks.flatMap(paragraphsIn).filter(hasText) };
    },
  };
}
