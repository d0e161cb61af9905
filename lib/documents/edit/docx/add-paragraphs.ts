import { displayWidth } from '@/lib/core/display-width';
import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, closest, type Element, replace, setAttribute } from '../../package/xml-tree';
import { append, best, dropAll, make, put, type Spot } from '../text/elements';
import { type Line, ownNumber } from '../text/lines';
import { newParagraph } from '../text/new-paragraph';
import { hasText, textOf } from '../text/pieces';
import { expectText } from '../text/splice-text';
import { flowOf, holder, isBlank, isSpacer, outermost, sectionBreakOf } from './body-flow';
import { isClause } from './clauses';
import { setProperty, settingsOf } from './format-word';
import type { WordFile } from './word-file';
import { styleIdOf, wordValue } from './word-styles';

const typedBullet = /^\s*[-–•·●○■◆▪*][ \t\u3000]+/;

/** The blocks of whatever holds the spot, and the index of the first that follows it. */
export function surroundings({ anchor, side }: Spot): { flow: Element[]; index: number } {
  const flow = flowOf(closest(anchor, holder));
  const own = anchor.name === 'w:sdt' ? flowOf(anchor) : [anchor];
  const at = flow.indexOf((side === 'after' ? own.at(-1) : own[0]) ?? anchor);
  return { flow, index: at < 0 ? flow.length : at + (side === 'after' ? 1 : 0) };
}

/** What follows the last paragraph of a page section stays in that section, with its page size and headers. */
export function placeBlocks({ draft }: WordFile, blocks: readonly Element[], spot: Spot): void {
  const { anchor, side } = spot;
  const ending = side === 'after' && sectionBreakOf(anchor);
  put(blocks, { anchor: outermost(anchor), side });
  draft.aim(...blocks);
  const last = blocks.at(-1);
  if (!ending || !last) return;
  const carrier = last.name === 'w:p' ? last : make('w:p');
  if (carrier !== last) put([carrier], { anchor: last, side: 'after' });
  draft.aim(anchor, carrier);
  replace(setProperty(carrier, 'sectPr'), ending);
}

/** A model beside a table may have more space on that side, which its copy does not need. */
export function copyLook(model: Element, text: string): Element {
  const made = newParagraph(model, text);
  const flow = flowOf(model.parent);
  const spacing = childAt(made, 'w:pPr', 'w:spacing');
  for (const [key, step] of [
    ['w:before', -1],
    ['w:after', 1],
  ] as const) {
    if (!spacing || flow[flow.indexOf(model) + step]?.name !== 'w:tbl') continue;
    const peer = flow.find(
      (each, at) =>
        hasText(each) &&
        styleIdOf(each) === styleIdOf(model) &&
        each.name === 'w:p' &&
        flow[at + step]?.name !== 'w:tbl',
    );
    if (peer || styleIdOf(model))
      setAttribute(spacing, key, attributeOf(childAt(peer, 'w:pPr', 'w:spacing'), key) || null);
  }
  return made;
}

function setDepth(paragraph: Element, id: string, depth: number): void {
  dropAll(settingsOf(paragraph), /^w:(?:numPr|ind|jc)$/);
  append(setProperty(paragraph, 'numPr'), make('w:ilvl', { 'w:val': depth }), make('w:numId', { 'w:val': id }));
}

/** `joins` is false for the text of a new section, which has nothing to do with a list that ends above it. */
export function composeParagraphs(word: WordFile, lines: readonly Line[], spot: Spot, joins = true): Element[] {
  const { draft, styles, lists, roleOf } = word;
  const { flow, index } = surroundings(spot);
  const isInBody = closest(spot.anchor, holder) === word.body;
  const texts = flow.flatMap((paragraph, at) => {
    const isUsable = paragraph.name === 'w:p' && hasText(paragraph) && !word.entries.has(paragraph);
    return isUsable
      ? [{ paragraph, role: roleOf(paragraph), distance: Math.abs(at - index + (spot.side === 'after' ? 0.6 : 0.4)) }]
      : [];
  });
  const [above, below] = [
    flow.slice(0, index).findLast((each) => !isBlank(each)),
    flow.slice(index).find((each) => !isBlank(each)),
  ];
  const isItem = (block: Element | undefined): block is Element =>
    joins && block?.name === 'w:p' && (roleOf(block) === 'item' || typedBullet.test(textOf(block)));
  const beside = (spot.side === 'after' ? [above, below] : [below, above]).find(isItem);
  const nearest = (wanted: (each: (typeof texts)[number]) => boolean) =>
    best(texts.filter(wanted), (each) => -each.distance)?.paragraph;

  const isInQuote =
    joins && above?.name === 'w:p' && below && roleOf(above) === 'other' && styleIdOf(above) === styleIdOf(below);
  // Prose is the best sign of how body text looks: a short line may be a greeting, a date or a signature.
  const prose = best(
    texts.filter(({ paragraph, role }) =>
      isInQuote ? paragraph === above : role === 'body' || (!isInBody && role === 'other'),
    ),
    ({ paragraph, distance }) => {
      if (!isInBody) return -distance;
      const text = textOf(paragraph).trim();
      const isAside = /center|right|end/.test(wordValue(styles.setting(paragraph, 'w:jc'))) || typedBullet.test(text);
      const weight = /[.。!！?？;；]["”]?$/.test(text) ? 1 : (Math.min(displayWidth(text), 80) / 80) ** 2;
      return (weight * (isAside ? 0.01 : 1)) / (distance + 4);
    },
  )?.paragraph;
  const plain = (text: string) => {
    const id = isInBody && styles.idOf('body text');
    const bare = make('w:p', {}, ...(id ? [make('w:pPr', {}, make('w:pStyle', { 'w:val': id }))] : []));
    return copyLook(prose ?? (!isInBody && spot.anchor.name === 'w:p' ? spot.anchor : bare), text);
  };
  const isAtClause = beside && (beside === spot.anchor || word.levels.has(spot.anchor)) && isClause(word, beside);
  const isNested = lines.some(({ depth }) => depth > 0);

  const compose = (line: Line): [Element, string] => {
    const number = beside && !lists.isBullet(beside) && lists.placeOf(beside) ? ownNumber(line.text) : '';
    const isAmongItems = (isAtClause || (isItem(above) && isItem(below))) && !lines.some((each) => each.isItem);
    if (!line.isItem && !number && !isAmongItems) {
      const text = ((/^\S/.test(line.text) && prose && /^[ \t\u3000]*/.exec(textOf(prose))?.[0]) || '') + line.text;
      return [plain(text), text];
    }
    const like = beside ?? nearest(({ paragraph, role }) => role === 'item' && lists.isBullet(paragraph));
    const place = like && lists.placeOf(like);
    const text = ((like && !place && typedBullet.exec(textOf(like))?.[0]) || '') + line.text.slice(number.length);
    if (like && (!place || (beside && !isNested))) return [copyLook(like, text), text];
    const id = place?.id ?? lists.bullets();
    const peer = nearest(
      ({ paragraph }) => lists.placeOf(paragraph)?.id === id && lists.placeOf(paragraph)?.depth === line.depth,
    );
    const made = peer || like ? copyLook(peer ?? like ?? spot.anchor, text) : plain(text);
    if (!peer) setDepth(made, id, line.depth);
    // Or the body style's indent would push the first line in.
    if (!like && !peer && styles.setting(made, 'w:ind')) {
      setProperty(made, 'ind', { left: 420 * (line.depth + 1), firstLineChars: 0, hanging: 300 });
    }
    return [made, text];
  };

  return lines.map((line) => {
    const [paragraph, text] = compose(line);
    dropAll(childNamed(paragraph, 'w:pPr'), /^w:(?:pageBreakBefore|keepNext|outlineLvl)$/);
    expectText(draft, paragraph, text);
    return paragraph;
  });
}

/** A new section's text. With a model `clause`, its plain lines are numbered like that. */
export function composeSection(word: WordFile, lines: readonly Line[], spot: Spot, clause?: Element): Element[] {
  return composeParagraphs(word, lines, spot, false).map((paragraph, at) => {
    const line = lines[at];
    if (!clause || !line || line.isItem) return paragraph;
    const text = line.text.slice(ownNumber(line.text).length);
    const made = copyLook(clause, text);
    word.draft.intent.checks.delete(paragraph);
    expectText(word.draft, made, text);
    return made;
  });
}

/** Where empty lines part the paragraphs, the new ones are parted in the same way. */
export function addParagraphs(word: WordFile, lines: readonly Line[], spot: Spot): Element[] {
  const paragraphs = composeParagraphs(word, lines, spot);
  const { flow, index } = surroundings(spot);
  const at = flow.indexOf(spot.anchor);
  const [above, spacer] = [flow[at - 1], flow[at + 1]];
  const isSpaced =
    isSpacer(above) && isSpacer(spacer) && !isBlank(flow[at + 2] ?? spacer) && !lines.some(({ isItem }) => isItem);
  const blocks = paragraphs.flatMap((paragraph) => {
    if (!isSpaced || word.roleOf(paragraph) !== 'body') return [paragraph];
    return spot.side === 'after' ? [newParagraph(spacer, ''), paragraph] : [paragraph, newParagraph(spacer, '')];
  });
  const [first] = blocks;
  // A table has no space of its own below it.
  if (
    first &&
    flow[index - 1]?.name === 'w:tbl' &&
    !Number(attributeOf(word.styles.setting(first, 'w:spacing'), 'w:before'))
  ) {
    setProperty(first, 'spacing', { before: 200 });
  }
  placeBlocks(word, blocks, spot);
  return blocks;
}
