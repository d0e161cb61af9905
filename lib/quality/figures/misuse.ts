import type { Phrase } from '@/lib/core/language';
import { anyPhrase } from '@/lib/core/text';
import type { Fact } from '@/lib/tables/fact';
import type { Figure } from './find-figures';

const rises = '(?:increas|ris|rose|grow|grew|gain|jump|climb|surg)\\w*|up';
const falls = '(?:decreas|fall|fell|drop|declin|shr[ia]nk|dip)\\w*|down';
const link = '(?:(?: (?:its|their|our) \\w+)? by| of)?(?: (?:about|around|nearly|over|roughly))? ?$';

function wordedAs(english: string, chinese: string, before: string, after: string): boolean {
  return (
    new RegExp(
      `(?<!(?:make|makes|making|made|take|takes|add|adds) )\\b(?:${english})${link}|(?:${chinese})了?[约近]? ?$`,
      'i',
    ).test(before) || new RegExp(`^ (?:${english})\\b|^ ?的(?:${chinese})`, 'i').test(after)
  );
}

/** 1 for a percentage that is worded as a rise, -1 as a fall, and 0 for any other figure. */
export function directionOf({ kind, index, text }: Figure, within: string): number {
  if (kind !== 'percent') return 0;
  const end = index + text.length;
  const [before, after] = [within.slice(Math.max(0, index - 40), index), within.slice(end, end + 20)];
  const rise = wordedAs(rises, '增长|增产|增收|上升|增加|提升|提高|上涨|增幅|涨幅', before, after);
  const fall = wordedAs(falls, '下降|减少|减产|下滑|降低|下跌|回落|降幅', before, after);
  const [more, less] = [/^ (?:higher|more than)\b/i.test(after), /^ (?:lower|less than)\b/i.test(after)];
  return Number(rise || more) - Number(fall || less);
}

/** Whether an amount is given as what something rose or fell by. */
function isStep({ kind, index }: Figure, within: string): boolean {
  const before = within.slice(Math.max(0, index - 40), index);
  const worded = `\\b(?:(?:${rises}|${falls}) by|(?:increase|rise|gain|growth|decrease|fall|drop|decline) of)${link}|(?:(?:增加|增长|上涨|减少|下降|下滑)了?|[多少]了)[约近]? ?$`;
  return kind !== 'percent' && new RegExp(worded, 'i').test(before);
}

/** "East led, with 28" is still about East. */
const goesOn = /^,(?: (?:with|at|reaching) |[为达共])[$€£¥]?\d/;

/** The part of a sentence that holds the figure. A list that ends in "respectively" is one part. */
export function clauseAround({ index }: Figure, sentence: string, names: RegExp): string {
  if (/respectively|分别/.test(sentence)) return sentence;
  // A name such as "Health and Beauty" breaks nothing.
  const masked = sentence.replace(names, (name) => '·'.repeat(name.length));
  const breaks = [
    ...masked.matchAll(
      /,(?!\d{3})|[;、]|\. | (?:and|while|but|whereas|against|versus|compared|ahead of|behind|than) |[高低]于|领先/g,
    ),
  ].flatMap(({ index: at }) => (goesOn.test(masked.slice(at)) ? [] : at));
  return sentence.slice(
    breaks.findLast((at) => at < index) ?? 0,
    breaks.find((at) => at > index),
  );
}

/**
 * Says how a real figure is misused: set beside another group's name, or worded as a rise or fall that it is not.
 * The figure passes if any one of the facts that it matches fits.
 */
export function misuseFinder(
  facts: readonly Fact[],
): (figure: Figure, matches: readonly Fact[], sentence: string) => Phrase | null {
  const subjects = facts.flatMap(({ subject }) => (subject && subject.name.length > 1 ? subject : []));
  const normal = (name: string): string => name.normalize('NFKC').toLowerCase();
  // Where a department is called Sales, "sales" is still the amount.
  const measures = [...new Set(facts.flatMap(({ label, subject }) => (subject ? [] : label.toLowerCase())))].join(' ');
  const spellings = [...new Set(subjects.map(({ name }) => name.normalize('NFKC')))].flatMap((name) =>
    name.length < 4 || measures.includes(normal(name)) || /^(?:other|total)/i.test(name) ? name : [name, normal(name)],
  );
  const names = anyPhrase(spellings);

  return (figure, matches, sentence) => {
    const direction = directionOf(figure, sentence);
    if (direction !== 0) {
      if (matches.some(({ kind, value }) => kind === 'change' && value * direction >= 0)) return null;
      return matches.some(({ kind }) => kind === 'change')
        ? { en: 'the change went the other way', zh: '变化方向与数据相反' }
        : { en: 'it is a share or a rate, not a change', zh: '这是占比或比率，不是变化幅度' };
    }

    if (isStep(figure, sentence) && matches.every(({ isLevel }) => isLevel))
      return { en: 'it is the amount itself, not the change', zh: '这是数值本身，不是增减量' };

    const named = new Set(clauseAround(figure, sentence, names).match(names)?.map(normal));
    const misplaced = ({ subject }: Fact): boolean =>
      subject !== null &&
      subject.name.length > 1 &&
      !named.has(normal(subject.name)) &&
      subjects.some(({ column, name }) => column === subject.column && named.has(normal(name)));
    if (!matches.every(misplaced)) return null;
    const owner = matches[0]?.subject?.name;
    return { en: `it belongs to ${owner}`, zh: `它属于${owner}` };
  };
}
