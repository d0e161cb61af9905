import type { Language } from '@/lib/core/language';
import type { Fact } from '@/lib/tables/fact';
import { describeQuery, type Query } from '@/lib/tables/query';
import type { Metric } from './metric';

type Subject = Fact['subject'];

/** Every figure in a report is written through a ledger, so each has a fact behind it. */
export interface Ledger {
  facts: Fact[];
  /** The user's own words and labels, whose digits are no claims. */
  labels: string[];
  /** With its unit, for a sentence: a long number is rounded to 万 or millions. */
  amount(value: number, subject?: Subject): string;
  /** With its unit and every digit. Without a subject, it is the figure for all the rows. */
  exact(value: number, subject?: Subject): string;
  /** Without its unit, for a table whose header carries it. */
  cell(value: number, subject?: Subject): string;
  /** An average, which needs decimals even where the amounts have none. */
  mean(value: number, subject?: Subject): { cell: string; amount: string };
  count(value: number, subject?: Subject): string;
  share(value: number, subject?: Subject): string;
  /** Without its sign; the sentence says which way. It belongs to both of its ends, so it has no one subject. */
  change(value: number): string;
  label(text: string): string;
  /** The same ledger, for figures that its query does not give as they are. `how` says how they were worked out. */
  workedOut(how: string): Ledger;
}

function digits(value: number, decimals: number): string {
  // Fifteen digits shed the binary noise that would round 1.005 down.
  return Number(value.toPrecision(15)).toLocaleString('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  });
}

function attachUnit(text: string, unit: string): string {
  if (/^[$€£¥￥]$/.test(unit)) return text.replace(/^-?/, (sign) => sign + unit);
  return unit === '%' || unit === '' ? text + unit : `${text} ${unit}`;
}

const largeUnits: Record<Language, { from: number; size: number; word: string }[]> = {
  en: [
    { from: 1e9, size: 1e9, word: 'billion' },
    { from: 1e6, size: 1e6, word: 'million' },
  ],
  zh: [
    { from: 1e8, size: 1e8, word: '亿' },
    { from: 1e5, size: 1e4, word: '万' },
  ],
};

export function openLedger(
  metric: Metric,
  { query, ...origin }: Pick<Fact, 'range' | 'isLevel'> & { query: Query },
  language: Language,
): Ledger {
  const facts: Fact[] = [];
  const labels = [metric.name, metric.title];
  const percent = (value: number, decimals = 1): string => `${digits(value * 100, decimals)}%`;
  const within = (subject: Subject | undefined): Query => (subject ? query : { ...query, group_by: null });

  function open(how?: string): Ledger {
    function record(kind: Fact['kind'], value: number, display: string, subject: Subject = null, from = query): string {
      const label = [subject?.name, kind === 'count' ? 'records' : metric.name].filter(Boolean).join(': ');
      const scale = kind === 'amount' ? metric.scale : 1;
      facts.push({ label, kind, value, scale, display, subject, query: how ?? describeQuery(from), ...origin });
      return display;
    }

    function cell(value: number, subject?: Subject, decimals = metric.decimals, from = query): string {
      if (metric.percent) return record('rate', value, percent(value, metric.decimals), subject, from);
      // A column headed "(%)" holds 12.5 for 12.5%.
      if (metric.unit === '%') record('rate', value / 100, `${digits(value, decimals)}%`, subject, from);
      return record('amount', value, digits(value, decimals), subject, from);
    }

    return {
      facts,
      labels,
      cell,
      amount(value, subject) {
        const whole = cell(value, subject);
        const large =
          metric.scale === 1 && !metric.percent && largeUnits[language].find(({ from }) => Math.abs(value) >= from);
        const text = large ? `${digits(value / large.size, 2)} ${large.word}` : whole;
        return attachUnit(text, metric.unit).replace(/(?<=[万亿]) /, '');
      },
      exact: (value, subject) => attachUnit(cell(value, subject, metric.decimals, within(subject)), metric.unit),
      mean(value, subject) {
        const text = cell(value, subject, Math.max(metric.decimals, Math.abs(value) < 1000 ? 2 : 0), {
          ...within(subject),
          aggregate: 'avg',
        });
        return { cell: text, amount: attachUnit(text, metric.unit) };
      },
      count: (value, subject) =>
        record('count', value, digits(value, 0), subject, { ...within(subject), aggregate: 'count' }),
      share: (value, subject) => record('share', value, percent(value), subject),
      change: (value) => record('change', value, percent(Math.abs(value))),
      label(text) {
        labels.push(text);
        return text;
      },
      workedOut: open,
    };
  }
  return open();
}
