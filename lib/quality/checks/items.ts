import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { CountRequirement } from '@/lib/core/requirement';
import { namesTopic } from '@/lib/core/text';
import type { Part, Reading } from '@/lib/documents/reading';
import { decide, problemIn } from '../check';
import { isTotalRow } from './table-totals';

/** Things of one kind that stand together. */
interface Run {
  kind: 'items' | 'rows' | 'headings' | 'paragraphs';
  count: number;
  where: string | null;
  /** The headings above it, and the line that leads in to it. */
  about: string[];
}

const enumerated =
  /^(?:(?:\p{L}+ ?)?\(?\d{1,2}[.):、：）](?!\d)|[(（]?[一二三四五六七八九十]+[、)）是]|第[一二三四五六七八九十]+[，条步：]|(?:First|Second|Third|Fourth|Fifth)(?:ly)?,)/u;

function runsIn(parts: readonly Part[]): Run[] {
  const runs = new Map<string, Run>();
  const above: string[] = [];
  let lead = '';
  let [block, section] = [0, 0];
  const add = (key: string, kind: Run['kind'], count = 1): void => {
    const run = runs.get(key) ?? { kind, count: 0, where: above.find(Boolean) ?? null, about: [...above, lead] };
    runs.set(key, { ...run, count: run.count + count });
  };
  for (const part of parts) {
    if (part.type === 'heading') {
      // A slide that goes on under the same title goes on with its list.
      const goesOn = part.text.replace(/ ?[(（](?:continued|cont\.|续|\d+\/\d+)[)）]$/i, '') === above[part.level - 1];
      if (goesOn) continue;
      [above.length, lead] = [part.level - 1, ''];
      if (enumerated.test(part.text)) add(`numbered ${above}`, 'headings');
      add(`headings ${above}`, 'headings');
      above.push(part.text);
      [block, section] = [block + 1, section + 1];
    } else if (part.type === 'item' && !part.isNested) add(`list ${block}`, 'items');
    else if (part.type === 'table' && !part.isForm) {
      add(`table ${block} ${part.rows[0]}`, 'rows', part.rows.slice(1).filter((row) => !isTotalRow(row)).length);
    } else if (part.type === 'paragraph') {
      lead = '';
      add(
        `${enumerated.test(part.text) ? 'points' : 'text'} ${section}`,
        enumerated.test(part.text) ? 'items' : 'paragraphs',
      );
      [block, lead] = [block + 1, /[:：]$/.test(part.text) ? part.text : ''];
    }
  }
  return [...runs.values()];
}

/** Code decides a number of items that stand in a list or a table. Any other is left to the judge, and has no check here. */
export function checkItems(
  { noun = '', min, max, quote }: CountRequirement,
  { parts }: Reading,
  language: Language,
): Check[] {
  const all = runsIn(parts).filter(({ kind }) => kind === 'rows' || !/^(?:rows?|行)$/i.test(noun));
  const named = all.filter(({ about }) => about.some((text) => text && namesTopic(text, noun)));
  const isListed = ({ kind }: Run): boolean => kind === 'items' || kind === 'rows';
  const runs = named.length > 0 ? named : all;
  const lists = runs.filter(isListed);
  const distance = ({ count }: Run): number => Math.max(0, (min ?? 0) - count, count - (max ?? count));
  const [nearest] = lists.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest) return [];
  const isOnly = lists.length === 1;
  // Each item may have a heading or a paragraph of its own, or the items may be spread over several lists.
  const spread = { ...nearest, count: lists.reduce((total, { count }) => total + count, 0) };
  const others = [spread, ...runs.filter((run) => run.kind === 'headings' && !(isOnly && distance(nearest) <= 2))];
  if (distance(nearest) > 0 && (others.some((run) => distance(run) === 0) || (!isOnly && distance(nearest) > 2)))
    return [];

  const { count, where } = nearest;
  const problem = problemIn(language, {
    expected: { en: quote, zh: quote },
    found: { en: `there are ${count}`, zh: `实有 ${count} 项` },
    where,
    fix: { en: `Give ${quote}.`, zh: `请按“${quote}”调整数量。` },
  });
  const pass = { en: `It lists ${count}, which fits “${quote}”.`, zh: `共 ${count} 项，符合“${quote}”。` };
  const fail = { en: `The number does not fit “${quote}”`, zh: `数量不符合“${quote}”` };
  const spec = { id: `count:${noun}`, dimension: 'completeness' as const, required: true, pass, fail };
  return [decide(spec, distance(nearest) > 0 ? [problem] : [], language)];
}
