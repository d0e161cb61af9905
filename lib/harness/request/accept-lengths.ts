import { chineseNumber, englishNumber, readNumber, scaleOf } from '@/lib/core/number-words';
import { type CountRequirement, type Requirement, requiredCount } from '@/lib/core/requirement';
import { fold } from '@/lib/core/text';
import { isQuoted, type Proposal } from './ask-requirements';
import { leastWords, roughly } from './read-counts';

const amount = new RegExp(`(\\d[\\d,]*|${chineseNumber}|${englishNumber})([千万]| thousand)?`, 'gi');
const namesUnit = { words: /word|字/i, slides: /slide|page|[页张]/i };

/** The limits on length that the model found, where their numbers are in the request and the rules saw less of them. */
export function acceptLengths(
  { lengths }: Proposal,
  request: string,
  known: readonly Requirement[],
): CountRequirement[] {
  return lengths.flatMap(({ quote, unit, min, max }): CountRequirement | [] => {
    if (!isQuoted(quote, request) || !namesUnit[unit].test(quote)) return [];
    const said = [...quote.matchAll(amount)].map(([, count = '', scale]) => readNumber(count) * scaleOf(scale));
    // A cover may have been counted in.
    const isSaid = (count: number): boolean => said.includes(count) || (unit === 'slides' && said.includes(count - 1));
    const bounds = [min, max].filter((bound) => bound !== null);
    const [low, high = low] = bounds;
    if (low === undefined || high === undefined || low > high || !bounds.every(isSaid)) return [];
    if (unit === 'words' && high < leastWords) return [];
    const byRule = requiredCount(known, unit);
    // The rules take a number for a rough one when they do not know the words that make it a limit.
    const isSharper = bounds.length === 1 && byRule?.min && byRule.max && fold(quote) !== fold(byRule.quote);
    if (byRule && !isSharper) return [];
    return { kind: 'count', unit, quote, ...(min === max ? roughly(low, unit) : { min, max }) };
  });
}
