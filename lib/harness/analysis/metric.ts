import type { Language, Phrase } from '@/lib/core/language';
import { scaleOf } from '@/lib/core/number-words';
import { capitalise } from '@/lib/core/text';
import { scaleWordIn, splitHeading } from '@/lib/tables/column-names';
import { ratioBehind } from '@/lib/tables/find-ratio';
import type { Sheet } from '@/lib/tables/profile';
import type { Query } from '@/lib/tables/query';
import { measuresOf } from '@/lib/tables/run-query';

/** How a query's values are named and written. */
export interface Metric {
  /** As it reads inside a sentence. */
  name: string;
  /** As it heads a column, with its unit. */
  title: string;
  unit: string;
  decimals: number;
  percent: boolean;
  scale: number;
}

/** "Unit Price" reads as "unit price" inside a sentence; "GMV" stays. */
export function columnName(heading: string): string {
  const { name } = splitHeading(heading);
  // A survey's column is a whole question.
  if (/[?？]$/.test(name)) return `“${name}”`;
  return name.replace(/\b(?!English|Chinese)[A-Z][a-z]+\b/g, (word) => word.toLowerCase());
}

export function withUnit(name: string, unit: string, language: Language): string {
  if (!unit) return capitalise(name);
  return language === 'zh' ? `${name}（${unit}）` : `${capitalise(name)} (${unit})`;
}

const signs = { times: '×', divided_by: '÷', plus: '+', minus: '−' };

function nameOf({ aggregate, operator, group_by }: Query, names: readonly string[], language: Language): string {
  const base = names.join(` ${operator ? signs[operator] : ''} `);
  const averaged = /^(?:average|avg|mean|平均|人均)/.test(base);
  const phrases: Record<Query['aggregate'], Phrase> = {
    count: /hire|join|入职/i.test(group_by ?? '') ? { en: 'joiners', zh: '入职人数' } : { en: 'records', zh: '记录数' },
    sum: { en: base, zh: base },
    avg: averaged ? { en: base, zh: base } : { en: `average ${base}`, zh: `平均${base}` },
    min: { en: `minimum ${base}`, zh: `${base}最小值` },
    max: { en: `maximum ${base}`, zh: `${base}最大值` },
  };
  return phrases[aggregate][language];
}

export function metricOf(sheet: Sheet, query: Query, language: Language): Metric {
  const columns = measuresOf(sheet, query);
  const units = columns.map(({ unit }) => unit);
  const divided = columns.length === 2 && query.operator === 'divided_by';
  const money = units.find((unit) => /[$€£¥￥元]|USD|EUR|GBP|CNY|RMB|thousand|illion/.test(unit));
  const ratio = ratioBehind(sheet, query);
  // Under a heading that ends in %, only the ratio shows that 0.125 is 12.5%.
  const holdsFractions = columns[0]?.units[0] === '%' || ratio?.factor === 1;
  // Money over money, as in a margin, is a percentage.
  const percent = divided
    ? units[0] === units[1] && money !== undefined
    : columns.length === 1 && units[0] === '%' && holdsFractions;
  const derived = divided ? (units[0] === money ? money : '') : money;
  const own = percent ? '' : ((columns.length === 2 ? derived : units[0]) ?? '');
  const unit = own === '¥' && language === 'zh' ? '元' : own;
  const decimals = Math.max(query.aggregate === 'avg' ? 2 : 0, divided ? 3 : 0, ...columns.map((c) => c.decimals));
  const names = columns.map(({ heading }) => columnName(heading));
  // "Variance %" keeps its sign, which tells it from "Variance".
  const sign = percent && splitHeading(query.measure ?? '').unit === '%' && !/率$|rate$/.test(names.join()) ? ' %' : '';
  const name = ratio ? names.join() + sign : nameOf(query, names, language);
  return {
    name,
    title: withUnit(name, unit, language),
    unit,
    decimals: percent ? 1 : decimals,
    percent,
    scale: scaleOf(scaleWordIn(unit)),
  };
}
