import type { Check } from '@/lib/core/quality';
import { decide, type Expectations, problemIn } from '../check';
import { isProse, type Passage } from '../passages';
import { lengthOf } from './requirements';

const closed = /(?:[.!?。！？…~～][)）”"’'」]?|_{3}|\p{Extended_Pictographic}\uFE0F?)$/u;
const dangles = /(?: (?:the|an?|and|or|of|to|with|that|because|their|our)|[,，、:：]|以及|并且)$/;
const signsOff =
  /^(?:\w+ ){0,2}(?:regards|sincerely|thanks|thank you|wishes|best|cheers|faithfully),$|^[^，。,]{1,12}[:：]\s*\S/i;

function breaksOff(last: Passage, previous: Passage | undefined): boolean {
  const line = last.text.split('\n').at(-1)?.trim() ?? '';
  if (!isProse(last) || closed.test(line)) return false;
  if (dangles.test(line)) return !line.endsWith(',') || !signsOff.test(line);
  // A bullet needs no full stop, unless the one before it has one; nor does a signature or a contact line.
  if (last.type === 'item') return previous?.type === 'item' && /[.。；;]$/.test(previous.text);
  return !signsOff.test(line) && lengthOf(line) > (/\p{Script=Han}/u.test(line) ? 24 : 10);
}

/** The user's own words, up to where they end them, need no full stop. */
function isDictated({ text }: Passage, request: string): boolean {
  const [, ...after] = request.split(text.trim());
  return after.some((rest) => /^(?:["”'’」]|[.。]?\s*(?:\n|$))/.test(rest));
}

/** Catches a reply that was cut short, even one that its provider called whole. */
export function checkEndings(
  passages: readonly Passage[],
  cutOff: readonly (string | null)[],
  { language, request }: Expectations,
): Check {
  const expected = { en: 'No text breaks off.', zh: '没有中途截断的内容。' };
  const fix = { en: 'Write it more briefly, and finish the last sentence.', zh: '请写得更简洁，并把最后一句写完整。' };
  const problems = [...new Set(passages.map(({ section }) => section))].flatMap((where) => {
    const [last, previous] = passages.filter(({ section, type }) => section === where && type !== 'label').reverse();
    if (!last || !(cutOff.includes(where) || (breaksOff(last, previous) && !isDictated(last, request)))) return [];
    return [problemIn(language, { expected, found: `…${[...last.text].slice(-50).join('')}`, where, fix })];
  });
  const fail = { en: 'The text breaks off', zh: '内容在此处中断' };
  return decide({ id: 'endings', dimension: 'completeness', pass: expected, fail }, problems, language);
}
