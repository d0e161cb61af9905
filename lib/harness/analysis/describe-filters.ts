import type { Language, Phrase } from '@/lib/core/language';
import { fold } from '@/lib/core/text';
import { periodLabel } from '@/lib/tables/periods';
import type { ColumnProfile, Sheet } from '@/lib/tables/profile';
import { columnOf, type Filter } from '@/lib/tables/query';
import { columnName } from './metric';

type Wording = (value: string) => Phrase;

const ofValues: Record<Filter['test'], Wording> = {
  is: (value) => ({ en: ` ${value}`, zh: `为 ${value}` }),
  is_not: (value) => ({ en: ` other than ${value}`, zh: `不含${value}` }),
  contains: (value) => ({ en: ` containing “${value}”`, zh: `包含“${value}”` }),
  above: (value) => ({ en: ` above ${value}`, zh: `高于 ${value}` }),
  at_least: (value) => ({ en: ` of at least ${value}`, zh: `不低于 ${value}` }),
  below: (value) => ({ en: ` below ${value}`, zh: `低于 ${value}` }),
  at_most: (value) => ({ en: ` of at most ${value}`, zh: `不高于 ${value}` }),
};

const ofTimes: Partial<Record<Filter['test'], Wording>> = {
  is: (time) => ({ en: time, zh: time }),
  above: (time) => ({ en: `after ${time}`, zh: `${time}之后` }),
  at_least: (time) => ({ en: `from ${time}`, zh: `${time}起` }),
  below: (time) => ({ en: `before ${time}`, zh: `${time}之前` }),
  at_most: (time) => ({ en: `to ${time}`, zh: `至${time}` }),
};

function describe({ heading, role, values }: ColumnProfile, { test, value }: Filter, language: Language): string {
  const grain = ({ 4: 'year', 7: 'month', 10: 'day' } as const)[value.length];
  const spelt = values.find((known) => fold(known) === fold(value)) ?? value;
  const shown = role === 'date' && grain && test !== 'contains' ? periodLabel(value, grain, language) : spelt;
  const time = role === 'date' || role === 'period' ? ofTimes[test] : undefined;
  if (time) return time(shown)[language];
  // "East" speaks for itself, but "A" and "2" do not.
  if (test === 'is' && role !== 'measure' && /\p{L}{2}/u.test(shown)) return shown;
  return columnName(heading) + ofValues[test](shown)[language];
}

/** Names the rows that filters keep: "East, from 1 Jul 2025 to 30 Sep 2025". */
export function describeFilters(sheet: Sheet, filters: readonly Filter[], language: Language): string {
  return filters
    .map((filter) => describe(columnOf(sheet, filter.column), filter, language))
    .join(language === 'zh' ? '，' : ', ')
    .replace(/(from [^,]+), (to )/, '$1 $2')
    .replace('起，至', '至');
}
