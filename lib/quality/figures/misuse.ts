import type { Phrase } from '@/lib/core/language';
import { anyPhrase } from '@/lib/core/text';
import type { Fact } from '@/lib/tables/fact';
import type { Figure } from './find-figures';

const rises = '(?:increas|ris|rose|grow|grew|gain|jump|climb|surg)\\w*|up';
const falls = '(?:decreas|fall|fell|drop|declin|shr[ia]nk|dip)\\w*|down';
const link = '(?: (?:by|of))?(?: (?:about|around|nearly|over|roughly))? ?$';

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
  const rise = wordedAs(rises, '增长|上升|增加|提升|提高|上涨|增幅|涨幅', before, after);
  const fall = wordedAs(falls, '下降|减少|下滑|降低|下跌|回落|降幅', before, after);
  return Number(rise) - Number(fall);
}

/** The part of a sentence that holds the figure. A list that ends in "respectively" is one part. */
export function clauseAround({ index }: Figure, sentence: string, names: RegExp): string {
  if (/respectively|分别/.test(sentence)) return sentence;
  // A name such as "Health and Beauty" breaks nothing.
  const masked = sentence.replace(names, (name) => '·'.repeat(name.length));
  const breaks = [
    ...masked.matchAll(
      /,(?!\d{3})|[;、]|\. | (?:and|while|but|whereas|against|versus|compared|ahead of|behind|than) |[高低]于|领先/g,
    ),
  ].map((match) => match.index);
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
  const normal = (name: string): string => name.normalize('NFKC');
  const names = anyPhrase(subjects.map(({ name }) => normal(name)));

  return (figure, matches, sentence) => {
    const direction = directionOf(figure, sentence);
    if (direction !== 0) {
      if (matches.some(({ kind, value }) => kind === 'change' && value * direction >= 0)) return null;
      return matches.some(({ kind }) => kind === 'change')
        ? { en: 'the change went the other way', zh: '变化方向与数据相反' }
        : { en: 'it is a share or a rate, not a change', zh: '这是占比或比率，不是变化幅度' };
    }

    const named = new Set(clauseAround(figure, sentence, names).match(names));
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
