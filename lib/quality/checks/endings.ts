import type { Check } from '@/lib/core/quality';
import { decide, type Expectations, problemIn } from '../check';
import { isProse, type Passage } from '../passages';
import { lengthOf } from './requirements';

const closed = /(?:[.!?。！？…~～][)）”"’'」]?|_{3}|\p{Extended_Pictographic}\uFE0F?)$/u;
const dangles = /(?: (?:the|an?|and|or|of|to|with|that|because|their|our)|[,，、:：]|以及|并且)$/;
const endsInAddress = /(?:\S@|https?:\/\/|www\.)\S+\.[a-z]{2,}\S*$/i;
const signsOff =
  /^(?:\w+ ){0,2}(?:regards|sincerely|thanks|thank you|wishes|best|cheers|faithfully),$|^[^，。,]{1,12}[:：]\s*\S/i;

function breaksOff(last: Passage, previous: Passage | undefined): boolean {
  const line = last.text.split('\n').at(-1)?.trim() ?? '';
  if (!isProse(last) || closed.test(line)) return false;
  if (dangles.test(line)) return !line.endsWith(',') || !signsOff.test(line);
  // A bullet needs no full stop, unless the one before it has one; nor does a signature or a contact line.
  if (last.type === 'item') return previous?.type === 'item' && /[.。；;]$/.test(previous.text);
  return !signsOff.test(line) && !endsInAddress.test(line) && lengthOf(line) > (/\p{Script=Han}/u.test(line) ? 24 : 10);
}

const needsMore = / (?:the|an?|of|and|or|that|because|their|our|your|its|than|which|must|shall|including|such as)$/;
const needsMoreChinese = new Set(
  '在 把 将 由 对 向 从 和 与 及 或 并 以便 以及 并且 应当 因为 如果 但是 按照 根据 包括 应在 须在 应由'.split(' '),
);

/** Inside a section a line may well have no full stop, so it must stop where no sentence can. */
function stopsShort({ type, text }: Passage, next?: Passage): boolean {
  if (type === 'table')
    return text.split(' | ').some((cell) => stopsShort({ type: 'item', text: cell, section: null }));
  const line = text.trim();
  // "…; and" joins two items, and a line may lead in to a list.
  if (
    closed.test(line) ||
    /[;；,，] ?(?:and|or|或|并且?|以及)$/.test(line) ||
    (type === 'paragraph' && next?.type === 'item')
  )
    return false;
  const lastWord =
    [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(line.slice(-12))].at(-1)?.segment ?? '';
  if (lengthOf(line) > 4 && (needsMore.test(line) || needsMoreChinese.has(lastWord))) return true;
  const hasSentence = /[.。]\s*\S/.test(line) && !line.includes('\n') && lengthOf(line) > 20;
  return type === 'paragraph' && hasSentence && /[\p{Ll}\p{Script=Han},，、]$/u.test(line) && !/[@/]\S+$/.test(line);
}

/** The user's own words, up to where they end them, need no full stop. */
function isDictated({ text }: Passage, request: string): boolean {
  const [, ...after] = request.split(text.trim());
  return after.some((rest) => /^(?:["”'’」]|[.。]?\s*(?:\n|$))/.test(rest));
}

/** Catches a reply that was cut short, even one that its provider called whole. `written` leaves out the rows that code copied. */
export function checkEndings(
  passages: readonly Passage[],
  cutOff: readonly (string | null)[],
  { language, request }: Expectations,
  written: readonly Passage[] = passages,
): Check {
  const worded = new Set(written.filter((passage) => isProse(passage) || passage.type === 'table'));
  const expected = { en: 'No text breaks off.', zh: '没有中途截断的内容。' };
  const fix = { en: 'Write it more briefly, and finish the last sentence.', zh: '请写得更简洁，并把最后一句写完整。' };
  const problems = [...new Set(passages.map(({ section }) => section))].flatMap((where) => {
    const own = passages.filter(({ section, type }) => section === where && type !== 'label');
    const broken = own.find((passage, at) => {
      const isLast = at === own.length - 1;
      if (isLast && cutOff.includes(where)) return true;
      const isShort =
        (isLast && breaksOff(passage, own[at - 1])) || (worded.has(passage) && stopsShort(passage, own[at + 1]));
      return isShort && !isDictated(passage, request);
    });
    return broken
      ? problemIn(language, { expected, found: `…${[...broken.text].slice(-50).join('')}`, where, fix })
      : [];
  });
  const fail = { en: 'The text breaks off', zh: '内容在此处中断' };
  return decide({ id: 'endings', dimension: 'completeness', pass: expected, fail }, problems, language);
}
