import { displayWidth } from '@/lib/core/display-width';
import { fold } from '@/lib/core/text';
import { childrenNamed, type Element } from '../../package/xml-tree';
import type { Content, Place, UnitEdits, Within } from './content';
import type { Draft } from './draft';
import { isWord, type Spot } from './elements';
import { findPlace, findSpot, nameIn, paragraphChoices, quoted, spotName, tableChoices } from './find-place';
import { type Line, toLines, typedNumber } from './lines';
import { hasText, textOf } from './pieces';
import { expectAt, inTurn } from './placing';
import { setText } from './splice-text';

export function needLines(draft: Draft, text: string | undefined): Line[] {
  const lines = toLines(text ?? '');
  if (lines.length === 0) throw draft.refusal('It gives no text.', '没有给出文字（text）。');
  return lines;
}

export function noteTypedNumbers(draft: Draft, texts: readonly string[]): void {
  const marker = texts.map((text) => typedNumber(text)?.marker.trim()).find(Boolean);
  if (!marker) return;
  draft.notice(
    'typed_numbering',
    `Numbers such as “${marker}” are typed, not automatic, and were not changed. Check their order and any mention of them.`,
    `“${marker}”等序号是手工输入的，未自动调整，请检查序号顺序及文中对它们的引用。`,
  );
}

/** The program shows an automatic number itself, so a line that repeats it must lose it. */
function withoutMarker(content: Content, paragraph: Element, text: string): string {
  const marker = content.markerOf(paragraph);
  const isRepeated = marker && text.startsWith(marker) && /^\s|^\P{ASCII}/u.test(text.slice(marker.length));
  return isRepeated ? text.slice(marker.length).trimStart() : text;
}

/**
 * Makes these paragraphs say these lines. Those that a line repeats stay as they are, the others are typed over in
 * order, and the rest are added or removed. With `keepsLists`, a plain line may stand in an item.
 */
export function rewriteParagraphs(
  content: Content,
  old: readonly Element[],
  lines: readonly Line[],
  keepsLists: boolean,
): void {
  let from = 0;
  const repeated = lines.map(({ text }) => {
    const at = old.findIndex(
      (each, index) => index >= from && fold(textOf(each)) === fold(withoutMarker(content, each, text)),
    );
    from = Math.max(from, at + 1);
    return at;
  });
  const fits = (paragraph: Element, { text, isItem }: Line) => {
    const role = content.roleOf(paragraph);
    if (old.length === 1 && keepsLists && !isItem) return true;
    if (role === 'heading') return !isItem && displayWidth(text) < 60 && !/[.。]$/.test(text);
    return isItem
      ? role === 'item'
      : role !== 'item' || keepsLists || typedNumber(text) !== undefined || content.isClause?.(paragraph);
  };
  const kept = new Set<Element>();
  let spot: Spot | undefined = old[0] && { anchor: old[0], side: 'before' };
  let waiting: Line[] = [];
  const flush = () => {
    if (spot && waiting.length > 0) content.add(waiting, spot);
    waiting = [];
  };
  from = 0;
  for (const [index, line] of lines.entries()) {
    const next = repeated.slice(index).find((at) => at >= 0) ?? old.length;
    const isFree = (each: Element, at: number) => at >= from && at < next && line.depth === 0 && fits(each, line);
    const paragraph = repeated[index] === next ? old[next] : old.find(isFree);
    if (!paragraph) {
      waiting.push(line);
      continue;
    }
    flush();
    setText(content.draft, paragraph, withoutMarker(content, paragraph, line.text));
    kept.add(paragraph);
    [from, spot] = [old.indexOf(paragraph) + 1, { anchor: paragraph, side: 'after' }];
  }
  flush();
  content.remove(old.filter((paragraph) => !kept.has(paragraph)));
}

/** Typed numbers that count on from the end of a typed list upset no other. */
function continuesList(added: readonly Element[]): boolean {
  const own = added.filter(hasText);
  const siblings = childrenNamed(own[0]?.parent).filter((each) => each.name === own[0]?.name && hasText(each));
  const at = own[0] ? siblings.indexOf(own[0]) : -1;
  const [last, ...rest] = [at - 1, ...own.map((_, index) => at + index), at + own.length].map((index) =>
    siblings[index] ? typedNumber(textOf(siblings[index])) : undefined,
  );
  const next = rest.pop();
  const countOn = (steps: number) =>
    last?.marker.trim().replace(/\d+(?=\D*$)/, (count) => String(Number(count) + steps));
  if (!last || countOn(1) === countOn(0) || (next && next.rank >= last.rank)) return false;
  return rest.every((each, index) => each?.marker.trim() === countOn(index + 1));
}

export function paragraphEdits(content: Content): UnitEdits {
  const { draft } = content;
  const { say } = draft;
  const place = inTurn();
  const noteNumbers = (paragraph: Element | undefined) => {
    const siblings = childrenNamed(paragraph?.parent).filter((each) => each.name === paragraph?.name && hasText(each));
    const at = paragraph ? siblings.indexOf(paragraph) : -1;
    const isNumbered = (each: Element) => each === paragraph || content.roleOf(each) !== 'heading';
    noteTypedNumbers(
      draft,
      siblings
        .slice(at, at + 2)
        .filter(isNumbered)
        .map(textOf),
    );
  };
  const find = (edit: Within, at: Place) => {
    const choices = paragraphChoices(content, edit);
    const paragraph = findPlace(draft, choices, at);
    return { paragraph, name: nameIn(draft, choices, paragraph) };
  };
  return {
    insert(edit) {
      const lines = needLines(draft, [edit.title, edit.text].filter(Boolean).join('\n'));
      const choices = paragraphChoices(content, edit);
      const named = findSpot(draft, choices, edit);
      const tables = tableChoices(content, edit);
      const table = !named && edit.table !== undefined && findPlace(draft, tables, edit.table);
      const afterTable = table && isWord(table) ? ({ anchor: table, side: 'after' } as const) : undefined;
      const where = afterTable ? spotName(draft, tables, afterTable) : spotName(draft, choices, named);
      place(named ?? afterTable ?? content.end(edit.slide), (spot) => {
        const added = content.add(lines, spot);
        expectAt(draft, added, spot);
        if (!continuesList(added)) noteNumbers(added.at(-1));
        return added;
      });
      const [count, text] = [lines.length, quoted(lines.map((line) => line.text).join(' '))];
      return say(
        `Inserted ${count === 1 ? 'a paragraph' : `${count} paragraphs`} ${where}: ${text}.`,
        `在${where}插入 ${count} 段：${text}。`,
      );
    },
    rewrite(edit) {
      const { paragraph, name } = find(edit, edit.at);
      const text = edit.text ?? edit.title;
      const lines = needLines(draft, text);
      if (text === textOf(paragraph))
        return say(`Left ${name} alone: it already says that.`, `${name}与新文字相同，未作改动。`);
      const keepsBreaks = textOf(paragraph).includes('\n') && !lines.some(({ isItem }) => isItem);
      if (keepsBreaks) setText(draft, paragraph, text ?? '');
      else rewriteParagraphs(content, [paragraph], lines, true);
      return say(`Rewrote ${name} as ${quoted(text ?? '', 80)}.`, `将${name}改写为${quoted(text ?? '', 80)}。`);
    },
    move(edit) {
      const { paragraph, name } = find(edit, edit.at);
      // On a slide, it may go to another.
      const choices = paragraphChoices(content, typeof (edit.after ?? edit.before) === 'number' ? {} : edit);
      const named = findSpot(draft, choices, edit);
      const spot = named ?? content.end(edit.slide);
      if (spot.anchor === paragraph) return say(`Left ${name} where it is.`, `${name}已在该位置，未作改动。`);
      noteNumbers(paragraph);
      place(spot, (at) => {
        if (at.anchor !== paragraph) content.move([paragraph], at);
        return [paragraph];
      });
      const where = spotName(draft, choices, named);
      return say(`Moved ${name} to stand ${where}.`, `将${name}移到${where}。`);
    },
    delete(edit) {
      const { paragraph, name } = find(edit, edit.at);
      if (typedNumber(textOf(paragraph))) noteNumbers(paragraph);
      content.remove([paragraph]);
      return say(`Deleted ${name}.`, `删除${name}。`);
    },
    select(edit, at) {
      const { paragraph, name } = find(edit, at);
      return { name, paragraphs: [paragraph] };
    },
  };
}
