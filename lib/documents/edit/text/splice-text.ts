import {
  ancestorsOf,
  childAt,
  childNamed,
  childrenNamed,
  copyOf,
  type Element,
  element,
  elementsIn,
  replace,
  textNode,
} from '../../package/xml-tree';
import type { Draft } from './draft';
import { append, dropAll, holds, isWord, put, settingOf } from './elements';
import { isComputed, labelLength, lookOf, type Piece, piecesOf, propertiesOf, textOf, usualPiece } from './pieces';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

const isTrailing = (text: string, at: number) => /[\udc00-\udfff]/.test(text.charAt(at));

function trimmed(old: string, { start, end, text }: Splice): Splice {
  const most = Math.min(end - start, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[start + head] === text[head]) head++;
  if (isTrailing(text, head)) head--;
  while (tail < most - head && old[end - 1 - tail] === text.at(-1 - tail)) tail++;
  if (tail > 0 && isTrailing(text, text.length - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Neighbouring pieces of one look, as one. */
function stretchesOf(pieces: readonly Piece[]): Piece[] {
  const stretches: Piece[] = [];
  for (const piece of pieces) {
    const last = stretches.at(-1);
    if (last && lookOf(last) === lookOf(piece)) Object.assign(last, { text: last.text + piece.text, end: piece.end });
    else stretches.push({ ...piece });
  }
  return stretches;
}

/**
 * The least that must be typed over, last first, so that a link, a field or a bold phrase that the new text repeats
 * stays what it is. Null when that would type over a computed field.
 */
function planSplices(pieces: readonly Piece[], whole: Splice): Splice[] | null {
  const old = pieces.map(({ text }) => text).join('');
  const splice = trimmed(old, whole);
  const { start, end, text } = splice;
  if (start === end && text === '') return [];
  const stretches = stretchesOf(pieces);
  const usual = usualPiece(pieces, start, end);
  const around = (from: number, to: number, at: number, length: number) => {
    const after = planSplices(pieces, { start: to, end, text: text.slice(at + length) });
    const before = planSplices(pieces, { start, end: from, text: text.slice(0, at) });
    return after && before && [...after, ...before];
  };
  for (const stretch of stretches.filter((each) => each.start >= start && each.end <= end)) {
    const at = text.indexOf(stretch.text);
    const isMarked = usual && lookOf(stretch) !== lookOf(usual) && stretch.text.trim().length > 1;
    if (at >= 0 && (stretch.field || isMarked)) return around(stretch.start, stretch.end, at, stretch.text.length);
  }
  const [label, newLabel] = [labelLength(old), labelLength(old.slice(0, start) + text) - start];
  const hasLabel = start < label && label <= end && stretches.some((each) => Math.abs(each.end - label) <= 1);
  if (hasLabel && newLabel > 0 && text[newLabel - 1] === old[label - 1])
    return around(label - 1, label, newLabel - 1, 1);
  const isHit = (each: Piece) =>
    (each.start < end && each.end > start) || (start === end && each.start <= whole.start && each.end >= whole.end);
  return stretches.some((each) => isComputed(each) && isHit(each) && whole.start < whole.end) ? null : [splice];
}

/** Some programs read _x0041_ as "A", but none reads it across a seam. */
const cut = (text: string, marks: RegExp) =>
  text
    .split(marks)
    .flatMap((each) => each.split(/(?<=_)(?=x[\da-f]{4}_)/i))
    .filter(Boolean);

function wordNodes(text: string): Element[] {
  return cut(text, /([\n\t])/).map((each) => {
    if (each === '\n' || each === '\t') return element(each === '\n' ? 'w:br' : 'w:tab');
    return element('w:t', ' xml:space="preserve"', [textNode(each)]);
  });
}

/** Runs for a paragraph of this kind, with a copy of the given run properties. */
export function toRuns(paragraph: Element, text: string, properties: Element | undefined): Element[] {
  const look = (name: string) => (properties ? [Object.assign(copyOf(properties), { name })] : []);
  if (isWord(paragraph)) return text ? [element('w:r', '', [...look('w:rPr'), ...wordNodes(text)])] : [];
  return cut(text, /(\n)/).map((each) =>
    each === '\n'
      ? element('a:br', '', look('a:rPr'))
      : element('a:r', '', [...look('a:rPr'), element('a:t', '', [textNode(each)])]),
  );
}

/** The look that typing in an empty paragraph would have. */
export function markProperties(paragraph: Element): Element | undefined {
  const mark = childAt(paragraph, 'w:pPr', 'w:rPr') ?? childNamed(paragraph, 'a:endParaRPr');
  const copy = mark && copyOf(mark);
  dropAll(copy, /^w:(?:ins|del|moveFrom|moveTo|rPrChange)$/);
  return copy;
}

function appendRuns(paragraph: Element, runs: Element[]): void {
  const mark = childNamed(paragraph, 'a:endParaRPr');
  if (mark) put(runs, { anchor: mark, side: 'before' });
  else append(paragraph, ...runs);
}

function writePiece({ node, run }: Piece, text: string): void {
  if (isWord(run)) replace(node, ...wordNodes(text));
  else replace(run, ...toRuns(run, text, propertiesOf(run)));
  for (const holder of [run, ...ancestorsOf(run)]) {
    const isEmpty = childrenNamed(holder).every(({ name }) => name === 'w:rPr');
    if (isEmpty && /^w:(?:r|hyperlink|ins|moveTo|smartTag)$/.test(holder.name)) replace(holder);
  }
}

/** Word would put a bound control's old value back on opening, and show a placeholder's new text as a hint. */
function freeControls(draft: Draft, inner: Element): void {
  for (const control of ancestorsOf(inner).filter(({ name }) => name === 'w:sdt')) {
    const settings = childNamed(control, 'w:sdtPr');
    if (/contentLocked/i.test(settingOf(settings, 'w:lock'))) {
      throw draft.refusal('The text is in a locked content control.', '这段文字位于已锁定的内容控件中。');
    }
    for (const setting of childrenNamed(settings).filter(({ name }) => /:(?:dataBinding|showingPlcHdr)$/.test(name))) {
      draft.remove(setting);
      if (setting.name === 'w:showingPlcHdr') {
        for (const style of elementsIn(childNamed(control, 'w:sdtContent'), 'w:rStyle')) draft.remove(style);
      } else {
        draft.notice(
          'control_unbound',
          'Edited text was tied to a document property. It now stands alone, so that Word keeps the new text.',
          '被修改的文字原先绑定了文档属性，现已解除绑定，以免 Word 恢复旧值。',
        );
      }
    }
  }
}

const isRefreshed = ({ field }: Piece) => !/^(?:|HYPERLINK|TOC|FORMTEXT)$/.test(field);

function write(draft: Draft, paragraph: Element, { start, end, text }: Splice, whole: Splice): void {
  const pieces = piecesOf(paragraph);
  // Words that are added beside a field must stay out of it, or updating it would erase them.
  const isBeside =
    !pieces.some((piece) => piece.start < start && piece.end > start) &&
    pieces.some((piece) => !piece.field && piece.start < whole.end && piece.end > whole.start);
  const typed = pieces.filter((piece) => !isComputed(piece) && !(isBeside && isRefreshed(piece)));
  const [left, right] = [
    typed.find((piece) => piece.start < start && piece.end >= start),
    typed.find((piece) => piece.start <= start && piece.end > start),
  ];
  const host = start < end ? usualPiece(pieces, start, end) : start > whole.start ? (left ?? right) : (right ?? left);
  if (!host) {
    freeControls(draft, paragraph);
    const runs = toRuns(paragraph, text, propertiesOf(usualPiece(pieces)?.run) ?? markProperties(paragraph));
    const next = pieces.find((piece) => piece.start >= start);
    const opening = childrenNamed(paragraph).filter(({ name }) => !/Pr$/.test(name));
    const anchor = next && (start === 0 ? opening[0] : opening.find((child) => holds(child, next.run)));
    if (anchor) put(runs, { anchor, side: 'before' });
    else appendRuns(paragraph, runs);
    return;
  }
  for (const piece of pieces.filter((each) => each === host || (each.end > start && each.start < end))) {
    freeControls(draft, piece.run);
    if (isRefreshed(piece)) {
      draft.notice(
        'field_edited',
        `Edited text is shown by a ${piece.field} field. Updating the field will overwrite it.`,
        `被修改的文字来自 ${piece.field} 域，更新域后会被覆盖。`,
      );
    }
    const [head, tail] = [piece.text.slice(0, Math.max(0, start - piece.start)), piece.text.slice(end - piece.start)];
    writePiece(piece, head + (piece === host ? text : '') + tail);
  }
}

/** Types over a stretch of a paragraph, around whatever else it holds. False when a computed field is in the way. */
export function spliceText(draft: Draft, paragraph: Element, whole: Splice): boolean {
  const old = textOf(paragraph);
  const splices = planSplices(piecesOf(paragraph), whole);
  if (!splices?.length) return splices !== null;
  draft.aim(paragraph);
  for (const splice of splices) write(draft, paragraph, splice, whole);
  expectText(draft, paragraph, old.slice(0, whole.start) + whole.text + old.slice(whole.end));
  return true;
}

/** Gives a field the result that updating it would. */
export function showInField(draft: Draft, paragraph: Element, shown: readonly Piece[], text: string): void {
  const old = textOf(paragraph);
  const wanted = old.slice(0, shown[0]?.start) + text + old.slice(shown.at(-1)?.end);
  if (wanted === old) return;
  draft.aim(paragraph);
  for (const [at, piece] of shown.entries()) writePiece(piece, at === 0 ? text : '');
  expectText(draft, paragraph, wanted);
}

export function expectText(draft: Draft, paragraph: Element, text: string): void {
  draft.expect(paragraph, 'text', (saved) => textOf(saved) === text);
}

/** Keeps an indent that was typed as spaces. */
export function setText(draft: Draft, paragraph: Element, text: string): void {
  const old = textOf(paragraph);
  const start = /^\S/.test(text) ? Math.max(0, old.search(/\S/)) : 0;
  if (spliceText(draft, paragraph, { start, end: old.length, text })) return;
  throw draft.refusal(
    `“${old}” holds an automatic number or date, which the new text must keep.`,
    `“${old}”含有自动编号、页码或日期，新文字须保留它。`,
  );
}
